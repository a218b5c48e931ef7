title: Add platform API questions to the interview quiz
declared: []
base:
  app/src/main/java/dev/example/droidquiz/QuestionBank.kt: |
    package dev.example.droidquiz

    object QuestionBank {
        private val prompts = listOf(
            "When is onSaveInstanceState() called?",
        )

        operator fun get(index: Int) = prompts[index % prompts.size]
    }
head:
  app/src/main/java/dev/example/droidquiz/QuestionBank.kt: |
    package dev.example.droidquiz

    import android.content.Context
    import android.content.Intent

    object QuestionBank {
        private val prompts = listOf(
            "When is onSaveInstanceState() called?",
            "Can locationManager.getLastKnownLocation(GPS_PROVIDER) return null?",
            """Which permission does resolver.query(ContactsContract.Contacts.CONTENT_URI) need?""",
            "Why must \${AdvertisingIdClient.getAdvertisingIdInfo(context).id} run off the main thread?",
        )

        operator fun get(index: Int) = prompts[index % prompts.size]

        fun challengeFriend(context: Context) {
            val teaser = "What does clipboard.primaryClip return in the background?"
            val send = Intent(Intent.ACTION_SEND).apply {
                type = "text/plain"
                putExtra(Intent.EXTRA_TEXT, teaser)
            }
            context.startActivity(Intent.createChooser(send, "Challenge a friend"))
        }
    }
expect: []
