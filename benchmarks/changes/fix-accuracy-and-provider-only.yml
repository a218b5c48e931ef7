title: Measure how good the GPS fixes are
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/geocacher/compass/Compass.java: |
    package com.example.geocacher.compass;

    import android.location.Location;
    import android.location.LocationListener;
    import android.widget.TextView;

    public class Compass implements LocationListener {
        TextView position;

        @Override
        public void onLocationChanged(Location fix) {
            position.setText(fix.getLatitude() + ", " + fix.getLongitude());
        }
    }
head:
  app/src/main/java/com/example/geocacher/compass/Compass.java: |
    package com.example.geocacher.compass;

    import android.location.Location;
    import android.location.LocationListener;
    import android.widget.TextView;

    import com.mixpanel.android.mpmetrics.MixpanelAPI;

    import java.util.HashMap;
    import java.util.Map;

    public class Compass implements LocationListener {
        TextView position;
        MixpanelAPI mixpanel;

        @Override
        public void onLocationChanged(Location fix) {
            position.setText(fix.getLatitude() + ", " + fix.getLongitude());
            Map<String, Object> quality = new HashMap<>();
            quality.put("accuracy", fix.getAccuracy());
            quality.put("provider", fix.getProvider());
            mixpanel.trackMap("fix_quality", quality);
        }
    }
expect: []
