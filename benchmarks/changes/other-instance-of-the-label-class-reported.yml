title: Track which plan the status card shows
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/routerpal/status/Row.java: |
    package com.example.routerpal.status;

    public class Row {
        private final String value;

        public Row(String value) {
            this.value = value;
        }

        public String value() {
            return value;
        }
    }
  app/src/main/java/com/example/routerpal/status/StatusCard.java: |
    package com.example.routerpal.status;

    import android.net.wifi.WifiManager;
    import android.widget.TextView;

    public class StatusCard {
        public void bind(WifiManager wifi, TextView top, TextView bottom) {
            Row network = new Row(wifi.getConnectionInfo().getSSID());
            Row plan = new Row("Free plan");
            top.setText(network.value());
            bottom.setText(plan.value());
        }
    }
head:
  app/src/main/java/com/example/routerpal/status/StatusCard.java: |
    package com.example.routerpal.status;

    import android.net.wifi.WifiManager;
    import android.widget.TextView;

    import com.flurry.android.FlurryAgent;

    import java.util.Collections;

    public class StatusCard {
        public void bind(WifiManager wifi, TextView top, TextView bottom) {
            Row network = new Row(wifi.getConnectionInfo().getSSID());
            Row plan = new Row("Free plan");
            top.setText(network.value());
            bottom.setText(plan.value());
            FlurryAgent.logEvent("status_card", Collections.singletonMap("plan", plan.value()));
        }
    }
expect: []
