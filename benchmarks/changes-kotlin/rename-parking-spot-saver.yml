title: Rename the parking classes and methods after the new design
declared:
  - {data: location, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/parkpin/CarLocator.kt: |
    package com.example.parkpin

    import android.annotation.SuppressLint
    import android.location.LocationManager

    class CarLocator(private val locations: LocationManager, private val store: SpotStore) {
        @SuppressLint("MissingPermission")
        fun mark() {
            locations.getLastKnownLocation(LocationManager.GPS_PROVIDER)?.let { store.put(it) }
        }
    }
  app/src/main/java/com/example/parkpin/SpotStore.kt: |
    package com.example.parkpin

    import android.content.SharedPreferences
    import android.location.Location
    import androidx.core.content.edit

    class SpotStore(private val sp: SharedPreferences) {
        fun put(l: Location) = sp.edit {
            putFloat("lat", l.latitude.toFloat())
            putFloat("lon", l.longitude.toFloat())
        }

        fun forget() = sp.edit { clear() }
    }
head:
  app/src/main/java/com/example/parkpin/ParkingSpotRecorder.kt: |
    package com.example.parkpin

    import android.annotation.SuppressLint
    import android.location.LocationManager

    class ParkingSpotRecorder(private val locations: LocationManager, private val store: SpotStore) {
        @SuppressLint("MissingPermission")
        fun recordSpot() {
            locations.getLastKnownLocation(LocationManager.GPS_PROVIDER)?.let { parkedAt -> store.saveSpot(parkedAt) }
        }
    }
  app/src/main/java/com/example/parkpin/SpotStore.kt: |
    package com.example.parkpin

    import android.content.SharedPreferences
    import android.location.Location
    import androidx.core.content.edit

    class SpotStore(private val sp: SharedPreferences) {
        fun saveSpot(spot: Location) = sp.edit {
            putFloat("lat", spot.latitude.toFloat())
            putFloat("lon", spot.longitude.toFloat())
        }

        fun forget() = sp.edit { clear() }
    }
  app/src/main/java/com/example/parkpin/CarLocator.kt: null
expect: []
