title: Send the advertising id with house ad requests
declared: []
base:
  app/src/main/java/com/example/comics/ads/HouseAds.kt: |
    package com.example.comics.ads

    import android.content.Context
    import okhttp3.Callback
    import okhttp3.Interceptor
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class HouseAds(private val context: Context) {
        private val client = OkHttpClient.Builder()
            .addInterceptor(Interceptor { chain ->
                val adRequest = chain.request().newBuilder()
                    .header("X-Ad-Format", "banner")
                    .build()
                chain.proceed(adRequest)
            })
            .build()

        fun fetchAd(callback: Callback) =
            client.newCall(Request.Builder().url("https://ads.example.com/banner").build()).enqueue(callback)
    }
head:
  app/src/main/java/com/example/comics/ads/HouseAds.kt: |
    package com.example.comics.ads

    import android.content.Context
    import com.google.android.gms.ads.identifier.AdvertisingIdClient
    import okhttp3.Callback
    import okhttp3.Interceptor
    import okhttp3.OkHttpClient
    import okhttp3.Request

    @JvmInline
    value class Viewer(val raw: String)

    class HouseAds(private val context: Context) {
        private val viewer by lazy { Viewer(AdvertisingIdClient.getAdvertisingIdInfo(context).id ?: "") }

        private val client = OkHttpClient.Builder()
            .addInterceptor(Interceptor { chain ->
                val adRequest = chain.request().newBuilder()
                    .header("X-Ad-Format", "banner")
                    .header("X-Ad-Viewer", viewer.raw)
                    .build()
                chain.proceed(adRequest)
            })
            .build()

        fun fetchAd(callback: Callback) =
            client.newCall(Request.Builder().url("https://ads.example.com/banner").build()).enqueue(callback)
    }
expect:
  - data: advertising_id
    practice: collecting
    purpose: advertisement
    at: .header("X-Ad-Viewer", viewer.raw)
