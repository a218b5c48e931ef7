title: Key the retention report by advertising id
declared:
  - {data: advertising_id, practices: [collecting], purposes: [advertisement]}
base:
  app/src/main/java/news/example/gazette/core/Identity.kt: |
    package news.example.gazette.core

    import android.content.Context
    import androidx.annotation.WorkerThread
    import com.google.android.gms.ads.identifier.AdvertisingIdClient

    object Identity {
        @Volatile
        var adId = ""
            private set

        @WorkerThread
        fun warmUp(context: Context) {
            adId = try {
                AdvertisingIdClient.getAdvertisingIdInfo(context).id.orEmpty()
            } catch (e: Exception) {
                ""
            }
        }
    }
  app/src/main/java/news/example/gazette/ads/SponsorAdClient.kt: |
    package news.example.gazette.ads

    import news.example.gazette.core.Identity
    import okhttp3.Callback
    import okhttp3.HttpUrl.Companion.toHttpUrl
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class SponsorAdClient(private val ok: OkHttpClient = OkHttpClient()) {
        fun fetchAd(section: String, done: Callback) {
            val adUrl = "https://gazette.example.com/ads".toHttpUrl().newBuilder()
                .addQueryParameter("section", section)
                .addQueryParameter("ifa", Identity.adId)
                .build()
            ok.newCall(Request.Builder().url(adUrl).build()).enqueue(done)
        }
    }
  app/src/main/java/news/example/gazette/analytics/RetentionTracker.kt: |
    package news.example.gazette.analytics

    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class RetentionTracker {
        private val ok = OkHttpClient()

        fun trackReturn(daysSinceInstall: Int) {
            val event = FormBody.Builder()
                .add("event", "return_visit")
                .add("day", "$daysSinceInstall")
                .build()
            ok.newCall(Request.Builder().url("https://gazette.example.com/stats").post(event).build())
                .execute()
                .close()
        }
    }
head:
  app/src/main/java/news/example/gazette/analytics/RetentionTracker.kt: |
    package news.example.gazette.analytics

    import news.example.gazette.core.Identity
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class RetentionTracker {
        private val ok = OkHttpClient()

        fun trackReturn(daysSinceInstall: Int) {
            val event = FormBody.Builder()
                .add("event", "return_visit")
                .add("day", "$daysSinceInstall")
                .add("visitor", Identity.adId)
                .build()
            ok.newCall(Request.Builder().url("https://gazette.example.com/stats").post(event).build())
                .execute()
                .close()
        }
    }
expect:
  - data: advertising_id
    practice: collecting
    purpose: analytics
    at: .add("visitor", Identity.adId)
