title: Pass the last fix to the banner request on the tide screen
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/tides/geo/LastFix.kt: |
    package com.example.tides.geo

    import android.annotation.SuppressLint
    import android.content.Context
    import android.location.LocationManager

    class LastFix(context: Context) {
        private val manager = context.getSystemService(Context.LOCATION_SERVICE) as LocationManager

        @SuppressLint("MissingPermission")
        fun get() = manager.getLastKnownLocation(LocationManager.NETWORK_PROVIDER)
    }
  app/src/main/java/com/example/tides/ui/HarbourHeader.kt: |
    package com.example.tides.ui

    import android.location.Location
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.remember
    import com.example.tides.geo.LastFix
    import kotlin.math.roundToInt

    @Composable
    fun HarbourHeader(lastFix: LastFix, harbour: Location) {
        val here = remember { lastFix.get() } ?: return
        Text(text = "${(here.distanceTo(harbour) / 1000f).roundToInt()} km away")
    }
  app/src/main/java/com/example/tides/ui/BannerSlot.kt: |
    package com.example.tides.ui

    import com.google.android.gms.ads.AdRequest
    import com.google.android.gms.ads.AdView

    class BannerSlot(private val view: AdView) {
        fun refresh() {
            val request = AdRequest.Builder().addKeyword("sailing")
            view.loadAd(request.build())
        }

        fun pause() = view.pause()
    }
head:
  app/src/main/java/com/example/tides/ui/BannerSlot.kt: |
    package com.example.tides.ui

    import com.example.tides.geo.LastFix
    import com.google.android.gms.ads.AdRequest
    import com.google.android.gms.ads.AdView

    class BannerSlot(private val view: AdView) {
        fun refresh() {
            val request = AdRequest.Builder().addKeyword("sailing")
            LastFix(view.context).get()?.let { request.setLocation(it) }
            view.loadAd(request.build())
        }

        fun pause() = view.pause()
    }
expect:
  - data: location
    practice: sharing
    purpose: advertisement
    at: request.setLocation(it)
