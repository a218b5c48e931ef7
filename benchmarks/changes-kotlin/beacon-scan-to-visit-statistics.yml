title: Report the beacons that visitors pass for footfall statistics
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/museum/example/guide/beacons/GalleryScanner.kt: |
    package museum.example.guide.beacons

    import android.annotation.SuppressLint
    import android.bluetooth.BluetoothAdapter
    import android.bluetooth.le.ScanCallback
    import android.bluetooth.le.ScanResult

    data class Sighting(val address: String, val rssi: Int)

    class GalleryScanner(private val picker: ExhibitPicker) : ScanCallback() {
        @SuppressLint("MissingPermission")
        fun start(adapter: BluetoothAdapter) = adapter.bluetoothLeScanner.startScan(this)

        override fun onScanResult(callbackType: Int, result: ScanResult) {
            picker.heard(Sighting(result.device.address, result.rssi))
        }
    }
  app/src/main/java/museum/example/guide/beacons/ExhibitPicker.kt: |
    package museum.example.guide.beacons

    import android.widget.TextView

    class ExhibitPicker(private val titles: Map<String, String>, private val caption: TextView) {
        internal fun heard(sighting: Sighting) {
            val (address, rssi) = sighting
            if (rssi > -65 && address in titles) caption.text = titles[address]
        }
    }
  app/src/main/java/museum/example/guide/analytics/VisitorAnalyticsApi.kt: |
    package museum.example.guide.analytics

    import retrofit2.http.POST

    interface VisitorAnalyticsApi {
        @POST("analytics/tour-started")
        suspend fun trackTourStarted()
    }
head:
  app/src/main/java/museum/example/guide/beacons/ExhibitPicker.kt: |
    package museum.example.guide.beacons

    import android.widget.TextView
    import javax.inject.Inject
    import kotlinx.coroutines.CoroutineScope
    import kotlinx.coroutines.launch
    import museum.example.guide.analytics.VisitorAnalyticsApi

    class ExhibitPicker(private val titles: Map<String, String>, private val caption: TextView) {
        @Inject lateinit var statsApi: VisitorAnalyticsApi

        @Inject lateinit var scope: CoroutineScope

        internal fun heard(sighting: Sighting) {
            val (address, rssi) = sighting
            if (rssi > -65 && address in titles) caption.text = titles[address]
            scope.launch { statsApi.trackFootfall(beacon = address, rssi = rssi) }
        }
    }
  app/src/main/java/museum/example/guide/analytics/VisitorAnalyticsApi.kt: |
    package museum.example.guide.analytics

    import retrofit2.http.Field
    import retrofit2.http.FormUrlEncoded
    import retrofit2.http.POST

    interface VisitorAnalyticsApi {
        @POST("analytics/tour-started")
        suspend fun trackTourStarted()

        @FormUrlEncoded
        @POST("analytics/footfall")
        suspend fun trackFootfall(@Field("beacon") beacon: String, @Field("rssi") rssi: Int)
    }
expect:
  - data: nearby_devices
    practice: collecting
    purpose: analytics
    at: statsApi.trackFootfall(beacon = address, rssi = rssi)
