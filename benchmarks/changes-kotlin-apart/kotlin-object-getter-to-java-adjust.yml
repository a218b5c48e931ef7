title: Pass the ad id to the attribution partner
declared: []
base:
  app/src/main/java/com/example/merge/growth/CampaignAttribution.java: |
    package com.example.merge.growth;

    import android.content.Context;
    import androidx.annotation.WorkerThread;
    import com.adjust.sdk.Adjust;
    import com.adjust.sdk.AdjustEvent;

    public class CampaignAttribution {
        @WorkerThread
        public void installed(Context context) {
            AdjustEvent event = new AdjustEvent("abc123");
            Adjust.trackEvent(event);
        }
    }
head:
  app/src/main/java/com/example/merge/growth/AdIdentity.kt: |
    package com.example.merge.growth

    import android.content.Context
    import com.google.android.gms.ads.identifier.AdvertisingIdClient

    object AdIdentity {
        var value: String? = null
            private set

        fun refresh(context: Context) {
            value = AdvertisingIdClient.getAdvertisingIdInfo(context).id
        }
    }
  app/src/main/java/com/example/merge/growth/CampaignAttribution.java: |
    package com.example.merge.growth;

    import android.content.Context;
    import androidx.annotation.WorkerThread;
    import com.adjust.sdk.Adjust;
    import com.adjust.sdk.AdjustEvent;

    public class CampaignAttribution {
        @WorkerThread
        public void installed(Context context) {
            AdjustEvent event = new AdjustEvent("abc123");
            AdIdentity.INSTANCE.refresh(context);
            event.addPartnerParameter("ifa", AdIdentity.INSTANCE.getValue());
            Adjust.trackEvent(event);
        }
    }
expect:
  - data: advertising_id
    practice: sharing
    purpose: advertisement
    at: event.addPartnerParameter("ifa", AdIdentity.INSTANCE.getValue())
