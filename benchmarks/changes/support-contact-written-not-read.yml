title: Add our hotline to the address book
declared: []
base:
  app/src/main/java/com/example/plumbnow/help/Hotline.java: |
    package com.example.plumbnow.help;

    import android.widget.TextView;

    public class Hotline {
        static final String NUMBER = "+1 555 0100";

        public void show(TextView label) {
            label.setText(NUMBER);
        }
    }
head:
  app/src/main/java/com/example/plumbnow/help/Hotline.java: |
    package com.example.plumbnow.help;

    import android.content.ContentResolver;
    import android.content.ContentUris;
    import android.content.ContentValues;
    import android.net.Uri;
    import android.provider.ContactsContract.CommonDataKinds.Phone;
    import android.provider.ContactsContract;
    import android.widget.TextView;

    import com.google.firebase.analytics.FirebaseAnalytics;

    public class Hotline {
        static final String NUMBER = "+1 555 0100";

        public void show(TextView label) {
            label.setText(NUMBER);
        }

        public void addToAddressBook(ContentResolver resolver, FirebaseAnalytics analytics) {
            Uri raw = resolver.insert(ContactsContract.RawContacts.CONTENT_URI, new ContentValues());
            ContentValues row = new ContentValues();
            row.put(ContactsContract.Data.RAW_CONTACT_ID, ContentUris.parseId(raw));
            row.put(ContactsContract.Data.MIMETYPE, Phone.CONTENT_ITEM_TYPE);
            row.put(Phone.NUMBER, NUMBER);
            resolver.insert(ContactsContract.Data.CONTENT_URI, row);
            analytics.logEvent("hotline_saved", null);
        }
    }
expect: []
