title: Count taps on the recentre button
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/buswatch/map/RecentreButton.kt: |
    package com.example.buswatch.map

    import android.annotation.SuppressLint
    import android.location.Location
    import android.location.LocationManager
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.getValue
    import androidx.compose.runtime.mutableStateOf
    import androidx.compose.runtime.remember
    import androidx.compose.runtime.setValue
    import androidx.compose.ui.Modifier
    import androidx.compose.ui.platform.LocalContext
    import kotlin.math.roundToInt

    @SuppressLint("MissingPermission")
    @Composable
    fun RecentreButton(screen: String, depot: Location, modifier: Modifier = Modifier) {
        val context = LocalContext.current
        val locationManager = remember { context.getSystemService(LocationManager::class.java) }
        var hint by remember { mutableStateOf("Recentre") }
        Button(
            modifier = modifier,
            onClick = {
                val me = locationManager.getLastKnownLocation(LocationManager.NETWORK_PROVIDER)
                me?.let { hint = "${it.distanceTo(depot).roundToInt()} m to the stop" }
            },
        ) {
            Text(hint)
        }
    }
head:
  app/src/main/java/com/example/buswatch/map/RecentreButton.kt: |
    package com.example.buswatch.map

    import android.annotation.SuppressLint
    import android.location.Location
    import android.location.LocationManager
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.getValue
    import androidx.compose.runtime.mutableStateOf
    import androidx.compose.runtime.remember
    import androidx.compose.runtime.setValue
    import androidx.compose.ui.Modifier
    import androidx.compose.ui.platform.LocalContext
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent
    import kotlin.math.roundToInt

    @SuppressLint("MissingPermission")
    @Composable
    fun RecentreButton(screen: String, depot: Location, modifier: Modifier = Modifier) {
        val context = LocalContext.current
        val locationManager = remember { context.getSystemService(LocationManager::class.java) }
        var hint by remember { mutableStateOf("Recentre") }
        Button(
            modifier = modifier,
            onClick = {
                val me = locationManager.getLastKnownLocation(LocationManager.NETWORK_PROVIDER)
                Firebase.analytics.logEvent("locate_tapped") { param("screen", screen) }
                me?.let { hint = "${it.distanceTo(depot).roundToInt()} m to the stop" }
            },
        ) {
            Text(hint)
        }
    }
expect: []
