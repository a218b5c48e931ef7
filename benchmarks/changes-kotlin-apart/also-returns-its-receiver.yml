title: Count the searches that fill in a distance
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/parks/ParkSearch.kt: |
    package com.example.parks

    import android.location.Location
    import android.location.LocationManager
    import android.widget.TextView

    class ParkSearch(private val manager: LocationManager, private val label: TextView) {
        fun search(category: String, gate: Location) {
            val chosen = category.also {
                label.text = "${manager.getLastKnownLocation(LocationManager.GPS_PROVIDER)?.distanceTo(gate)} m"
            }
            label.tag = chosen
        }
    }
head:
  app/src/main/java/com/example/parks/ParkSearch.kt: |
    package com.example.parks

    import android.location.Location
    import android.location.LocationManager
    import android.widget.TextView
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent

    class ParkSearch(private val manager: LocationManager, private val label: TextView) {
        fun search(category: String, gate: Location) {
            val chosen = category.also {
                label.text = "${manager.getLastKnownLocation(LocationManager.GPS_PROVIDER)?.distanceTo(gate)} m"
            }
            label.tag = chosen
            Firebase.analytics.logEvent("park_search") { param("category", chosen) }
        }
    }
expect: []
