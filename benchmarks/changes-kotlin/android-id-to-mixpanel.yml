title: Use a stable distinct id in Mixpanel
declared:
  - {data: device_id, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/habits/util/Ids.kt: |
    package com.example.habits.util

    import android.annotation.SuppressLint
    import android.content.Context
    import android.provider.Settings
    import java.util.UUID

    val Context.installKey: String
        @SuppressLint("HardwareIds")
        get() = Settings.Secure.getString(contentResolver, Settings.Secure.ANDROID_ID)

    fun newHabitId() = UUID.randomUUID().toString()
  app/src/main/java/com/example/habits/push/PushRegistrar.kt: |
    package com.example.habits.push

    import android.content.Context
    import com.example.habits.util.installKey
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.withContext
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class PushRegistrar(private val http: OkHttpClient) {
        suspend fun register(context: Context, topic: String) = withContext(Dispatchers.IO) {
            val form = FormBody.Builder().add("device", context.installKey).add("topic", topic).build()
            val request = Request.Builder().url("https://api.example.com/push").post(form).build()
            http.newCall(request).execute().close()
        }
    }
  app/src/main/java/com/example/habits/metrics/Usage.kt: |
    package com.example.habits.metrics

    import android.content.Context
    import com.mixpanel.android.mpmetrics.MixpanelAPI

    class Usage(private val context: Context, token: String) {
        private val mixpanel = MixpanelAPI.getInstance(context, token, false)

        fun onAppOpen() {
            mixpanel.track("App Open")
        }

        fun flush() = mixpanel.flush()
    }
head:
  app/src/main/java/com/example/habits/metrics/Usage.kt: |
    package com.example.habits.metrics

    import android.content.Context
    import com.example.habits.util.installKey
    import com.mixpanel.android.mpmetrics.MixpanelAPI

    class Usage(private val context: Context, token: String) {
        private val mixpanel = MixpanelAPI.getInstance(context, token, false)

        fun onAppOpen() {
            mixpanel.identify(context.installKey)
            mixpanel.track("App Open")
        }

        fun flush() = mixpanel.flush()
    }
expect:
  - data: device_id
    practice: sharing
    purpose: analytics
    at: mixpanel.identify(context.installKey)
