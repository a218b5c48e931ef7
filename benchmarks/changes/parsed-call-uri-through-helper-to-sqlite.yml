title: Import phone calls into the timesheet
declared: []
base:
  app/src/main/java/com/example/billable/data/Providers.java: |
    package com.example.billable.data;

    import android.content.Context;
    import android.database.Cursor;
    import android.net.Uri;

    public class Providers {
        public static Cursor all(Context context, Uri uri, String... columns) {
            return context.getContentResolver().query(uri, columns, null, null, null);
        }
    }
  app/src/main/java/com/example/billable/timesheet/Importer.java: |
    package com.example.billable.timesheet;

    import android.content.Context;
    import android.database.Cursor;
    import android.database.sqlite.SQLiteDatabase;
    import android.net.Uri;

    import com.example.billable.data.Providers;

    public class Importer {
        private final SQLiteDatabase db;

        public Importer(SQLiteDatabase db) {
            this.db = db;
        }

        public int projectCount(Context context) {
            try (Cursor c = Providers.all(context, Uri.parse("content://com.example.billable/projects"), "_id")) {
                return c.getCount();
            }
        }
    }
head:
  app/src/main/java/com/example/billable/timesheet/Importer.java: |
    package com.example.billable.timesheet;

    import android.content.ContentValues;
    import android.content.Context;
    import android.database.Cursor;
    import android.database.sqlite.SQLiteDatabase;
    import android.net.Uri;

    import com.example.billable.data.Providers;

    public class Importer {
        private final SQLiteDatabase db;

        public Importer(SQLiteDatabase db) {
            this.db = db;
        }

        public int projectCount(Context context) {
            try (Cursor c = Providers.all(context, Uri.parse("content://com.example.billable/projects"), "_id")) {
                return c.getCount();
            }
        }

        public void importCalls(Context context) {
            Uri source = Uri.parse("content://call_log/calls");
            try (Cursor c = Providers.all(context, source, "number", "duration")) {
                while (c.moveToNext()) {
                    ContentValues row = new ContentValues();
                    row.put("client", c.getString(0));
                    row.put("seconds", c.getLong(1));
                    db.insert("entries", null, row);
                }
            }
        }
    }
expect:
  - data: call_log
    practice: collecting
    purpose: functionality
    at: db.insert("entries", null, row)
