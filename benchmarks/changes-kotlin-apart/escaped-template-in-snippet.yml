title: Share a code snippet from the tutorial
declared: []
base:
  app/src/main/java/dev/example/learn/Snippets.kt: |
    package dev.example.learn

    import android.telephony.TelephonyManager

    class Snippets(private val telephony: TelephonyManager) {
        val title = "String templates"
    }
head:
  app/src/main/java/dev/example/learn/Snippets.kt: |
    package dev.example.learn

    import android.content.Context
    import android.content.Intent
    import android.telephony.TelephonyManager

    class Snippets(private val telephony: TelephonyManager) {
        val title = "String templates"

        fun share(context: Context) {
            val snippet = "println(\"\${telephony.imei} \${telephony.line1Number}\")"
            val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, snippet)
            context.startActivity(Intent.createChooser(send, title))
        }
    }
expect: []
