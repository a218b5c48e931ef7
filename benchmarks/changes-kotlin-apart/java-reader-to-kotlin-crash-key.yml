title: Attach the last fix to sync failures
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/trail/geo/FixHolder.java: |
    package com.example.trail.geo;

    import android.location.Location;
    import android.location.LocationListener;
    import android.widget.TextView;

    public class FixHolder implements LocationListener {
        private Location latest;

        @Override
        public void onLocationChanged(Location location) {
            latest = location;
        }

        public Location getLatest() {
            return latest;
        }

        public void showDistance(TextView label, Location summit) {
            label.setText(Math.round(latest.distanceTo(summit)) + " m");
        }
    }
  app/src/main/java/com/example/trail/sync/SyncFaults.kt: |
    package com.example.trail.sync

    import com.example.trail.geo.FixHolder
    import com.google.firebase.Firebase
    import com.google.firebase.crashlytics.crashlytics

    class SyncFaults(private val holder: FixHolder) {
        fun failed(error: Throwable) {
            Firebase.crashlytics.recordException(error)
        }
    }
head:
  app/src/main/java/com/example/trail/sync/SyncFaults.kt: |
    package com.example.trail.sync

    import com.example.trail.geo.FixHolder
    import com.google.firebase.Firebase
    import com.google.firebase.crashlytics.crashlytics

    class SyncFaults(private val holder: FixHolder) {
        fun failed(error: Throwable) {
            val lat = holder.latest?.latitude
            Firebase.crashlytics.log("sync failed near $lat")
            Firebase.crashlytics.recordException(error)
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: analytics
    at: Firebase.crashlytics.log("sync failed near $lat")
