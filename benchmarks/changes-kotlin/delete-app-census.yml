title: Delete the unused installed app census
declared:
  - {data: installed_apps, practices: [sharing], purposes: [analytics]}
  - {data: network_state, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/sweeper/metrics/AppCensus.kt: |
    package com.example.sweeper.metrics

    import android.content.pm.PackageManager
    import com.mixpanel.android.mpmetrics.MixpanelAPI
    import org.json.JSONArray
    import org.json.JSONObject

    class AppCensus(private val mixpanel: MixpanelAPI) {
        fun track(pm: PackageManager) {
            val packages = pm.getInstalledPackages(0).map { it.packageName }
            mixpanel.track("App Census", JSONObject().put("packages", JSONArray(packages)))
        }
    }
  app/src/main/java/com/example/sweeper/rules/RuleUpdatePolicy.kt: |
    package com.example.sweeper.rules

    import android.content.Context
    import android.net.ConnectivityManager
    import androidx.core.content.getSystemService
    import java.util.concurrent.TimeUnit

    object RuleUpdatePolicy {
        private val INTERVAL = TimeUnit.DAYS.toMillis(7)

        fun shouldUpdate(context: Context, lastUpdate: Long) = when {
            context.getSystemService<ConnectivityManager>()!!.isActiveNetworkMetered -> false
            else -> System.currentTimeMillis() - lastUpdate > INTERVAL
        }
    }
head:
  app/src/main/java/com/example/sweeper/metrics/AppCensus.kt: null
expect: []
