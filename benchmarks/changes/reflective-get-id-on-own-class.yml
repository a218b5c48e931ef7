title: Tag crash reports with the bundled skin, if the flavour has one
declared: []
base:
  app/src/main/java/com/example/shiftclock/skin/BundledSkin.java: |
    package com.example.shiftclock.skin;

    import android.content.Context;

    public class BundledSkin {
        public static BundledSkin getInfo(Context context) {
            return new BundledSkin();
        }

        public String getId() {
            return "midnight";
        }
    }
  app/src/main/java/com/example/shiftclock/diag/CrashTags.java: |
    package com.example.shiftclock.diag;

    import android.content.Context;

    import io.sentry.Sentry;

    public class CrashTags {
        public void install(Context context) {
            Sentry.setTag("flavour", "store");
        }
    }
head:
  app/src/main/java/com/example/shiftclock/diag/CrashTags.java: |
    package com.example.shiftclock.diag;

    import android.content.Context;

    import io.sentry.Sentry;

    public class CrashTags {
        public void install(Context context) {
            Sentry.setTag("flavour", "store");
            try {
                Object info = Class.forName("com.example.shiftclock.skin.BundledSkin").getMethod("getInfo", Context.class).invoke(null, context);
                String id = (String) info.getClass().getMethod("getId").invoke(info);
                Sentry.setTag("skin", id);
            } catch (ReflectiveOperationException e) {
                Sentry.setTag("skin", "none");
            }
        }
    }
expect: []
