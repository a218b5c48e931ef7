title: Stop masking the line in crash reports
declared:
  - {data: phone_number, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/topup/account/LineHeader.java: |
    package com.example.topup.account;

    import android.telephony.TelephonyManager;
    import android.widget.TextView;

    import io.sentry.Sentry;

    public class LineHeader {
        public void bind(TelephonyManager telephony, TextView header) {
            String line = telephony.getLine1Number();
            header.setText(line);
            line = "hidden";
            Sentry.setTag("line", line);
        }
    }
head:
  app/src/main/java/com/example/topup/account/LineHeader.java: |
    package com.example.topup.account;

    import android.telephony.TelephonyManager;
    import android.widget.TextView;

    import io.sentry.Sentry;

    public class LineHeader {
        public void bind(TelephonyManager telephony, TextView header) {
            String line = telephony.getLine1Number();
            header.setText(line);
            Sentry.setTag("line", line);
        }
    }
expect:
  - data: phone_number
    practice: sharing
    purpose: analytics
    at: Sentry.setTag("line", line)
