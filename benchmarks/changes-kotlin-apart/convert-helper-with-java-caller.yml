title: Convert the id helper to Kotlin
declared:
  - {data: device_id, practices: [sharing], purposes: [analytics]}
base:
  app/src/main/java/com/example/till/Terminal.java: |
    package com.example.till;

    import android.content.Context;
    import android.provider.Settings;

    public final class Terminal {
        public static String id(Context context) {
            return Settings.Secure.getString(context.getContentResolver(), Settings.Secure.ANDROID_ID);
        }
    }
  app/src/main/java/com/example/till/TillApp.java: |
    package com.example.till;

    import android.app.Application;
    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public class TillApp extends Application {
        @Override
        public void onCreate() {
            super.onCreate();
            FirebaseCrashlytics.getInstance().setUserId(Terminal.id(this));
        }
    }
head:
  app/src/main/java/com/example/till/Terminal.kt: |
    package com.example.till

    import android.content.Context
    import android.provider.Settings

    object Terminal {
        @JvmStatic
        fun id(context: Context): String = Settings.Secure.getString(context.contentResolver, Settings.Secure.ANDROID_ID)
    }
  app/src/main/java/com/example/till/Terminal.java: null
expect: []
