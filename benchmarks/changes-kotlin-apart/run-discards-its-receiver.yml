title: Count pastes without their text
declared:
  - {data: clipboard, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/translate/PasteButton.kt: |
    package com.example.translate

    import android.content.ClipboardManager
    import android.widget.EditText

    class PasteButton(private val board: ClipboardManager, private val input: EditText) {
        fun tap(language: String) {
            input.setText(board.primaryClip?.getItemAt(0)?.text)
        }
    }
head:
  app/src/main/java/com/example/translate/PasteButton.kt: |
    package com.example.translate

    import android.content.ClipboardManager
    import android.widget.EditText
    import androidx.core.os.bundleOf
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics

    class PasteButton(private val board: ClipboardManager, private val input: EditText) {
        fun tap(language: String) {
            input.setText(board.primaryClip?.getItemAt(0)?.text)
            val event = input.run { bundleOf("language" to language) }
            Firebase.analytics.logEvent("paste_tapped", event)
        }
    }
expect: []
