title: Record which other finance apps a user has as a user property
declared: []
base:
  app/src/main/java/com/example/pennywise/insights/CohortReporter.kt: |
    package com.example.pennywise.insights

    import android.content.Context
    import com.amplitude.api.Amplitude
    import org.json.JSONObject

    object CohortReporter {
        fun budgetCreated() = Amplitude.getInstance().logEvent("budget_created")

        fun syncProfile(context: Context, premium: Boolean = false) {
            val props = JSONObject().also {
                it.put("plan", if (premium) "plus" else "free")
            }
            Amplitude.getInstance().setUserProperties(props)
        }
    }
head:
  app/src/main/java/com/example/pennywise/insights/CohortReporter.kt: |
    package com.example.pennywise.insights

    import android.content.Context
    import com.amplitude.api.Amplitude
    import org.json.JSONArray
    import org.json.JSONObject

    object CohortReporter {
        fun budgetCreated() = Amplitude.getInstance().logEvent("budget_created")

        fun syncProfile(context: Context, premium: Boolean = false) {
            val props = JSONObject().also {
                it.put("plan", if (premium) "plus" else "free")
                it.put("peers", JSONArray(context.packageManager.peerApps()))
            }
            Amplitude.getInstance().setUserProperties(props)
        }
    }
  app/src/main/java/com/example/pennywise/insights/PeerApps.kt: |
    package com.example.pennywise.insights

    import android.content.pm.PackageManager

    internal fun PackageManager.peerApps() = getInstalledApplications(0)
        .map { it.packageName }
        .filter { "bank" in it || "wallet" in it }
expect:
  - data: installed_apps
    practice: sharing
    purpose: analytics
    at: Amplitude.getInstance().setUserProperties(props)
  - data: installed_apps
    practice: processing
    purpose: analytics
    at: '"bank" in it'
