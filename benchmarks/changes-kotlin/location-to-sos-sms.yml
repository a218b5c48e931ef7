title: Include coordinates in the overdue hiker text
declared: []
base:
  app/src/main/java/org/example/ridgeline/safety/OverdueAlarm.kt: |
    package org.example.ridgeline.safety

    import android.content.Context
    import android.telephony.SmsManager
    import java.util.concurrent.TimeUnit

    class OverdueAlarm(private val context: Context, private val buddyNumber: String) {
        fun isOverdue(dueAt: Long) = System.currentTimeMillis() > dueAt + TimeUnit.MINUTES.toMillis(30)

        fun fire() {
            val body = "I am late back from my hike."
            val sms = context.getSystemService(SmsManager::class.java)
            sms.sendTextMessage(buddyNumber, null, body, null, null)
        }
    }
head:
  app/src/main/java/org/example/ridgeline/safety/OverdueAlarm.kt: |
    package org.example.ridgeline.safety

    import android.annotation.SuppressLint
    import android.content.Context
    import android.location.Location
    import android.telephony.SmsManager
    import com.google.android.gms.location.LocationServices
    import com.google.android.gms.location.Priority
    import java.util.concurrent.TimeUnit
    import kotlinx.coroutines.tasks.await

    class OverdueAlarm(private val context: Context, private val buddyNumber: String) {
        fun isOverdue(dueAt: Long) = System.currentTimeMillis() > dueAt + TimeUnit.MINUTES.toMillis(30)

        @SuppressLint("MissingPermission")
        suspend fun fire() {
            LocationServices.getFusedLocationProviderClient(context)
                .getCurrentLocation(Priority.PRIORITY_HIGH_ACCURACY, null)
                .await()
                .let(::textBuddy)
        }

        private fun textBuddy(spot: Location?) {
            val body = buildString {
                append("I am late back from my hike.")
                spot?.run { append(" Last seen at $latitude,$longitude") }
            }
            val sms = context.getSystemService(SmsManager::class.java)
            sms.sendTextMessage(buddyNumber, null, body, null, null)
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: functionality
    at: sms.sendTextMessage(buddyNumber, null, body, null, null)
