title: Register the handset for warranty service
declared: []
base:
  app/src/main/java/com/example/warranty/Registration.kt: |
    package com.example.warranty

    import android.content.Context
    import android.os.Build
    import retrofit2.http.Body
    import retrofit2.http.POST

    interface WarrantyApi {
        @POST("devices")
        suspend fun register(@Body fields: Map<String, String>)
    }

    class Registration(private val context: Context, private val api: WarrantyApi) {
        suspend fun submit() {
            val handset = mapOf("model" to Build.MODEL)
            api.register(handset)
        }
    }
head:
  app/src/main/java/com/example/warranty/Registration.kt: |
    package com.example.warranty

    import android.content.Context
    import android.os.Build
    import android.telephony.TelephonyManager
    import androidx.core.content.getSystemService
    import retrofit2.http.Body
    import retrofit2.http.POST

    interface WarrantyApi {
        @POST("devices")
        suspend fun register(@Body fields: Map<String, String>)
    }

    class Registration(private val context: Context, private val api: WarrantyApi) {
        suspend fun submit() {
            val handset = with(context.getSystemService<TelephonyManager>()!!) {
                mapOf("model" to Build.MODEL, "unit" to if (Build.VERSION.SDK_INT >= 26) imei else deviceId)
            }
            api.register(handset)
        }
    }
expect:
  - data: device_id
    practice: collecting
    purpose: functionality
    at: api.register(handset)
