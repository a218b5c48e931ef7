title: Tag crash reports with the tidied channel name
declared:
  - {data: network_state, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/simcard/util/Texts.java: |
    package com.example.simcard.util;

    import java.util.Locale;

    public final class Texts {
        public static String tidy(String raw) {
            String trimmed = raw == null ? "" : raw.trim();
            return trimmed.toUpperCase(Locale.ROOT);
        }
    }
  app/src/main/java/com/example/simcard/status/CarrierLabel.java: |
    package com.example.simcard.status;

    import android.telephony.TelephonyManager;
    import android.widget.TextView;

    import com.example.simcard.util.Texts;

    public class CarrierLabel {
        public void bind(TelephonyManager telephony, TextView label) {
            label.setText(Texts.tidy(telephony.getSimOperatorName()));
        }
    }
  app/src/main/java/com/example/simcard/diag/ReleaseTags.java: |
    package com.example.simcard.diag;

    import io.sentry.Sentry;

    public class ReleaseTags {
        private static final String CHANNEL = "beta";

        public void install() {
            Sentry.setTag("channel", CHANNEL);
        }
    }
head:
  app/src/main/java/com/example/simcard/diag/ReleaseTags.java: |
    package com.example.simcard.diag;

    import com.example.simcard.util.Texts;
    import io.sentry.Sentry;

    public class ReleaseTags {
        private static final String CHANNEL = "beta";

        public void install() {
            Sentry.setTag("channel", Texts.tidy(CHANNEL));
        }
    }
expect: []
