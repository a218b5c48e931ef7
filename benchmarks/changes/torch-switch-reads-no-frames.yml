title: Add a torch and count its use
declared: []
base:
  app/src/main/java/com/example/nightkit/tools/Toolbox.java: |
    package com.example.nightkit.tools;

    import com.google.firebase.analytics.FirebaseAnalytics;

    public class Toolbox {
        FirebaseAnalytics analytics;

        public void opened() {
            analytics.logEvent("toolbox_opened", null);
        }
    }
head:
  app/src/main/java/com/example/nightkit/tools/Toolbox.java: |
    package com.example.nightkit.tools;

    import android.content.Context;
    import android.hardware.camera2.CameraAccessException;
    import android.hardware.camera2.CameraManager;
    import android.os.Bundle;

    import com.google.firebase.analytics.FirebaseAnalytics;

    public class Toolbox {
        FirebaseAnalytics analytics;

        public void opened() {
            analytics.logEvent("toolbox_opened", null);
        }

        public void torch(Context context, boolean on) throws CameraAccessException {
            CameraManager cameras = context.getSystemService(CameraManager.class);
            cameras.setTorchMode(cameras.getCameraIdList()[0], on);
            Bundle params = new Bundle();
            params.putBoolean("on", on);
            analytics.logEvent("torch", params);
        }
    }
expect: []
