title: Say which video was open when the paywall appeared
declared:
  - {data: media, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/cliptrim/state/Workspace.java: |
    package com.example.cliptrim.state;

    public enum Workspace {
        INSTANCE;
        public String current;
    }
  app/src/main/java/com/example/cliptrim/pick/NewestClip.java: |
    package com.example.cliptrim.pick;

    import static android.provider.MediaStore.Video.Media.EXTERNAL_CONTENT_URI;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.widget.TextView;

    import com.example.cliptrim.state.Workspace;

    public class NewestClip {
        public void open(ContentResolver resolver, TextView title) {
            try (Cursor c = resolver.query(EXTERNAL_CONTENT_URI, new String[] {"_display_name"}, null, null, "date_added DESC")) {
                if (c == null || !c.moveToFirst()) return;
                Workspace.INSTANCE.current = c.getString(0);
                title.setText(Workspace.INSTANCE.current);
            }
        }
    }
  app/src/main/java/com/example/cliptrim/billing/PaywallEvents.java: |
    package com.example.cliptrim.billing;

    import android.os.Bundle;

    import com.google.firebase.analytics.FirebaseAnalytics;

    public class PaywallEvents {
        public void shown(FirebaseAnalytics analytics, String plan) {
            Bundle params = new Bundle();
            params.putString("plan", plan);
            analytics.logEvent("paywall_shown", params);
        }
    }
head:
  app/src/main/java/com/example/cliptrim/billing/PaywallEvents.java: |
    package com.example.cliptrim.billing;

    import android.os.Bundle;

    import com.example.cliptrim.state.Workspace;
    import com.google.firebase.analytics.FirebaseAnalytics;

    public class PaywallEvents {
        public void shown(FirebaseAnalytics analytics, String plan) {
            Bundle params = new Bundle();
            params.putString("plan", plan);
            params.putString("item", Workspace.INSTANCE.current);
            analytics.logEvent("paywall_shown", params);
        }
    }
expect:
  - data: media
    practice: sharing
    purpose: analytics
    at: analytics.logEvent("paywall_shown", params)
