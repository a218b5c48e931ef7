title: Target the banner by the rider's position
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/scoot/geo/Whereabouts.kt: |
    package com.example.scoot.geo

    import android.location.Location
    import com.google.android.gms.location.LocationCallback
    import com.google.android.gms.location.LocationResult
    import kotlinx.coroutines.flow.MutableStateFlow
    import kotlinx.coroutines.flow.asStateFlow

    class Whereabouts : LocationCallback() {
        private val _fix = MutableStateFlow<Location?>(null)
        val fix = _fix.asStateFlow()

        override fun onLocationResult(result: LocationResult) {
            _fix.value = result.lastLocation
        }
    }
  app/src/main/java/com/example/scoot/ui/Speedometer.kt: |
    package com.example.scoot.ui

    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.collectAsState
    import androidx.compose.runtime.getValue
    import com.example.scoot.geo.Whereabouts

    @Composable
    fun Speedometer(whereabouts: Whereabouts) {
        val fix by whereabouts.fix.collectAsState()
        Text("${(fix?.speed ?: 0f) * 3.6f} km/h")
    }
  app/src/main/java/com/example/scoot/ads/RideBanner.kt: |
    package com.example.scoot.ads

    import com.google.android.gms.ads.admanager.AdManagerAdRequest
    import com.google.android.gms.ads.admanager.AdManagerAdView
    import kotlinx.coroutines.CoroutineScope

    class RideBanner(private val view: AdManagerAdView, private val scope: CoroutineScope) {
        fun start() = view.loadAd(AdManagerAdRequest.Builder().build())
    }
head:
  app/src/main/java/com/example/scoot/ads/RideBanner.kt: |
    package com.example.scoot.ads

    import com.example.scoot.geo.Whereabouts
    import com.google.android.gms.ads.admanager.AdManagerAdRequest
    import com.google.android.gms.ads.admanager.AdManagerAdView
    import kotlinx.coroutines.CoroutineScope
    import kotlinx.coroutines.flow.filterNotNull
    import kotlinx.coroutines.flow.launchIn
    import kotlinx.coroutines.flow.onEach

    class RideBanner(private val view: AdManagerAdView, private val scope: CoroutineScope) {
        fun start(whereabouts: Whereabouts) = whereabouts.fix.filterNotNull().onEach { fix ->
            val request = AdManagerAdRequest.Builder()
                .addCustomTargeting("geo", "${fix.latitude},${fix.longitude}")
                .build()
            view.loadAd(request)
        }.launchIn(scope)
    }
expect:
  - data: location
    practice: sharing
    purpose: advertisement
    at: .addCustomTargeting("geo", "${fix.latitude},${fix.longitude}")
