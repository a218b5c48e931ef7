title: Turn on live tracking for couriers
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/parcelrun/shift/ShiftTracker.kt: |
    package com.example.parcelrun.shift

    import android.annotation.SuppressLint
    import android.location.LocationManager
    import android.widget.TextView
    import kotlin.math.roundToInt

    class ShiftTracker(private val speedLabel: TextView, private val dispatch: Dispatch) {
        @SuppressLint("MissingPermission")
        fun begin(lm: LocationManager) {
            lm.requestLocationUpdates(LocationManager.GPS_PROVIDER, 5_000L, 10f) { fix ->
                speedLabel.text = "${(fix.speed * 3.6f).roundToInt()} km/h"
            }
        }
    }
  app/src/main/java/com/example/parcelrun/shift/Dispatch.kt: |
    package com.example.parcelrun.shift

    import okhttp3.Callback
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    data class Position(val north: Double, val east: Double)

    class Dispatch(private val http: OkHttpClient, private val retry: Callback) {
        fun report(position: Position) {
            val (north, east) = position
            val body = FormBody.Builder().add("n", "$north").add("e", "$east").build()
            val ping = Request.Builder().url("https://dispatch.example.com/couriers/me").put(body).build()
            http.newCall(ping).enqueue(retry)
        }

        fun cancelAll() = http.dispatcher.cancelAll()
    }
head:
  app/src/main/java/com/example/parcelrun/shift/ShiftTracker.kt: |
    package com.example.parcelrun.shift

    import android.annotation.SuppressLint
    import android.location.LocationManager
    import android.widget.TextView
    import kotlin.math.roundToInt

    class ShiftTracker(private val speedLabel: TextView, private val dispatch: Dispatch) {
        @SuppressLint("MissingPermission")
        fun begin(lm: LocationManager) {
            lm.requestLocationUpdates(LocationManager.GPS_PROVIDER, 5_000L, 10f) { fix ->
                speedLabel.text = "${(fix.speed * 3.6f).roundToInt()} km/h"
                dispatch.report(Position(north = fix.latitude, east = fix.longitude))
            }
        }
    }
expect:
  - data: location
    practice: collecting
    purpose: functionality
    at: http.newCall(ping).enqueue(retry)
