title: Give InMobi the driver's position for local ads
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  settings.gradle: |
    include ':app', ':core', ':ads'
  core/src/main/java/com/example/fuelwise/core/FixStore.java: |
    package com.example.fuelwise.core;

    import android.location.Location;

    public class FixStore {
        private Location latest;

        public void setLatest(Location value) {
            latest = value;
        }

        public Location getLatest() {
            return latest;
        }
    }
  core/src/main/java/com/example/fuelwise/core/Session.java: |
    package com.example.fuelwise.core;

    import android.location.Location;

    public class Session {
        private final FixStore store = new FixStore();

        public void update(Location value) {
            store.setLatest(value);
        }

        public Location whereabouts() {
            return store.getLatest();
        }
    }
  core/src/main/java/com/example/fuelwise/core/AppEnv.java: |
    package com.example.fuelwise.core;

    import android.location.Location;

    public class AppEnv {
        private final Session session;

        public AppEnv(Session session) {
            this.session = session;
        }

        public Location origin() {
            return session.whereabouts();
        }
    }
  app/src/main/java/com/example/fuelwise/stations/StationFinder.java: |
    package com.example.fuelwise.stations;

    import android.location.Location;
    import android.location.LocationManager;
    import android.widget.TextView;

    import com.example.fuelwise.core.Session;

    public class StationFinder {
        public void refresh(LocationManager manager, Session session, TextView header) {
            Location fix = manager.getLastKnownLocation(LocationManager.PASSIVE_PROVIDER);
            if (fix == null) return;
            session.update(fix);
            header.setText("Stations near " + fix.getLatitude() + ", " + fix.getLongitude());
        }
    }
  ads/src/main/java/com/example/fuelwise/ads/BannerSlot.java: |
    package com.example.fuelwise.ads;

    import com.example.fuelwise.core.AppEnv;
    import com.inmobi.ads.InMobiBanner;

    public class BannerSlot {
        public void fill(InMobiBanner banner, AppEnv env) {
            banner.setRefreshInterval(60);
            banner.load();
        }
    }
head:
  ads/src/main/java/com/example/fuelwise/ads/BannerSlot.java: |
    package com.example.fuelwise.ads;

    import com.example.fuelwise.core.AppEnv;
    import com.inmobi.ads.InMobiBanner;
    import com.inmobi.sdk.InMobiSdk;

    public class BannerSlot {
        public void fill(InMobiBanner banner, AppEnv env) {
            InMobiSdk.setLocation(env.origin());
            banner.setRefreshInterval(60);
            banner.load();
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: advertisement
    at: InMobiSdk.setLocation(env.origin())
