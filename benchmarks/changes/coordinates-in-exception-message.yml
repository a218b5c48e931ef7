title: Say which position fell outside the service area
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/scootzone/zone/ZoneCheck.java: |
    package com.example.scootzone.zone;

    import android.location.Location;
    import android.location.LocationManager;
    import android.widget.TextView;

    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public class ZoneCheck {
        public void refresh(LocationManager manager, TextView banner) {
            Location fix = manager.getLastKnownLocation(LocationManager.GPS_PROVIDER);
            if (fix == null) return;
            try {
                if (fix.getLatitude() < 52.3 || fix.getLatitude() > 52.7) {
                    throw new IllegalStateException("Outside the service area");
                }
                banner.setText("Ready to ride");
            } catch (IllegalStateException e) {
                banner.setText("No scooters here yet");
                FirebaseCrashlytics.getInstance().recordException(e);
            }
        }
    }
head:
  app/src/main/java/com/example/scootzone/zone/ZoneCheck.java: |
    package com.example.scootzone.zone;

    import android.location.Location;
    import android.location.LocationManager;
    import android.widget.TextView;

    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public class ZoneCheck {
        public void refresh(LocationManager manager, TextView banner) {
            Location fix = manager.getLastKnownLocation(LocationManager.GPS_PROVIDER);
            if (fix == null) return;
            try {
                if (fix.getLatitude() < 52.3 || fix.getLatitude() > 52.7) {
                    throw new IllegalStateException("Outside the service area: " + fix.getLatitude() + "," + fix.getLongitude());
                }
                banner.setText("Ready to ride");
            } catch (IllegalStateException e) {
                banner.setText("No scooters here yet");
                FirebaseCrashlytics.getInstance().recordException(e);
            }
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: analytics
    at: FirebaseCrashlytics.getInstance().recordException(e)
