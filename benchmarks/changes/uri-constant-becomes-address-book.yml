title: Build the recipients cache from the phone's address book
declared: []
base:
  app/src/main/java/com/example/giftlist/people/PeopleSource.java: |
    package com.example.giftlist.people;

    import android.net.Uri;

    public final class PeopleSource {
        public static final Uri URI = Uri.parse("content://com.example.giftlist.provider/people");
        public static final String[] COLUMNS = {"display_name"};
    }
  app/src/main/java/com/example/giftlist/people/RecipientCache.java: |
    package com.example.giftlist.people;

    import android.content.Context;
    import android.database.Cursor;

    import java.io.File;
    import java.io.IOException;
    import java.io.PrintWriter;

    public class RecipientCache {
        public void rebuild(Context context) throws IOException {
            try (Cursor rows = context.getContentResolver().query(PeopleSource.URI, PeopleSource.COLUMNS, null, null, null); PrintWriter out = new PrintWriter(new File(context.getFilesDir(), "recipients.txt"))) {
                while (rows != null && rows.moveToNext()) {
                    out.println(rows.getString(0));
                }
            }
        }
    }
head:
  app/src/main/java/com/example/giftlist/people/PeopleSource.java: |
    package com.example.giftlist.people;

    import android.net.Uri;
    import android.provider.ContactsContract;

    public final class PeopleSource {
        public static final Uri URI = ContactsContract.Contacts.CONTENT_URI;
        public static final String[] COLUMNS = {"display_name"};
    }
expect:
  - data: contacts
    practice: collecting
    purpose: functionality
    at: out.println(rows.getString(0))
