title: Count returning players in Flurry
declared: []
base:
  app/src/main/java/com/example/wordhop/stats/UsageStatistics.java: |
    package com.example.wordhop.stats;

    import android.content.Context;

    import com.flurry.android.FlurryAgent;

    public class UsageStatistics {
        public void start(Context context, String key) {
            new FlurryAgent.Builder().build(context, key);
        }
    }
head:
  app/src/main/java/com/example/wordhop/stats/UsageStatistics.java: |
    package com.example.wordhop.stats;

    import android.content.Context;

    import com.flurry.android.FlurryAgent;
    import com.google.firebase.iid.FirebaseInstanceId;

    public class UsageStatistics {
        public void start(Context context, String key) {
            new FlurryAgent.Builder().build(context, key);
            FirebaseInstanceId.getInstance().getInstanceId()
                    .continueWith(task -> task.getResult().getId())
                    .addOnSuccessListener(FlurryAgent::setUserId);
        }
    }
expect:
  - data: device_id
    practice: sharing
    purpose: analytics
    at: FlurryAgent::setUserId
