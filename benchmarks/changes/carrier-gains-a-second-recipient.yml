title: Send playback stalls to App Center as well
declared:
  - {data: network_state, practices: [sharing], purposes: [analytics], recipients: [Mixpanel]}
base:
  app/src/main/java/com/example/podwave/metrics/Tracker.java: |
    package com.example.podwave.metrics;

    public interface Tracker {
        void track(String name, String detail);
    }
  app/src/main/java/com/example/podwave/metrics/MixpanelTracker.java: |
    package com.example.podwave.metrics;

    import com.mixpanel.android.mpmetrics.MixpanelAPI;

    import java.util.Collections;

    public class MixpanelTracker implements Tracker {
        private final MixpanelAPI mixpanel;

        MixpanelTracker(MixpanelAPI mixpanel) {
            this.mixpanel = mixpanel;
        }

        @Override
        public void track(String name, String detail) {
            mixpanel.trackMap(name, Collections.<String, Object>singletonMap("detail", detail));
        }
    }
  app/src/main/java/com/example/podwave/metrics/StallMetrics.java: |
    package com.example.podwave.metrics;

    import android.telephony.TelephonyManager;

    import com.mixpanel.android.mpmetrics.MixpanelAPI;

    import java.util.ArrayList;
    import java.util.List;

    public class StallMetrics {
        private final List<Tracker> trackers = new ArrayList<>();

        public StallMetrics(MixpanelAPI mixpanel) {
            trackers.add(new MixpanelTracker(mixpanel));
        }

        public void stalled(TelephonyManager telephony) {
            String carrier = telephony.getNetworkOperatorName();
            for (Tracker tracker : trackers) tracker.track("stall", carrier);
        }
    }
head:
  app/src/main/java/com/example/podwave/metrics/AppCenterTracker.java: |
    package com.example.podwave.metrics;

    import com.microsoft.appcenter.analytics.Analytics;

    import java.util.Collections;

    public class AppCenterTracker implements Tracker {
        @Override
        public void track(String name, String detail) {
            Analytics.trackEvent(name, Collections.singletonMap("detail", detail));
        }
    }
  app/src/main/java/com/example/podwave/metrics/StallMetrics.java: |
    package com.example.podwave.metrics;

    import android.telephony.TelephonyManager;

    import com.mixpanel.android.mpmetrics.MixpanelAPI;

    import java.util.ArrayList;
    import java.util.List;

    public class StallMetrics {
        private final List<Tracker> trackers = new ArrayList<>();

        public StallMetrics(MixpanelAPI mixpanel) {
            trackers.add(new MixpanelTracker(mixpanel));
            trackers.add(new AppCenterTracker());
        }

        public void stalled(TelephonyManager telephony) {
            String carrier = telephony.getNetworkOperatorName();
            for (Tracker tracker : trackers) tracker.track("stall", carrier);
        }
    }
expect:
  - data: network_state
    practice: sharing
    purpose: analytics
    at: Analytics.trackEvent(name, Collections.singletonMap("detail", detail))
