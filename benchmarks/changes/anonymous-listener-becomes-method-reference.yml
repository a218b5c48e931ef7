title: Move saving the walk's start into its own class
declared:
  - {data: location, practices: [collecting], purposes: [functionality], destinations: [storage]}
base:
  app/src/main/java/com/example/doglog/walk/WalkStart.java: |
    package com.example.doglog.walk;

    import android.content.SharedPreferences;
    import android.location.Location;

    import com.google.android.gms.location.FusedLocationProviderClient;
    import com.google.android.gms.tasks.OnSuccessListener;

    public class WalkStart {
        public void mark(FusedLocationProviderClient fused, SharedPreferences prefs) {
            fused.getLastLocation().addOnSuccessListener(new OnSuccessListener<Location>() {
                @Override
                public void onSuccess(Location fix) {
                    if (fix == null) return;
                    prefs.edit().putString("walk_start", fix.getLatitude() + "," + fix.getLongitude()).apply();
                }
            });
        }
    }
head:
  app/src/main/java/com/example/doglog/walk/WalkStart.java: |
    package com.example.doglog.walk;

    import android.content.SharedPreferences;

    import com.google.android.gms.location.FusedLocationProviderClient;

    public class WalkStart {
        public void mark(FusedLocationProviderClient fused, SharedPreferences prefs) {
            fused.getLastLocation().addOnSuccessListener(new WalkStore(prefs)::saveStart);
        }
    }
  app/src/main/java/com/example/doglog/walk/WalkStore.java: |
    package com.example.doglog.walk;

    import android.content.SharedPreferences;
    import android.location.Location;

    class WalkStore {
        private final SharedPreferences prefs;

        WalkStore(SharedPreferences prefs) {
            this.prefs = prefs;
        }

        void saveStart(Location start) {
            if (start == null) return;
            SharedPreferences.Editor editor = prefs.edit();
            editor.putString("walk_start", start.getLatitude() + "," + start.getLongitude());
            editor.apply();
        }
    }
expect: []
