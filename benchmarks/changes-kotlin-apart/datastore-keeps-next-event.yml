title: Cache the next appointment for the widget
declared:
  - {data: calendar, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/glance/NextUp.kt: |
    package com.example.glance

    import android.content.ContentResolver
    import android.provider.CalendarContract.Events
    import android.widget.TextView
    import androidx.datastore.core.DataStore
    import androidx.datastore.preferences.core.Preferences
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.async
    import kotlinx.coroutines.coroutineScope

    class NextUp(private val resolver: ContentResolver, private val store: DataStore<Preferences>) {
        suspend fun refresh(label: TextView) {
            val title = coroutineScope {
                async(Dispatchers.IO) {
                    resolver.query(Events.CONTENT_URI, arrayOf(Events.TITLE), null, null, Events.DTSTART)
                        ?.use { if (it.moveToFirst()) it.getString(0) else null }
                }.await()
            } ?: return
            label.text = title
        }
    }
head:
  app/src/main/java/com/example/glance/NextUp.kt: |
    package com.example.glance

    import android.content.ContentResolver
    import android.provider.CalendarContract.Events
    import android.widget.TextView
    import androidx.datastore.core.DataStore
    import androidx.datastore.preferences.core.Preferences
    import androidx.datastore.preferences.core.edit
    import androidx.datastore.preferences.core.stringPreferencesKey
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.async
    import kotlinx.coroutines.coroutineScope

    private val NEXT = stringPreferencesKey("next")

    class NextUp(private val resolver: ContentResolver, private val store: DataStore<Preferences>) {
        suspend fun refresh(label: TextView) {
            val title = coroutineScope {
                async(Dispatchers.IO) {
                    resolver.query(Events.CONTENT_URI, arrayOf(Events.TITLE), null, null, Events.DTSTART)
                        ?.use { if (it.moveToFirst()) it.getString(0) else null }
                }.await()
            } ?: return
            label.text = title
            store.edit { it[NEXT] = title }
        }
    }
expect:
  - data: calendar
    practice: collecting
    purpose: functionality
    at: store.edit { it[NEXT] = title }
