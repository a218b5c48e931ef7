title: Show what was pasted in the status line
declared:
  - {data: clipboard, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/calc/Paste.kt: |
    package com.example.calc

    import android.content.ClipboardManager
    import android.widget.EditText
    import android.widget.TextView

    class Paste(private val board: ClipboardManager, private val status: TextView) {
        fun paste(input: EditText) {
            val text = board.primaryClip?.getItemAt(0)?.text ?: return
            input.setText(text)
        }
    }
head:
  app/src/main/java/com/example/calc/Paste.kt: |
    package com.example.calc

    import android.content.ClipboardManager
    import android.widget.EditText
    import android.widget.TextView
    import com.google.firebase.analytics.logEvent

    class Paste(private val board: ClipboardManager, private val status: TextView) {
        fun paste(input: EditText) {
            fun logEvent(name: String, detail: CharSequence) {
                status.text = "$name: $detail"
            }

            val text = board.primaryClip?.getItemAt(0)?.text ?: return
            input.setText(text)
            logEvent("Pasted", text)
        }
    }
expect: []
