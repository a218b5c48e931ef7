title: Replace HttpURLConnection with Retrofit in device registration
declared:
  - {data: device_id, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/homehub/sync/DeviceRegistration.kt: |
    package com.example.homehub.sync

    import android.annotation.SuppressLint
    import android.content.Context
    import android.provider.Settings
    import java.net.HttpURLConnection
    import java.net.URL
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.withContext

    class DeviceRegistration(private val context: Context) {
        @SuppressLint("HardwareIds")
        suspend fun registerForSync(): Boolean = withContext(Dispatchers.IO) {
            val id = Settings.Secure.getString(context.contentResolver, Settings.Secure.ANDROID_ID)
            val connection = URL("https://hub.example.com/devices").openConnection() as HttpURLConnection
            connection.doOutput = true
            connection.outputStream.bufferedWriter().use { it.write("id=$id") }
            connection.responseCode == HttpURLConnection.HTTP_OK
        }
    }
head:
  app/src/main/java/com/example/homehub/sync/DeviceRegistration.kt: |
    package com.example.homehub.sync

    import android.annotation.SuppressLint
    import android.content.Context
    import android.provider.Settings
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.withContext
    import retrofit2.Retrofit

    class DeviceRegistration(private val context: Context) {
        private val service by lazy {
            Retrofit.Builder().baseUrl("https://hub.example.com/").build().create(HubService::class.java)
        }

        @SuppressLint("HardwareIds")
        suspend fun registerForSync(): Boolean = withContext(Dispatchers.IO) {
            val id = Settings.Secure.getString(context.contentResolver, Settings.Secure.ANDROID_ID)
            service.register(id).isSuccessful
        }
    }
  app/src/main/java/com/example/homehub/sync/HubService.kt: |
    package com.example.homehub.sync

    import retrofit2.Response
    import retrofit2.http.Field
    import retrofit2.http.FormUrlEncoded
    import retrofit2.http.POST

    internal interface HubService {
        @FormUrlEncoded
        @POST("devices")
        suspend fun register(@Field("id") id: String): Response<Unit>
    }
expect: []
