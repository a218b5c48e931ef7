title: Add the GAID to the install attribution payload
declared: []
base:
  app/src/main/java/io/example/wordhunt/growth/InstallAttribution.kt: |
    package io.example.wordhunt.growth

    import android.content.Context
    import com.appsflyer.AppsFlyerLib

    class InstallAttribution(context: Context) {
        private val app = context.applicationContext
        private val appsFlyer by lazy { AppsFlyerLib.getInstance() }

        suspend fun start(devKey: String) {
            appsFlyer.init(devKey, null, app)
            appsFlyer.start(app)
        }
    }
head:
  app/src/main/java/io/example/wordhunt/growth/InstallAttribution.kt: |
    package io.example.wordhunt.growth

    import android.content.Context
    import android.util.Log
    import com.appsflyer.AppsFlyerLib
    import com.google.android.gms.ads.identifier.AdvertisingIdClient
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.withContext

    class InstallAttribution(context: Context) {
        private val app = context.applicationContext
        private val appsFlyer by lazy { AppsFlyerLib.getInstance() }

        suspend fun start(devKey: String) {
            appsFlyer.init(devKey, null, app)
            withContext(Dispatchers.IO) {
                runCatching { AdvertisingIdClient.getAdvertisingIdInfo(app).id }
                    .onSuccess { attachCampaignKeys(gaid = it) }
                    .onFailure { Log.w("Attribution", "Play services unavailable", it) }
            }
            appsFlyer.start(app)
        }

        private fun attachCampaignKeys(store: String = "play", gaid: String?) {
            val extras = hashMapOf<String, Any?>("ad_network_uid" to gaid, "store" to store)
            appsFlyer.setAdditionalData(extras)
        }
    }
expect:
  - data: advertising_id
    practice: sharing
    purpose: advertisement
    at: appsFlyer.setAdditionalData(extras)
