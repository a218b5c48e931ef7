title: Share a starred contact from the card
declared:
  - {data: contacts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/cards/Effect.kt: |
    package com.example.cards

    import android.content.Context
    import android.content.Intent
    import android.widget.Toast

    sealed interface Effect {
        data class Show(val text: String) : Effect
        data class Send(val text: String) : Effect
    }

    fun perform(context: Context, effect: Effect) = when (effect) {
        is Effect.Show -> Toast.makeText(context, effect.text, Toast.LENGTH_LONG).show()
        is Effect.Send -> {
            val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, effect.text)
            context.startActivity(Intent.createChooser(send, null))
        }
    }
  app/src/main/java/com/example/cards/Card.kt: |
    package com.example.cards

    import android.content.Context
    import android.provider.ContactsContract.CommonDataKinds.Phone
    import android.widget.TextView

    fun openCard(context: Context, label: TextView) {
        context.contentResolver.query(Phone.CONTENT_URI, arrayOf(Phone.NUMBER), "starred = 1", null, null)?.use {
            if (!it.moveToFirst()) return
            val number = it.getString(0)
            label.text = number
        }
    }
head:
  app/src/main/java/com/example/cards/Card.kt: |
    package com.example.cards

    import android.content.Context
    import android.provider.ContactsContract.CommonDataKinds.Phone
    import android.widget.TextView

    fun openCard(context: Context, label: TextView) {
        context.contentResolver.query(Phone.CONTENT_URI, arrayOf(Phone.NUMBER), "starred = 1", null, null)?.use {
            if (!it.moveToFirst()) return
            val number = it.getString(0)
            label.text = number
            label.setOnClickListener { perform(context, Effect.Send(number)) }
        }
    }
expect:
  - data: contacts
    practice: sharing
    purpose: functionality
    at: context.startActivity(Intent.createChooser(send, null))
