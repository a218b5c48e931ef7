title: Record where people open the cafe list
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/cafefinder/list/CafeListHeader.java: |
    package com.example.cafefinder.list;

    import android.widget.TextView;

    import com.google.android.gms.location.FusedLocationProviderClient;

    public class CafeListHeader {
        private final FusedLocationProviderClient fused;

        public CafeListHeader(FusedLocationProviderClient fused) {
            this.fused = fused;
        }

        public void bind(TextView label) {
            fused.getLastLocation().addOnSuccessListener(fix -> {
                if (fix != null) label.setText("Cafes near " + fix.getLatitude() + ", " + fix.getLongitude());
            });
        }
    }
head:
  app/src/main/java/com/example/cafefinder/list/CafeListHeader.java: |
    package com.example.cafefinder.list;

    import android.widget.TextView;

    import com.google.android.gms.location.FusedLocationProviderClient;
    import com.google.android.gms.location.Priority;
    import com.mixpanel.android.mpmetrics.MixpanelAPI;

    import java.util.HashMap;
    import java.util.Map;

    public class CafeListHeader {
        private final FusedLocationProviderClient fused;
        private final MixpanelAPI mixpanel;

        public CafeListHeader(FusedLocationProviderClient fused, MixpanelAPI mixpanel) {
            this.fused = fused;
            this.mixpanel = mixpanel;
        }

        public void bind(TextView label) {
            fused.getLastLocation().addOnSuccessListener(fix -> {
                if (fix != null) label.setText("Cafes near " + fix.getLatitude() + ", " + fix.getLongitude());
            });
            fused.getCurrentLocation(Priority.PRIORITY_LOW_POWER, null)
                    .continueWith(task -> task.getResult().getLatitude() + "," + task.getResult().getLongitude())
                    .addOnSuccessListener(this::opened);
        }

        private void opened(String origin) {
            Map<String, Object> props = new HashMap<>();
            props.put("origin", origin);
            mixpanel.trackMap("cafe_list_opened", props);
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: analytics
    at: mixpanel.trackMap("cafe_list_opened", props)
