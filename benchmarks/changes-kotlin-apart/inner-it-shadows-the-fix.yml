title: Count the filters in use on the nearby list
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/cafes/Nearby.kt: |
    package com.example.cafes

    import android.location.Location
    import android.widget.TextView
    import com.google.android.gms.location.FusedLocationProviderClient
    import kotlin.math.roundToInt

    class Nearby(private val fused: FusedLocationProviderClient, private val label: TextView) {
        fun refresh(cafe: Location, filters: List<String>) {
            fused.lastLocation.addOnSuccessListener {
                label.text = "${it?.distanceTo(cafe)?.roundToInt()} m"
            }
        }
    }
head:
  app/src/main/java/com/example/cafes/Nearby.kt: |
    package com.example.cafes

    import android.location.Location
    import android.widget.TextView
    import com.google.android.gms.location.FusedLocationProviderClient
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent
    import kotlin.math.roundToInt

    class Nearby(private val fused: FusedLocationProviderClient, private val label: TextView) {
        fun refresh(cafe: Location, filters: List<String>) {
            fused.lastLocation.addOnSuccessListener {
                label.text = "${it?.distanceTo(cafe)?.roundToInt()} m"
                filters.forEach { Firebase.analytics.logEvent("filter_used") { param("name", it) } }
            }
        }
    }
expect: []
