title: Report failures of the position request
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/qiblapoint/direction/DirectionView.java: |
    package com.example.qiblapoint.direction;

    import android.widget.TextView;

    import com.google.android.gms.location.FusedLocationProviderClient;

    public class DirectionView {
        public void refresh(FusedLocationProviderClient fused, TextView label) {
            fused.getLastLocation()
                    .addOnSuccessListener(fix -> {
                        if (fix != null) label.setText("From " + fix.getLatitude() + ", " + fix.getLongitude());
                    });
        }
    }
head:
  app/src/main/java/com/example/qiblapoint/direction/DirectionView.java: |
    package com.example.qiblapoint.direction;

    import android.widget.TextView;

    import com.google.android.gms.location.FusedLocationProviderClient;
    import io.sentry.Sentry;

    public class DirectionView {
        public void refresh(FusedLocationProviderClient fused, TextView label) {
            fused.getLastLocation()
                    .addOnFailureListener(error -> Sentry.captureException(error))
                    .addOnSuccessListener(fix -> {
                        if (fix != null) label.setText("From " + fix.getLatitude() + ", " + fix.getLongitude());
                    });
        }
    }
expect: []
