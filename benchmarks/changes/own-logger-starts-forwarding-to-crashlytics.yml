title: Attach log lines to crash reports
declared:
  - {data: device_id, practices: [other], purposes: [other]}
base:
  app/src/main/java/com/example/kioskly/util/L.java: |
    package com.example.kioskly.util;

    import android.util.Log;

    import java.util.Locale;

    public final class L {
        public static void i(String format, Object... args) {
            write(Log.INFO, String.format(Locale.ROOT, format, args));
        }

        private static void write(int level, String line) {
            Log.println(level, "Kioskly", line);
        }
    }
  app/src/main/java/com/example/kioskly/KioskApp.java: |
    package com.example.kioskly;

    import android.app.Application;
    import android.provider.Settings;

    import com.example.kioskly.util.L;

    public class KioskApp extends Application {
        @Override
        public void onCreate() {
            super.onCreate();
            L.i("Started on %s", Settings.Secure.getString(getContentResolver(), Settings.Secure.ANDROID_ID));
        }
    }
head:
  app/src/main/java/com/example/kioskly/util/L.java: |
    package com.example.kioskly.util;

    import android.util.Log;

    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    import java.util.Locale;

    public final class L {
        public static void i(String format, Object... args) {
            write(Log.INFO, String.format(Locale.ROOT, format, args));
        }

        private static void write(int level, String line) {
            Log.println(level, "Kioskly", line);
            FirebaseCrashlytics.getInstance().log(line);
        }
    }
expect:
  - data: device_id
    practice: sharing
    purpose: analytics
    at: FirebaseCrashlytics.getInstance().log(line)
