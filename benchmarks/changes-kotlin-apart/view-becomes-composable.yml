title: Rewrite the connection banner in Compose
declared:
  - {data: network_state, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/stream/OfflineBanner.kt: |
    package com.example.stream

    import android.net.ConnectivityManager
    import android.widget.TextView
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics

    class OfflineBanner(private val label: TextView) {
        fun bind(cm: ConnectivityManager) {
            label.text = if (cm.isActiveNetworkMetered) "On mobile data" else "On Wi-Fi"
            label.setOnClickListener { Firebase.analytics.logEvent("banner_tapped", null) }
        }
    }
head:
  app/src/main/java/com/example/stream/ui/ConnectionBanner.kt: |
    package com.example.stream.ui

    import android.net.ConnectivityManager
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.remember
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics

    @Composable
    fun ConnectionBanner(cm: ConnectivityManager) {
        val metered = remember { cm.isActiveNetworkMetered }
        Button(onClick = { Firebase.analytics.logEvent("banner_tapped", null) }) {
            Text(if (metered) "On mobile data" else "On Wi-Fi")
        }
    }
  app/src/main/java/com/example/stream/OfflineBanner.kt: null
expect: []
