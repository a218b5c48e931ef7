title: Await the fix in place of the listener
declared:
  - {data: location, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/diary/PlaceStamp.kt: |
    package com.example.diary

    import android.content.SharedPreferences
    import com.google.android.gms.location.FusedLocationProviderClient

    class PlaceStamp(private val fused: FusedLocationProviderClient, private val prefs: SharedPreferences) {
        fun stamp() {
            fused.lastLocation.addOnSuccessListener { fix ->
                if (fix != null) prefs.edit().putString("place", "${fix.latitude},${fix.longitude}").apply()
            }
        }
    }
head:
  app/src/main/java/com/example/diary/PlaceStamp.kt: |
    package com.example.diary

    import android.content.SharedPreferences
    import androidx.core.content.edit
    import com.google.android.gms.location.FusedLocationProviderClient
    import kotlinx.coroutines.tasks.await

    class PlaceStamp(private val fused: FusedLocationProviderClient, private val prefs: SharedPreferences) {
        suspend fun stamp() {
            fused.lastLocation.await()?.run { prefs.edit { putString("place", "$latitude,$longitude") } }
        }
    }
expect: []
