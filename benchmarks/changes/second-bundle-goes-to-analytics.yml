title: Count openings of the photo preview
declared:
  - {data: media, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/snapframe/preview/PreviewLauncher.java: |
    package com.example.snapframe.preview;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.os.Bundle;
    import android.provider.MediaStore;
    import android.widget.TextView;

    public class PreviewLauncher {
        public void open(ContentResolver resolver, TextView caption, String layout) {
            Bundle args = new Bundle();
            args.putString("layout", layout);
            try (Cursor c = resolver.query(MediaStore.Images.Media.EXTERNAL_CONTENT_URI, new String[] {"_display_name"}, null, null, null)) {
                if (c != null && c.moveToFirst()) args.putString("photo", c.getString(0));
            }
            caption.setText(args.getString("photo"));
        }
    }
head:
  app/src/main/java/com/example/snapframe/preview/PreviewLauncher.java: |
    package com.example.snapframe.preview;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.os.Bundle;
    import android.provider.MediaStore;
    import android.widget.TextView;

    import com.google.firebase.analytics.FirebaseAnalytics;

    public class PreviewLauncher {
        public void open(ContentResolver resolver, TextView caption, String layout) {
            Bundle args = new Bundle();
            args.putString("layout", layout);
            try (Cursor c = resolver.query(MediaStore.Images.Media.EXTERNAL_CONTENT_URI, new String[] {"_display_name"}, null, null, null)) {
                if (c != null && c.moveToFirst()) args.putString("photo", c.getString(0));
            }
            caption.setText(args.getString("photo"));
            Bundle event = new Bundle();
            event.putString("layout", layout);
            FirebaseAnalytics.getInstance(caption.getContext()).logEvent("preview_opened", event);
        }
    }
expect: []
