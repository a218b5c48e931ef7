title: Add an interstitial that is targeted like the banner
declared:
  - {data: location, practices: [sharing], purposes: [advertisement]}
base:
  app/src/main/java/com/example/fuelfinder/ads/FooterBanner.kt: |
    package com.example.fuelfinder.ads

    import android.annotation.SuppressLint
    import android.location.LocationManager
    import com.google.android.gms.ads.AdRequest
    import com.google.android.gms.ads.AdView

    class FooterBanner(private val banner: AdView) {
        @SuppressLint("MissingPermission")
        fun load(lm: LocationManager) {
            val last = lm.getLastKnownLocation(LocationManager.PASSIVE_PROVIDER) ?: return
            banner.loadAd(AdRequest.Builder().setLocation(last).build())
        }
    }
head:
  app/src/main/java/com/example/fuelfinder/ads/ExitInterstitial.kt: |
    package com.example.fuelfinder.ads

    import android.annotation.SuppressLint
    import android.app.Activity
    import com.google.android.gms.ads.AdRequest
    import com.google.android.gms.ads.interstitial.InterstitialAd
    import com.google.android.gms.ads.interstitial.InterstitialAdLoadCallback
    import com.google.android.gms.location.LocationServices
    import kotlinx.coroutines.tasks.await

    object ExitInterstitial {
        private const val UNIT = "ca-app-pub-0000000000000000/1111111111"

        @SuppressLint("MissingPermission")
        suspend fun preload(activity: Activity, callback: InterstitialAdLoadCallback) {
            val here = LocationServices.getFusedLocationProviderClient(activity).lastLocation.await()
            val request = AdRequest.Builder().apply { if (here != null) setLocation(here) }.build()
            InterstitialAd.load(activity, UNIT, request, callback)
        }
    }
expect: []
