title: Split install attribution into a Gradle module
declared:
  - {data: advertising_id, practices: [sharing], purposes: [advertisement]}
base:
  settings.gradle: |
    include ':app'
  app/src/main/java/com/example/fitbite/ads/InstallAttribution.java: |
    package com.example.fitbite.ads;

    import android.content.Context;

    import com.adjust.sdk.Adjust;
    import com.adjust.sdk.AdjustEvent;
    import com.google.android.gms.ads.identifier.AdvertisingIdClient;

    public class InstallAttribution {
        public void reportInstall(Context context) throws Exception {
            AdjustEvent event = new AdjustEvent("p7m2zd");
            event.addPartnerParameter("gaid", AdvertisingIdClient.getAdvertisingIdInfo(context).getId());
            Adjust.trackEvent(event);
        }
    }
head:
  settings.gradle: |
    include ':app', ':attribution'
  attribution/src/main/java/com/example/fitbite/attribution/AdIds.java: |
    package com.example.fitbite.attribution;

    import android.content.Context;

    import com.google.android.gms.ads.identifier.AdvertisingIdClient;

    final class AdIds {
        static String current(Context context) throws Exception {
            return AdvertisingIdClient.getAdvertisingIdInfo(context).getId();
        }
    }
  attribution/src/main/java/com/example/fitbite/attribution/InstallAttribution.java: |
    package com.example.fitbite.attribution;

    import android.content.Context;

    import com.adjust.sdk.Adjust;
    import com.adjust.sdk.AdjustEvent;

    public class InstallAttribution {
        public void reportInstall(Context context) throws Exception {
            String id = AdIds.current(context);
            AdjustEvent install = new AdjustEvent("p7m2zd");
            install.addPartnerParameter("gaid", id);
            Adjust.trackEvent(install);
        }
    }
  app/src/main/java/com/example/fitbite/ads/InstallAttribution.java: null
expect: []
