title: Measure where the store finder is opened
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/shop/example/outfit/stores/StoreFinder.kt: |
    package shop.example.outfit.stores

    import android.annotation.SuppressLint
    import android.app.Activity
    import android.location.Location
    import android.widget.TextView
    import com.google.android.gms.location.LocationServices
    import shop.example.outfit.analytics.FunnelAnalytics

    class StoreFinder(activity: Activity) {
        private val fused = LocationServices.getFusedLocationProviderClient(activity)
        private val funnel = FunnelAnalytics(activity)

        @SuppressLint("MissingPermission")
        fun open(flagship: Location, label: TextView) {
            fused.lastLocation.addOnSuccessListener { loc ->
                loc ?: return@addOnSuccessListener
                label.text = "%.1f km".format(loc.distanceTo(flagship) / 1000)
            }
        }
    }
  app/src/main/java/shop/example/outfit/analytics/FunnelAnalytics.kt: |
    package shop.example.outfit.analytics

    import android.content.Context
    import com.facebook.appevents.AppEventsLogger

    class FunnelAnalytics(context: Context) {
        private val logger by lazy { AppEventsLogger.newLogger(context) }

        fun sizeGuideOpened() = logger.logEvent("size_guide_opened")
    }
head:
  app/src/main/java/shop/example/outfit/stores/StoreFinder.kt: |
    package shop.example.outfit.stores

    import android.annotation.SuppressLint
    import android.app.Activity
    import android.location.Location
    import android.widget.TextView
    import com.google.android.gms.location.LocationServices
    import shop.example.outfit.analytics.FunnelAnalytics

    class StoreFinder(activity: Activity) {
        private val fused = LocationServices.getFusedLocationProviderClient(activity)
        private val funnel = FunnelAnalytics(activity)

        @SuppressLint("MissingPermission")
        fun open(flagship: Location, label: TextView) {
            fused.lastLocation.addOnSuccessListener { loc ->
                loc ?: return@addOnSuccessListener
                label.text = "%.1f km".format(loc.distanceTo(flagship) / 1000)
                funnel.finderOpened(lat = loc.latitude, lng = loc.longitude)
            }
        }
    }
  app/src/main/java/shop/example/outfit/analytics/FunnelAnalytics.kt: |
    package shop.example.outfit.analytics

    import android.content.Context
    import androidx.core.os.bundleOf
    import com.facebook.appevents.AppEventsLogger

    class FunnelAnalytics(context: Context) {
        private val logger by lazy { AppEventsLogger.newLogger(context) }

        fun sizeGuideOpened() = logger.logEvent("size_guide_opened")

        fun finderOpened(lat: Double, lng: Double) {
            val where = bundleOf("lat" to lat, "lng" to lng)
            logger.logEvent("store_finder_opened", 1.0, where)
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: analytics
    at: logger.logEvent("store_finder_opened", 1.0, where)
