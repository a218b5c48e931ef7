title: Count views of the SIM screen
declared:
  - {data: phone_number, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/dialplan/sim/SimScreen.java: |
    package com.example.dialplan.sim;

    import android.telephony.TelephonyManager;
    import android.widget.TextView;

    public class SimScreen {
        public void bind(TelephonyManager telephony, TextView number, TextView heading) {
            String text = telephony.getLine1Number();
            number.setText(text);
            text = "Your SIM";
            heading.setText(text);
        }
    }
head:
  app/src/main/java/com/example/dialplan/sim/SimScreen.java: |
    package com.example.dialplan.sim;

    import android.os.Bundle;
    import android.telephony.TelephonyManager;
    import android.widget.TextView;

    import com.google.firebase.analytics.FirebaseAnalytics;

    public class SimScreen {
        public void bind(TelephonyManager telephony, TextView number, TextView heading) {
            String text = telephony.getLine1Number();
            number.setText(text);
            text = "Your SIM";
            heading.setText(text);
            Bundle params = new Bundle();
            params.putString(FirebaseAnalytics.Param.SCREEN_NAME, text);
            FirebaseAnalytics.getInstance(heading.getContext()).logEvent(FirebaseAnalytics.Event.SCREEN_VIEW, params);
        }
    }
expect: []
