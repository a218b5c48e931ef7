title: Count unique devices in our own session telemetry
declared: []
base:
  app/src/main/java/tv/example/reel/telemetry/SessionMetrics.kt: |
    package tv.example.reel.telemetry

    import android.content.Context

    class SessionMetrics(private val appContext: Context) {
        private var launches = 0

        fun trackSessionStart() {
            launches++
            TelemetryEvent("session_start")
                .with("launch", "$launches")
                .send()
        }
    }
  app/src/main/java/tv/example/reel/telemetry/TelemetryEvent.kt: |
    package tv.example.reel.telemetry

    import kotlinx.coroutines.CoroutineScope
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.SupervisorJob
    import kotlinx.coroutines.launch
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class TelemetryEvent(name: String) {
        private val fields = FormBody.Builder().add("event", name)

        fun with(key: String, value: String) = apply { fields.add(key, value) }

        fun send() {
            val post = Request.Builder().url("https://t.example.com/events").post(fields.build()).build()
            scope.launch { runCatching { client.newCall(post).execute().close() } }
        }

        private companion object {
            val client = OkHttpClient()
            val scope = CoroutineScope(SupervisorJob() + Dispatchers.IO)
        }
    }
head:
  app/src/main/java/tv/example/reel/telemetry/SessionMetrics.kt: |
    package tv.example.reel.telemetry

    import android.content.Context
    import android.provider.Settings.Secure.ANDROID_ID
    import android.provider.Settings.Secure.getString

    class SessionMetrics(private val appContext: Context) {
        private var launches = 0
        private val hardwareId by lazy { getString(appContext.contentResolver, ANDROID_ID) }

        fun trackSessionStart() {
            launches++
            TelemetryEvent("session_start")
                .with("launch", "$launches")
                .with("hw", hardwareId)
                .send()
        }
    }
expect:
  - data: device_id
    practice: collecting
    purpose: analytics
    at: .with("hw", hardwareId)
