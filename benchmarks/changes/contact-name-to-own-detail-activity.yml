title: Open a detail screen for the first favourite
declared:
  - {data: contacts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/ringbook/list/FavouritesActivity.java: |
    package com.example.ringbook.list;

    import android.app.Activity;
    import android.database.Cursor;
    import android.provider.ContactsContract;
    import android.widget.TextView;

    public class FavouritesActivity extends Activity {
        void bind(TextView row) {
            try (Cursor c = getContentResolver().query(ContactsContract.Contacts.CONTENT_URI, new String[] {"display_name"}, "starred=1", null, null)) {
                if (c == null || !c.moveToFirst()) return;
                String name = c.getString(0);
                row.setText(name);
            }
        }
    }
head:
  app/src/main/java/com/example/ringbook/list/FavouritesActivity.java: |
    package com.example.ringbook.list;

    import android.app.Activity;
    import android.database.Cursor;
    import android.provider.ContactsContract;
    import android.widget.TextView;

    import com.example.ringbook.detail.DetailActivity;

    public class FavouritesActivity extends Activity {
        void bind(TextView row) {
            try (Cursor c = getContentResolver().query(ContactsContract.Contacts.CONTENT_URI, new String[] {"display_name"}, "starred=1", null, null)) {
                if (c == null || !c.moveToFirst()) return;
                String name = c.getString(0);
                row.setText(name);
                row.setOnClickListener(v -> startActivity(DetailActivity.intentFor(this, name)));
            }
        }
    }
  app/src/main/java/com/example/ringbook/detail/DetailActivity.java: |
    package com.example.ringbook.detail;

    import android.app.Activity;
    import android.content.Context;
    import android.content.Intent;
    import android.os.Bundle;

    public class DetailActivity extends Activity {
        public static Intent intentFor(Context context, String name) {
            Intent intent = new Intent(Intent.ACTION_VIEW);
            intent.setClass(context, DetailActivity.class);
            return intent.putExtra(Intent.EXTRA_TEXT, name);
        }

        @Override
        protected void onCreate(Bundle state) {
            super.onCreate(state);
            setTitle(getIntent().getStringExtra(Intent.EXTRA_TEXT));
        }
    }
expect: []
