title: Open the parked spot in a maps app
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/valet/Finder.kt: |
    package com.example.valet

    import android.location.Location
    import android.location.LocationManager
    import android.widget.TextView
    import kotlin.math.roundToInt

    class Finder(private val manager: LocationManager, private val label: TextView) {
        var onFound: ((Location) -> Unit)? = null

        fun find() {
            val spot = manager.getLastKnownLocation(LocationManager.GPS_PROVIDER) ?: return
            label.text = "within ${spot.accuracy.roundToInt()} m"
            onFound?.invoke(spot)
        }
    }
  app/src/main/java/com/example/valet/ValetActivity.kt: |
    package com.example.valet

    import android.location.LocationManager
    import androidx.appcompat.app.AppCompatActivity

    class ValetActivity : AppCompatActivity() {
        override fun onStart() {
            super.onStart()
            val finder = Finder(getSystemService(LocationManager::class.java), findViewById(R.id.label))
            finder.find()
        }
    }
head:
  app/src/main/java/com/example/valet/ValetActivity.kt: |
    package com.example.valet

    import android.content.Intent
    import android.location.LocationManager
    import androidx.appcompat.app.AppCompatActivity
    import androidx.core.net.toUri

    class ValetActivity : AppCompatActivity() {
        override fun onStart() {
            super.onStart()
            val finder = Finder(getSystemService(LocationManager::class.java), findViewById(R.id.label))
            finder.onFound = {
                startActivity(Intent(Intent.ACTION_VIEW, "geo:${it.latitude},${it.longitude}".toUri()))
            }
            finder.find()
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: functionality
    at: startActivity(Intent(Intent.ACTION_VIEW, "geo:${it.latitude},${it.longitude}".toUri()))
