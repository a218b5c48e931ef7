title: Target the launcher's banner by installed apps
declared:
  - {data: installed_apps, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/homegrid/drawer/AppDrawer.java: |
    package com.example.homegrid.drawer;

    import android.content.pm.ApplicationInfo;
    import android.content.pm.PackageManager;
    import android.widget.ArrayAdapter;

    import com.google.android.gms.ads.admanager.AdManagerAdRequest;
    import com.google.android.gms.ads.admanager.AdManagerAdView;

    import java.util.List;

    public class AppDrawer {
        public void fill(PackageManager pm, ArrayAdapter<String> grid, AdManagerAdView banner) {
            List<ApplicationInfo> apps = pm.getInstalledApplications(0);
            for (ApplicationInfo app : apps) grid.add(app.packageName);
            AdManagerAdRequest.Builder request = new AdManagerAdRequest.Builder();
            banner.loadAd(request.build());
        }
    }
head:
  app/src/main/java/com/example/homegrid/drawer/AppDrawer.java: |
    package com.example.homegrid.drawer;

    import android.content.pm.ApplicationInfo;
    import android.content.pm.PackageManager;
    import android.widget.ArrayAdapter;

    import com.google.android.gms.ads.admanager.AdManagerAdRequest;
    import com.google.android.gms.ads.admanager.AdManagerAdView;

    import java.util.ArrayList;
    import java.util.List;

    public class AppDrawer {
        public void fill(PackageManager pm, ArrayAdapter<String> grid, AdManagerAdView banner) {
            List<ApplicationInfo> apps = pm.getInstalledApplications(0);
            for (ApplicationInfo app : apps) grid.add(app.packageName);
            AdManagerAdRequest.Builder request = new AdManagerAdRequest.Builder();
            List<String> tags = new ArrayList<>();
            apps.forEach(app -> tags.add(app.packageName));
            request.addCustomTargeting("interests", tags);
            banner.loadAd(request.build());
        }
    }
expect:
  - data: installed_apps
    practice: sharing
    purpose: advertisement
    at: request.addCustomTargeting("interests", tags)
