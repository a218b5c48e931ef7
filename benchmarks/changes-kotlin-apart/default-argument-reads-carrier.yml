title: Add the carrier to the call quality event
declared: []
base:
  app/src/main/java/com/example/talkie/stats/Quality.kt: |
    package com.example.talkie.stats

    import android.telephony.TelephonyManager
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent

    class Quality(private val telephony: TelephonyManager) {
        fun dropped(seconds: Long) {
            Firebase.analytics.logEvent("call_dropped") {
                param("seconds", seconds)
            }
        }

        fun droppedAtOnce() = dropped(0)
    }
head:
  app/src/main/java/com/example/talkie/stats/Quality.kt: |
    package com.example.talkie.stats

    import android.telephony.TelephonyManager
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent

    class Quality(private val telephony: TelephonyManager) {
        fun dropped(seconds: Long, carrier: String = telephony.networkOperatorName) {
            Firebase.analytics.logEvent("call_dropped") {
                param("seconds", seconds)
                param("carrier", carrier)
            }
        }

        fun droppedAtOnce() = dropped(0)
    }
expect:
  - data: network_state
    practice: sharing
    purpose: analytics
    at: param("carrier", carrier)
