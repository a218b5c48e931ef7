title: Track which tab opened the recent calls list
declared:
  - {data: call_log, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/dialpad/recents/RecentsLoader.kt: |
    package com.example.dialpad.recents

    import android.content.ContentResolver
    import android.provider.CallLog

    class RecentsLoader(private val resolver: ContentResolver) {
        fun load(pane: RecentsPane, origin: String) {
            val numbers = mutableListOf<String>()
            resolver.query(CallLog.Calls.CONTENT_URI, arrayOf(CallLog.Calls.NUMBER), null, null, null)?.use { calls ->
                while (calls.moveToNext()) numbers += calls.getString(0)
            }
            pane.show(origin = origin, numbers = numbers)
        }
    }
  app/src/main/java/com/example/dialpad/recents/RecentsPane.kt: |
    package com.example.dialpad.recents

    import android.widget.ArrayAdapter
    import android.widget.ListView

    class RecentsPane(private val list: ListView) {
        fun show(numbers: List<String>, origin: String = "dialpad") {
            list.adapter = ArrayAdapter(list.context, android.R.layout.simple_list_item_1, numbers)
            list.tag = origin
        }
    }
head:
  app/src/main/java/com/example/dialpad/recents/RecentsPane.kt: |
    package com.example.dialpad.recents

    import android.widget.ArrayAdapter
    import android.widget.ListView
    import com.amplitude.api.Amplitude
    import org.json.JSONObject

    class RecentsPane(private val list: ListView) {
        fun show(numbers: List<String>, origin: String = "dialpad") {
            list.adapter = ArrayAdapter(list.context, android.R.layout.simple_list_item_1, numbers)
            list.tag = origin
            Amplitude.getInstance().logEvent("recents_viewed", JSONObject(mapOf("origin" to origin)))
        }
    }
expect: []
