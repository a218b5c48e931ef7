title: Back up recent calls through a queue
declared: []
base:
  app/src/main/java/com/example/callkeep/CallBackup.kt: |
    package com.example.callkeep

    import android.content.ContentResolver
    import androidx.room.Dao
    import androidx.room.Entity
    import androidx.room.Insert
    import androidx.room.PrimaryKey
    import kotlinx.coroutines.channels.Channel

    @Entity
    data class SavedCall(@PrimaryKey val number: String)

    @Dao
    interface CallDao {
        @Insert
        suspend fun insert(call: SavedCall)
    }

    class CallBackup(private val resolver: ContentResolver, private val dao: CallDao) {
        private val pending = Channel<String>(Channel.UNLIMITED)

        suspend fun drain() {
            for (number in pending) dao.insert(SavedCall(number))
        }
    }
head:
  app/src/main/java/com/example/callkeep/CallBackup.kt: |
    package com.example.callkeep

    import android.content.ContentResolver
    import android.provider.CallLog
    import androidx.room.Dao
    import androidx.room.Entity
    import androidx.room.Insert
    import androidx.room.PrimaryKey
    import kotlinx.coroutines.channels.Channel

    @Entity
    data class SavedCall(@PrimaryKey val number: String)

    @Dao
    interface CallDao {
        @Insert
        suspend fun insert(call: SavedCall)
    }

    class CallBackup(private val resolver: ContentResolver, private val dao: CallDao) {
        private val pending = Channel<String>(Channel.UNLIMITED)

        suspend fun drain() {
            for (number in pending) dao.insert(SavedCall(number))
        }

        suspend fun scan() {
            resolver.query(CallLog.Calls.CONTENT_URI, arrayOf(CallLog.Calls.NUMBER), null, null, null)?.use {
                while (it.moveToNext()) pending.send(it.getString(0))
            }
        }
    }
expect:
  - data: call_log
    practice: collecting
    purpose: functionality
    at: dao.insert(SavedCall(number))
