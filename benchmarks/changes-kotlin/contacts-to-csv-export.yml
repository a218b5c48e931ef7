title: Write the starred people to the guest list file
declared:
  - {data: contacts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/soiree/guests/Starred.kt: |
    package com.example.soiree.guests

    import android.content.ContentResolver
    import android.provider.ContactsContract.Contacts

    inline fun ContentResolver.forEachStarred(action: (String) -> Unit) {
        query(Contacts.CONTENT_URI, arrayOf(Contacts.DISPLAY_NAME), "${Contacts.STARRED} = 1", null, null)?.use { people ->
            while (people.moveToNext()) action(people.getString(0))
        }
    }
  app/src/main/java/com/example/soiree/guests/GuestList.kt: |
    package com.example.soiree.guests

    import android.content.Context
    import android.widget.ArrayAdapter

    class GuestList(private val context: Context, private val rows: ArrayAdapter<String>) {
        fun populate() {
            rows.clear()
            context.contentResolver.forEachStarred(rows::add)
        }
    }
head:
  app/src/main/java/com/example/soiree/guests/GuestList.kt: |
    package com.example.soiree.guests

    import android.content.Context
    import android.widget.ArrayAdapter
    import java.io.PrintWriter

    class GuestList(private val context: Context, private val rows: ArrayAdapter<String>) {
        fun populate() {
            rows.clear()
            context.contentResolver.forEachStarred(rows::add)
        }

        fun export() {
            PrintWriter(context.openFileOutput("guests.csv", Context.MODE_PRIVATE)).use { csv ->
                csv.println("name")
                context.contentResolver.forEachStarred { csv.println(it) }
            }
        }
    }
expect:
  - data: contacts
    practice: collecting
    purpose: functionality
    at: csv.println(it)
