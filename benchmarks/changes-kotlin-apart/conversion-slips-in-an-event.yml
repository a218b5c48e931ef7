title: Convert the Wi-Fi badge to Kotlin
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/cowork/WifiBadge.java: |
    package com.example.cowork;

    import android.net.wifi.WifiManager;
    import android.widget.TextView;
    import com.google.firebase.analytics.FirebaseAnalytics;

    public class WifiBadge {
        public void show(WifiManager wifi, TextView badge, FirebaseAnalytics analytics) {
            String name = wifi.getConnectionInfo().getSSID();
            badge.setText(name);
            analytics.logEvent("badge_shown", null);
        }
    }
head:
  app/src/main/java/com/example/cowork/WifiBadge.kt: |
    package com.example.cowork

    import android.net.wifi.WifiManager
    import android.widget.TextView
    import com.google.firebase.analytics.FirebaseAnalytics

    class WifiBadge {
        fun show(wifi: WifiManager, badge: TextView, analytics: FirebaseAnalytics) {
            badge.text = wifi.connectionInfo.ssid.also { analytics.setUserProperty("venue", it) }
            analytics.logEvent("badge_shown", null)
        }
    }
  app/src/main/java/com/example/cowork/WifiBadge.java: null
expect:
  - data: nearby_devices
    practice: sharing
    purpose: analytics
    at: analytics.setUserProperty("venue", it)
