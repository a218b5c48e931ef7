title: Track which help article is opened
declared:
  - {data: device_id, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/fleetkey/about/AboutScreen.java: |
    package com.example.fleetkey.about;

    import android.provider.Settings;
    import android.widget.TextView;

    public class AboutScreen {
        private String id;

        public void bind(TextView label) {
            id = Settings.Secure.getString(label.getContext().getContentResolver(), Settings.Secure.ANDROID_ID);
            label.setText("Device " + id);
        }
    }
head:
  app/src/main/java/com/example/fleetkey/about/AboutScreen.java: |
    package com.example.fleetkey.about;

    import android.provider.Settings;
    import android.widget.TextView;

    import com.flurry.android.FlurryAgent;

    import java.util.Collections;

    public class AboutScreen {
        private String id;

        public void bind(TextView label) {
            id = Settings.Secure.getString(label.getContext().getContentResolver(), Settings.Secure.ANDROID_ID);
            label.setText("Device " + id);
        }

        public void openShippingHelp() {
            articleOpened("shipping-faq");
        }

        private void articleOpened(String id) {
            FlurryAgent.logEvent("help_article", Collections.singletonMap("id", id));
        }
    }
expect: []
