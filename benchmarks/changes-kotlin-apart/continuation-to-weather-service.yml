title: Ask a public weather service for the local forecast
declared: []
base:
  app/src/main/java/com/example/laundry/Forecast.kt: |
    package com.example.laundry

    import com.google.android.gms.location.FusedLocationProviderClient
    import io.ktor.client.HttpClient
    import io.ktor.client.request.get
    import io.ktor.client.statement.bodyAsText

    class Forecast(private val client: HttpClient, private val fused: FusedLocationProviderClient) {
        suspend fun tips() = client.get("https://laundry.example.com/tips").bodyAsText()
    }
head:
  app/src/main/java/com/example/laundry/Forecast.kt: |
    package com.example.laundry

    import android.location.Location
    import com.google.android.gms.location.FusedLocationProviderClient
    import io.ktor.client.HttpClient
    import io.ktor.client.request.get
    import io.ktor.client.request.parameter
    import io.ktor.client.statement.bodyAsText
    import kotlin.coroutines.resume
    import kotlinx.coroutines.suspendCancellableCoroutine

    class Forecast(private val client: HttpClient, private val fused: FusedLocationProviderClient) {
        suspend fun tips() = client.get("https://laundry.example.com/tips").bodyAsText()

        private suspend fun here(): Location? = suspendCancellableCoroutine { next ->
            fused.lastLocation.addOnSuccessListener { next.resume(it) }
        }

        suspend fun today(): String? {
            val spot = here() ?: return null
            return client.get("https://api.open-meteo.com/v1/forecast") {
                parameter("latitude", spot.latitude)
                parameter("longitude", spot.longitude)
            }.bodyAsText()
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: functionality
    at: client.get("https://api.open-meteo.com/v1/forecast")
