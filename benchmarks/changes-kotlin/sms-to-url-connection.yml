title: Parse bank texts on the server when the local pattern misses
declared:
  - {data: sms, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/in/example/ledger/inbox/BankTextReceiver.kt: |
    package `in`.example.ledger.inbox

    import android.content.BroadcastReceiver
    import android.content.Context
    import android.content.Intent
    import android.provider.Telephony
    import kotlinx.coroutines.CoroutineScope
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.launch

    class BankTextReceiver : BroadcastReceiver() {
        private val parser: AmountParser = RegexAmountParser()

        override fun onReceive(context: Context, intent: Intent) {
            val parts = Telephony.Sms.Intents.getMessagesFromIntent(intent)
            val pending = goAsync()
            CoroutineScope(Dispatchers.IO).launch {
                parts.forEach { parser.accept(it.messageBody) }
                pending.finish()
            }
        }
    }
  app/src/main/java/in/example/ledger/inbox/AmountParser.kt: |
    package `in`.example.ledger.inbox

    /** Turns free text into an amount for the quick-add sheet. */
    interface AmountParser {
        val currency: String get() = "INR"

        suspend fun accept(text: String)
    }
  app/src/main/java/in/example/ledger/inbox/RegexAmountParser.kt: |
    package `in`.example.ledger.inbox

    import kotlinx.coroutines.flow.MutableStateFlow

    class RegexAmountParser : AmountParser {
        override suspend fun accept(text: String) {
            DEBIT.find(text)?.let {
                suggested.value = it.groupValues[1]
            }
        }

        companion object {
            private val DEBIT = Regex("""debited by Rs\.? ?([0-9.]+)""")
            val suggested = MutableStateFlow<String?>(null)
        }
    }
head:
  app/src/main/java/in/example/ledger/inbox/RegexAmountParser.kt: |
    package `in`.example.ledger.inbox

    import java.net.HttpURLConnection
    import java.net.URL
    import kotlinx.coroutines.flow.MutableStateFlow

    class RegexAmountParser : AmountParser {
        override suspend fun accept(text: String) {
            DEBIT.find(text)?.let {
                suggested.value = it.groupValues[1]
                return
            }
            with(URL("https://ledger.example.com/parse").openConnection() as HttpURLConnection) {
                requestMethod = "POST"
                doOutput = true
                outputStream.use { it.write(text.toByteArray()) }
                suggested.value = getHeaderField("X-Amount")
                disconnect()
            }
        }

        companion object {
            private val DEBIT = Regex("""debited by Rs\.? ?([0-9.]+)""")
            val suggested = MutableStateFlow<String?>(null)
        }
    }
expect:
  - data: sms
    practice: collecting
    purpose: functionality
    at: it.write(text.toByteArray())
