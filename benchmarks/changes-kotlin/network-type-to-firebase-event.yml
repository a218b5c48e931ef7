title: Add the connection type to the playback stall event
declared:
  - {data: network_state, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/fm/example/podcasts/net/Link.kt: |
    package fm.example.podcasts.net

    import android.content.Context
    import android.net.ConnectivityManager

    class Link(context: Context) {
        private val cm = context.getSystemService(Context.CONNECTIVITY_SERVICE) as ConnectivityManager

        val kind: String get() = cm.activeNetworkInfo?.typeName ?: "NONE"

        fun preferredBitrate() = when (kind) {
            "WIFI" -> 192_000
            else -> 64_000
        }
    }
  app/src/main/java/fm/example/podcasts/player/PlaybackStats.kt: |
    package fm.example.podcasts.player

    import android.content.Context
    import com.google.firebase.analytics.FirebaseAnalytics
    import com.google.firebase.analytics.logEvent

    class PlaybackStats(context: Context) {
        private val analytics = FirebaseAnalytics.getInstance(context)

        fun stalled(millis: Long) {
            analytics.logEvent("playback_stall") {
                param("duration_ms", millis)
            }
        }

        fun finished() = analytics.logEvent("episode_finished", null)
    }
head:
  app/src/main/java/fm/example/podcasts/player/PlaybackStats.kt: |
    package fm.example.podcasts.player

    import android.content.Context
    import com.google.firebase.analytics.FirebaseAnalytics
    import com.google.firebase.analytics.logEvent
    import fm.example.podcasts.net.Link

    class PlaybackStats(context: Context) {
        private val analytics = FirebaseAnalytics.getInstance(context)
        private val link = Link(context)

        fun stalled(millis: Long) {
            analytics.logEvent("playback_stall") {
                param("duration_ms", millis)
                param("connection", link.kind)
            }
        }

        fun finished() = analytics.logEvent("episode_finished", null)
    }
expect:
  - data: network_state
    practice: sharing
    purpose: analytics
    at: param("connection", link.kind)
