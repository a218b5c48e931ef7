title: Attribute first orders to install campaigns
declared: []
base:
  app/src/main/java/com/example/mealkit/attribution/InstallAttribution.java: |
    package com.example.mealkit.attribution;

    import android.content.Context;

    import com.adjust.sdk.Adjust;
    import com.adjust.sdk.AdjustEvent;

    public class InstallAttribution {
        public void firstOrder(Context context) {
            AdjustEvent event = new AdjustEvent("k3x9qa");
            Adjust.trackEvent(event);
        }
    }
head:
  app/src/main/java/com/example/mealkit/attribution/InstallAttribution.java: |
    package com.example.mealkit.attribution;

    import android.content.Context;

    import com.adjust.sdk.Adjust;
    import com.adjust.sdk.AdjustEvent;
    import com.google.android.gms.appset.AppSet;
    import com.google.android.gms.appset.AppSetIdInfo;
    import com.google.android.gms.tasks.OnSuccessListener;

    public class InstallAttribution {
        public void firstOrder(Context context) {
            AdjustEvent event = new AdjustEvent("k3x9qa");
            AppSet.getClient(context).getAppSetIdInfo().addOnSuccessListener(new OnSuccessListener<AppSetIdInfo>() {
                @Override
                public void onSuccess(AppSetIdInfo info) {
                    event.addPartnerParameter("set", info.getId());
                    Adjust.trackEvent(event);
                }
            });
        }
    }
expect:
  - data: advertising_id
    practice: sharing
    purpose: advertisement
    at: Adjust.trackEvent(event)
