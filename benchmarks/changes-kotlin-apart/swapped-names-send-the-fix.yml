title: Correct the arguments of the check-in banner
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/checkin/Banner.kt: |
    package com.example.checkin

    import android.location.LocationManager
    import android.widget.TextView
    import io.sentry.Sentry

    class Banner(private val label: TextView, private val manager: LocationManager) {
        fun arrive(venue: String) {
            val fix = manager.getLastKnownLocation(LocationManager.GPS_PROVIDER) ?: return
            val coordinates = "${fix.latitude}, ${fix.longitude}"
            announce(shown = coordinates, crumb = venue)
        }

        private fun announce(shown: String, crumb: String) {
            label.text = shown
            Sentry.addBreadcrumb(crumb)
        }
    }
head:
  app/src/main/java/com/example/checkin/Banner.kt: |
    package com.example.checkin

    import android.location.LocationManager
    import android.widget.TextView
    import io.sentry.Sentry

    class Banner(private val label: TextView, private val manager: LocationManager) {
        fun arrive(venue: String) {
            val fix = manager.getLastKnownLocation(LocationManager.GPS_PROVIDER) ?: return
            val coordinates = "${fix.latitude}, ${fix.longitude}"
            announce(crumb = coordinates, shown = venue)
        }

        private fun announce(shown: String, crumb: String) {
            label.text = shown
            Sentry.addBreadcrumb(crumb)
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: analytics
    at: Sentry.addBreadcrumb(crumb)
