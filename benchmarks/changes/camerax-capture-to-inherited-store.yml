title: Keep mirror snapshots for the outfit diary
declared:
  - {data: camera, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/mirrorly/ui/DiaryActivity.java: |
    package com.example.mirrorly.ui;

    import android.app.Activity;
    import android.graphics.Bitmap;
    import android.util.Log;

    import java.io.IOException;
    import java.io.OutputStream;

    public abstract class DiaryActivity extends Activity {
        protected void keep(Bitmap picture) {
            try (OutputStream out = openFileOutput(System.currentTimeMillis() + ".png", MODE_PRIVATE)) {
                picture.compress(Bitmap.CompressFormat.PNG, 100, out);
            } catch (IOException e) {
                Log.w("Diary", "Could not write the entry");
            }
        }
    }
  app/src/main/java/com/example/mirrorly/ui/MirrorActivity.java: |
    package com.example.mirrorly.ui;

    import android.graphics.Bitmap;
    import android.widget.ImageView;
    import androidx.camera.core.ImageCapture;
    import androidx.camera.core.ImageProxy;

    public class MirrorActivity extends DiaryActivity {
        ImageView frozen;

        void freeze(ImageCapture capture) {
            capture.takePicture(getMainExecutor(), new ImageCapture.OnImageCapturedCallback() {
                @Override
                public void onCaptureSuccess(ImageProxy image) {
                    Bitmap still = image.toBitmap();
                    frozen.setImageBitmap(still);
                    image.close();
                }
            });
        }
    }
head:
  app/src/main/java/com/example/mirrorly/ui/MirrorActivity.java: |
    package com.example.mirrorly.ui;

    import android.graphics.Bitmap;
    import android.widget.ImageView;
    import androidx.camera.core.ImageCapture;
    import androidx.camera.core.ImageProxy;

    public class MirrorActivity extends DiaryActivity {
        ImageView frozen;

        void freeze(ImageCapture capture) {
            capture.takePicture(getMainExecutor(), new ImageCapture.OnImageCapturedCallback() {
                @Override
                public void onCaptureSuccess(ImageProxy image) {
                    Bitmap still = image.toBitmap();
                    frozen.setImageBitmap(still);
                    keep(still);
                    image.close();
                }
            });
        }
    }
expect:
  - data: camera
    practice: collecting
    purpose: functionality
    at: picture.compress(Bitmap.CompressFormat.PNG, 100, out)
