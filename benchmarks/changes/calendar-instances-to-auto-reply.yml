title: Name the current meeting in the automatic reply
declared: []
base:
  app/src/main/java/com/example/busyreply/reply/AutoReply.java: |
    package com.example.busyreply.reply;

    import android.content.Context;
    import android.telephony.SmsManager;

    public class AutoReply {
        public void reply(Context context, String to) {
            String text = "I am busy right now";
            SmsManager sms = context.getSystemService(SmsManager.class);
            sms.sendTextMessage(to, null, text, null, null);
        }
    }
head:
  app/src/main/java/com/example/busyreply/reply/AutoReply.java: |
    package com.example.busyreply.reply;

    import android.content.ContentUris;
    import android.content.Context;
    import android.database.Cursor;
    import android.net.Uri;
    import android.provider.CalendarContract;
    import android.telephony.SmsManager;

    public class AutoReply {
        public void reply(Context context, String to) {
            String text = "I am busy right now";
            long now = System.currentTimeMillis();
            Uri.Builder window = CalendarContract.Instances.CONTENT_URI.buildUpon();
            ContentUris.appendId(window, now);
            ContentUris.appendId(window, now + 60_000);
            String[] columns = {CalendarContract.Instances.TITLE};
            try (Cursor c = context.getContentResolver().query(window.build(), columns, null, null, null)) {
                if (c != null && c.moveToFirst()) text += ": " + c.getString(0);
            }
            SmsManager sms = context.getSystemService(SmsManager.class);
            sms.sendTextMessage(to, null, text, null, null);
        }
    }
expect:
  - data: calendar
    practice: sharing
    purpose: functionality
    at: sms.sendTextMessage(to, null, text, null, null)
