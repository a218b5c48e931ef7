title: Add pasted phrases to the lookup history
declared:
  - {data: clipboard, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/net/example/glossa/PasteAction.kt: |
    package net.example.glossa

    import android.content.ClipboardManager
    import android.widget.EditText
    import androidx.core.content.getSystemService

    class PasteAction(private val source: EditText, private val db: PhraseDb) {
        fun perform() {
            val clip = source.context.getSystemService<ClipboardManager>()?.primaryClip
            val phrase = clip?.takeIf { it.itemCount > 0 }?.getItemAt(0)?.text?.toString() ?: return
            source.setText(phrase)
        }
    }
  app/src/main/java/net/example/glossa/PhraseDb.kt: |
    package net.example.glossa

    import android.content.Context
    import android.database.sqlite.SQLiteDatabase
    import android.database.sqlite.SQLiteOpenHelper

    class PhraseDb(context: Context) : SQLiteOpenHelper(context, "phrases.db", null, 1) {
        override fun onCreate(db: SQLiteDatabase) {
            db.execSQL("CREATE TABLE packs (lang TEXT PRIMARY KEY, version INTEGER)")
        }

        override fun onUpgrade(db: SQLiteDatabase, from: Int, to: Int) = Unit
    }
head:
  app/src/main/java/net/example/glossa/PasteAction.kt: |
    package net.example.glossa

    import android.content.ClipboardManager
    import android.widget.EditText
    import androidx.core.content.getSystemService

    class PasteAction(private val source: EditText, private val db: PhraseDb) {
        fun perform() {
            val clip = source.context.getSystemService<ClipboardManager>()?.primaryClip
            val phrase = clip?.takeIf { it.itemCount > 0 }?.getItemAt(0)?.text?.toString() ?: return
            source.setText(phrase)
            db.remember(phrase)
        }
    }
  app/src/main/java/net/example/glossa/PhraseDb.kt: |
    package net.example.glossa

    import android.content.Context
    import android.database.sqlite.SQLiteDatabase
    import android.database.sqlite.SQLiteOpenHelper
    import androidx.core.content.contentValuesOf

    class PhraseDb(context: Context) : SQLiteOpenHelper(context, "phrases.db", null, 2) {
        override fun onCreate(db: SQLiteDatabase) {
            db.execSQL("CREATE TABLE packs (lang TEXT PRIMARY KEY, version INTEGER)")
            onUpgrade(db, 1, 2)
        }

        override fun onUpgrade(db: SQLiteDatabase, from: Int, to: Int) {
            if (from < 2) db.execSQL("CREATE TABLE lookups (phrase TEXT, at INTEGER)")
        }

        fun remember(phrase: String, at: Long = System.currentTimeMillis()) {
            val row = contentValuesOf("phrase" to phrase, "at" to at)
            writableDatabase.insert("lookups", null, row)
        }
    }
expect:
  - data: clipboard
    practice: collecting
    purpose: functionality
    at: writableDatabase.insert("lookups", null, row)
