title: Export a drawing to the gallery
declared: []
base:
  app/src/main/java/com/example/doodler/export/Exporter.java: |
    package com.example.doodler.export;

    import android.content.Context;
    import android.graphics.Bitmap;

    import java.io.IOException;
    import java.io.OutputStream;

    public class Exporter {
        public void saveDraft(Context context, Bitmap drawing) throws IOException {
            try (OutputStream out = context.openFileOutput("draft.png", Context.MODE_PRIVATE)) {
                drawing.compress(Bitmap.CompressFormat.PNG, 100, out);
            }
        }
    }
head:
  app/src/main/java/com/example/doodler/export/Exporter.java: |
    package com.example.doodler.export;

    import android.content.ContentResolver;
    import android.content.ContentValues;
    import android.content.Context;
    import android.graphics.Bitmap;
    import android.net.Uri;
    import android.provider.MediaStore;

    import java.io.IOException;
    import java.io.OutputStream;

    public class Exporter {
        public void saveDraft(Context context, Bitmap drawing) throws IOException {
            try (OutputStream out = context.openFileOutput("draft.png", Context.MODE_PRIVATE)) {
                drawing.compress(Bitmap.CompressFormat.PNG, 100, out);
            }
        }

        public void export(ContentResolver resolver, Bitmap drawing) throws IOException {
            ContentValues values = new ContentValues();
            values.put(MediaStore.Images.Media.DISPLAY_NAME, "doodle.png");
            values.put(MediaStore.Images.Media.MIME_TYPE, "image/png");
            Uri target = resolver.insert(MediaStore.Images.Media.EXTERNAL_CONTENT_URI, values);
            try (OutputStream out = resolver.openOutputStream(target)) {
                drawing.compress(Bitmap.CompressFormat.PNG, 100, out);
            }
        }
    }
expect: []
