title: Report the theme in use
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/lamp/Labels.kt: |
    package com.example.lamp

    import android.net.wifi.WifiManager

    class Theme(val name: String)

    fun WifiManager.describe(): String = connectionInfo.ssid

    fun Theme.describe(): String = "theme $name"
  app/src/main/java/com/example/lamp/SettingsPage.kt: |
    package com.example.lamp

    import android.net.wifi.WifiManager
    import android.widget.TextView

    class SettingsPage(private val wifi: WifiManager, private val theme: Theme) {
        fun show(network: TextView) {
            network.text = wifi.describe()
        }
    }
head:
  app/src/main/java/com/example/lamp/SettingsPage.kt: |
    package com.example.lamp

    import android.net.wifi.WifiManager
    import android.widget.TextView
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics

    class SettingsPage(private val wifi: WifiManager, private val theme: Theme) {
        fun show(network: TextView) {
            network.text = wifi.describe()
            Firebase.analytics.setUserProperty("look", theme.describe())
        }
    }
expect: []
