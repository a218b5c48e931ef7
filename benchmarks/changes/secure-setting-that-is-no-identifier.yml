title: Tag crash reports with the animation and colour settings
declared: []
base:
  app/src/main/java/com/example/typewell/diag/CrashKeys.java: |
    package com.example.typewell.diag;

    import android.content.ContentResolver;
    import android.os.Build;

    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public class CrashKeys {
        public void install(ContentResolver resolver) {
            FirebaseCrashlytics crashes = FirebaseCrashlytics.getInstance();
            crashes.setCustomKey("sdk", Build.VERSION.SDK_INT);
        }
    }
head:
  app/src/main/java/com/example/typewell/diag/CrashKeys.java: |
    package com.example.typewell.diag;

    import android.content.ContentResolver;
    import android.os.Build;
    import android.provider.Settings;

    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public class CrashKeys {
        private static final String ID = Settings.Secure.ACCESSIBILITY_DISPLAY_INVERSION_ENABLED;

        public void install(ContentResolver resolver) {
            FirebaseCrashlytics crashes = FirebaseCrashlytics.getInstance();
            crashes.setCustomKey("sdk", Build.VERSION.SDK_INT);
            crashes.setCustomKey("inverted", String.valueOf(Settings.Secure.getString(resolver, ID)));
            crashes.setCustomKey("animation", Settings.Global.getFloat(resolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f));
        }
    }
expect: []
