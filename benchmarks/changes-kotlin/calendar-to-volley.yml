title: Book the room under the title of the next meeting
declared:
  - {data: calendar, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/roomly/Agenda.kt: |
    package com.example.roomly

    import android.content.Context
    import android.provider.CalendarContract.Events

    internal fun Context.nextMeetingTitle(): String {
        val args = arrayOf("${System.currentTimeMillis()}")
        return contentResolver.query(Events.CONTENT_URI, arrayOf(Events.TITLE), "${Events.DTSTART} > ?", args, Events.DTSTART)
            ?.use { if (it.moveToFirst()) it.getString(0) else null }
            .orEmpty()
    }
  app/src/main/java/com/example/roomly/BookingPanel.kt: |
    package com.example.roomly

    import android.widget.TextView
    import com.android.volley.Request
    import com.android.volley.toolbox.JsonObjectRequest
    import com.android.volley.toolbox.Volley
    import org.json.JSONObject

    private const val ENDPOINT = "https://rooms.example.com/bookings"

    class BookingPanel(private val heading: TextView) {
        private val queue = Volley.newRequestQueue(heading.context)

        fun render() {
            heading.text = heading.context.nextMeetingTitle()
        }

        fun book(roomId: String, minutes: Int = 30) {
            val booking = JSONObject().apply {
                put("room", roomId)
                put("minutes", minutes)
            }
            queue.add(JsonObjectRequest(Request.Method.POST, ENDPOINT, booking, { heading.isEnabled = false }) {
                heading.error = "Room is taken"
            })
        }
    }
head:
  app/src/main/java/com/example/roomly/BookingPanel.kt: |
    package com.example.roomly

    import android.widget.TextView
    import com.android.volley.Request
    import com.android.volley.toolbox.JsonObjectRequest
    import com.android.volley.toolbox.Volley
    import org.json.JSONObject

    private const val ENDPOINT = "https://rooms.example.com/bookings"

    class BookingPanel(private val heading: TextView) {
        private val queue = Volley.newRequestQueue(heading.context)

        fun render() {
            heading.text = heading.context.nextMeetingTitle()
        }

        fun book(roomId: String, minutes: Int = 30) {
            val booking = JSONObject().apply {
                put("room", roomId)
                put("minutes", minutes)
                put("subject", heading.context.nextMeetingTitle())
            }
            queue.add(JsonObjectRequest(Request.Method.POST, ENDPOINT, booking, { heading.isEnabled = false }) {
                heading.error = "Room is taken"
            })
        }
    }
expect:
  - data: calendar
    practice: collecting
    purpose: functionality
    at: queue.add(JsonObjectRequest(Request.Method.POST, ENDPOINT, booking
