title: Identify listeners by handset
declared: []
base:
  app/src/main/java/com/example/radio/stats/Listening.java: |
    package com.example.radio.stats;

    import android.content.Context;
    import com.mixpanel.android.mpmetrics.MixpanelAPI;

    public class Listening {
        public void begin(Context context, MixpanelAPI mixpanel) {
            mixpanel.track("Listen");
        }
    }
head:
  app/src/main/java/com/example/radio/util/Handset.kt: |
    package com.example.radio.util

    import android.content.Context
    import android.provider.Settings

    fun Context.handsetKey(): String = Settings.Secure.getString(contentResolver, Settings.Secure.ANDROID_ID)
  app/src/main/java/com/example/radio/stats/Listening.java: |
    package com.example.radio.stats;

    import android.content.Context;
    import com.example.radio.util.HandsetKt;
    import com.mixpanel.android.mpmetrics.MixpanelAPI;

    public class Listening {
        public void begin(Context context, MixpanelAPI mixpanel) {
            mixpanel.identify(HandsetKt.handsetKey(context));
            mixpanel.track("Listen");
        }
    }
expect:
  - data: device_id
    practice: sharing
    purpose: analytics
    at: mixpanel.identify(HandsetKt.handsetKey(context))
