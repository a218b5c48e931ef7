title: Read menus with a cloud OCR service
declared:
  - {data: camera, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/menulens/scan/MenuScanner.java: |
    package com.example.menulens.scan;

    import android.graphics.Bitmap;
    import android.widget.ImageView;
    import androidx.camera.core.ImageAnalysis;

    import java.util.concurrent.Executor;

    public class MenuScanner {
        ImageView preview;

        public void attach(ImageAnalysis analysis, Executor executor) {
            analysis.setAnalyzer(executor, frame -> {
                Bitmap picture = frame.toBitmap();
                preview.post(() -> preview.setImageBitmap(picture));
                frame.close();
            });
        }
    }
head:
  app/src/main/java/com/example/menulens/scan/MenuScanner.java: |
    package com.example.menulens.scan;

    import android.graphics.Bitmap;
    import android.widget.ImageView;
    import androidx.camera.core.ImageAnalysis;

    import okhttp3.Callback;
    import okhttp3.MediaType;
    import okhttp3.MultipartBody;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.RequestBody;

    import java.io.ByteArrayOutputStream;
    import java.util.concurrent.Executor;

    public class MenuScanner {
        ImageView preview;
        OkHttpClient http;
        Callback onText;

        public void attach(ImageAnalysis analysis, Executor executor) {
            analysis.setAnalyzer(executor, frame -> {
                Bitmap picture = frame.toBitmap();
                preview.post(() -> preview.setImageBitmap(picture));
                recognise(picture);
                frame.close();
            });
        }

        private void recognise(Bitmap picture) {
            ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
            picture.compress(Bitmap.CompressFormat.JPEG, 80, jpeg);
            RequestBody body = new MultipartBody.Builder()
                    .setType(MultipartBody.FORM)
                    .addFormDataPart("file", "menu.jpg", RequestBody.create(jpeg.toByteArray(), MediaType.get("image/jpeg")))
                    .build();
            Request request = new Request.Builder().url("https://api.ocr.space/parse/image").post(body).build();
            http.newCall(request).enqueue(onText);
        }
    }
expect:
  - data: camera
    practice: sharing
    purpose: functionality
    at: http.newCall(request).enqueue(onText)
