title: Submit the puzzle score when the phone is online
declared:
  - {data: network_state, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/kakuro/online/Reachability.kt: |
    package com.example.kakuro.online

    import android.content.Context
    import android.net.ConnectivityManager
    import android.net.NetworkCapabilities
    import androidx.core.content.getSystemService

    val Context.isOnline: Boolean
        get() = getSystemService<ConnectivityManager>()?.run {
            getNetworkCapabilities(activeNetwork)?.hasCapability(NetworkCapabilities.NET_CAPABILITY_VALIDATED)
        } == true

    fun backoffMillis(attempt: Int) = 1000L shl attempt.coerceAtMost(6)
  app/src/main/java/com/example/kakuro/online/DailyPuzzleClient.kt: |
    package com.example.kakuro.online

    import android.content.Context
    import okhttp3.Callback
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class DailyPuzzleClient(private val context: Context) {
        private val http = OkHttpClient()

        fun download(callback: Callback) {
            if (!context.isOnline) return
            http.newCall(Request.Builder().url("https://kakuro.example.com/daily").build()).enqueue(callback)
        }
    }
head:
  app/src/main/java/com/example/kakuro/online/DailyPuzzleClient.kt: |
    package com.example.kakuro.online

    import android.content.Context
    import okhttp3.Callback
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class DailyPuzzleClient(private val context: Context) {
        private val http = OkHttpClient()

        fun download(callback: Callback) {
            if (!context.isOnline) return
            http.newCall(Request.Builder().url("https://kakuro.example.com/daily").build()).enqueue(callback)
        }

        fun submitScore(seconds: Int, callback: Callback) {
            val online = context.isOnline
            FormBody.Builder().add("seconds", "$seconds").build().takeIf { online }?.let { score ->
                http.newCall(Request.Builder().url("https://kakuro.example.com/scores").post(score).build()).enqueue(callback)
            }
        }
    }
expect: []
