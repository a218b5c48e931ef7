title: Tag scanner faults with the unit's serial
declared:
  - {data: device_id, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/shelfscan/diag/Faults.java: |
    package com.example.shelfscan.diag;

    import android.util.Log;

    import com.newrelic.agent.android.NewRelic;

    import java.util.HashMap;
    import java.util.Map;

    public class Faults {
        public void report(String what) {
            Log.w("Faults", what);
        }

        public void report(String what, int attempts) {
            Log.w("Faults", what + " after " + attempts);
        }

        public void report(String what, String detail) {
            Map<String, Object> attributes = new HashMap<>();
            attributes.put(what, detail);
            NewRelic.recordCustomEvent("Fault", attributes);
        }
    }
  app/src/main/java/com/example/shelfscan/scan/JamDialog.java: |
    package com.example.shelfscan.scan;

    import android.os.Build;
    import android.widget.TextView;

    import com.example.shelfscan.diag.Faults;

    public class JamDialog {
        private final Faults faults = new Faults();

        public void show(TextView body, int attempts) {
            String unit = Build.getSerial();
            body.setText("Quote " + unit + " to the help desk");
            faults.report("jam", attempts);
        }
    }
head:
  app/src/main/java/com/example/shelfscan/scan/JamDialog.java: |
    package com.example.shelfscan.scan;

    import android.os.Build;
    import android.widget.TextView;

    import com.example.shelfscan.diag.Faults;

    public class JamDialog {
        private final Faults faults = new Faults();

        public void show(TextView body, int attempts) {
            String unit = Build.getSerial();
            body.setText("Quote " + unit + " to the help desk");
            faults.report("jam", unit);
        }
    }
expect:
  - data: device_id
    practice: sharing
    purpose: analytics
    at: NewRelic.recordCustomEvent("Fault", attributes)
