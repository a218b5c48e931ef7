title: Convert the name suggestions to Kotlin
declared:
  - {data: contacts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/invite/Suggestions.java: |
    package com.example.invite;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.os.Bundle;
    import android.provider.ContactsContract;
    import android.widget.ArrayAdapter;
    import com.google.firebase.analytics.FirebaseAnalytics;

    public class Suggestions {
        public void fill(ContentResolver resolver, ArrayAdapter<String> rows, FirebaseAnalytics analytics) {
            try (Cursor c = resolver.query(ContactsContract.Contacts.CONTENT_URI, new String[] {"display_name"}, null, null, null)) {
                while (c != null && c.moveToNext()) {
                    rows.add(c.getString(0).trim());
                }
            }
            Bundle params = new Bundle();
            params.putString("screen", "invite");
            analytics.logEvent("suggestions_opened", params);
        }
    }
head:
  app/src/main/java/com/example/invite/Suggestions.kt: |
    package com.example.invite

    import android.content.ContentResolver
    import android.provider.ContactsContract
    import android.widget.ArrayAdapter
    import com.google.firebase.analytics.FirebaseAnalytics
    import com.google.firebase.analytics.logEvent

    class Suggestions {
        fun fill(resolver: ContentResolver, rows: ArrayAdapter<String>, analytics: FirebaseAnalytics) {
            resolver.query(ContactsContract.Contacts.CONTENT_URI, arrayOf("display_name"), null, null, null)?.use {
                while (it.moveToNext()) rows.add(it.getString(0).trim())
            }
            analytics.logEvent("suggestions_opened") { param("screen", "invite") }
        }
    }
  app/src/main/java/com/example/invite/Suggestions.java: null
expect: []
