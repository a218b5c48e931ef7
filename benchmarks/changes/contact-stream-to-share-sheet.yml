title: Share the guest list with another app
declared:
  - {data: contacts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/partyplan/guests/Guest.java: |
    package com.example.partyplan.guests;

    public class Guest {
        private final String name;

        public Guest(String name) {
            this.name = name;
        }

        public String getName() {
            return name;
        }
    }
  app/src/main/java/com/example/partyplan/guests/GuestActivity.java: |
    package com.example.partyplan.guests;

    import android.app.Activity;
    import android.database.Cursor;
    import android.provider.ContactsContract;
    import android.widget.ArrayAdapter;

    import java.util.ArrayList;
    import java.util.List;

    public class GuestActivity extends Activity {
        private final List<Guest> guests = new ArrayList<>();

        void load(ArrayAdapter<String> adapter) {
            try (Cursor c = getContentResolver().query(ContactsContract.Contacts.CONTENT_URI, null, "starred=1", null, null)) {
                while (c != null && c.moveToNext()) {
                    String name = c.getString(c.getColumnIndexOrThrow(ContactsContract.Contacts.DISPLAY_NAME));
                    guests.add(new Guest(name));
                    adapter.add(name);
                }
            }
        }
    }
head:
  app/src/main/java/com/example/partyplan/guests/GuestActivity.java: |
    package com.example.partyplan.guests;

    import android.app.Activity;
    import android.content.Intent;
    import android.database.Cursor;
    import android.provider.ContactsContract;
    import android.widget.ArrayAdapter;

    import java.util.ArrayList;
    import java.util.List;
    import java.util.stream.Collectors;

    public class GuestActivity extends Activity {
        private final List<Guest> guests = new ArrayList<>();

        void load(ArrayAdapter<String> adapter) {
            try (Cursor c = getContentResolver().query(ContactsContract.Contacts.CONTENT_URI, null, "starred=1", null, null)) {
                while (c != null && c.moveToNext()) {
                    String name = c.getString(c.getColumnIndexOrThrow(ContactsContract.Contacts.DISPLAY_NAME));
                    guests.add(new Guest(name));
                    adapter.add(name);
                }
            }
        }

        void share() {
            String text = guests.stream().map(Guest::getName).collect(Collectors.joining("\n"));
            Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
            startActivity(Intent.createChooser(send, "Share guest list"));
        }
    }
expect:
  - data: contacts
    practice: sharing
    purpose: functionality
    at: startActivity(Intent.createChooser(send, "Share guest list"))
