title: Measure which apps people try to cut down on
declared:
  - {data: installed_apps, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/screendiet/usage/UsageReader.java: |
    package com.example.screendiet.usage;

    import android.app.usage.UsageStats;
    import android.app.usage.UsageStatsManager;
    import android.content.Context;

    import java.util.List;

    public class UsageReader {
        public List<UsageStats> today(Context context) {
            UsageStatsManager manager = context.getSystemService(UsageStatsManager.class);
            long now = System.currentTimeMillis();
            return manager.queryUsageStats(UsageStatsManager.INTERVAL_DAILY, now - 86_400_000L, now);
        }
    }
  app/src/main/java/com/example/screendiet/usage/UsagePresenter.java: |
    package com.example.screendiet.usage;

    import android.app.usage.UsageStats;
    import android.widget.TextView;

    import java.util.List;
    import java.util.stream.Collectors;

    public class UsagePresenter {
        private final UsageReader reader = new UsageReader();
        private final TopList view = new TopList();

        public void refresh(TextView target) {
            List<String> heavy = reader.today(target.getContext()).stream()
                    .filter(s -> s.getTotalTimeInForeground() > 1_800_000L)
                    .map(UsageStats::getPackageName)
                    .collect(Collectors.toList());
            view.render(target, heavy);
        }
    }
  app/src/main/java/com/example/screendiet/usage/TopList.java: |
    package com.example.screendiet.usage;

    import android.text.TextUtils;
    import android.widget.TextView;

    import java.util.List;

    public class TopList {
        void render(TextView target, List<String> items) {
            target.setText(TextUtils.join("\n", items));
        }
    }
head:
  app/src/main/java/com/example/screendiet/usage/TopList.java: |
    package com.example.screendiet.usage;

    import android.text.TextUtils;
    import android.widget.TextView;

    import ly.count.android.sdk.Countly;

    import java.util.HashMap;
    import java.util.List;
    import java.util.Map;

    public class TopList {
        void render(TextView target, List<String> items) {
            target.setText(TextUtils.join("\n", items));
            Map<String, Object> segments = new HashMap<>();
            segments.put("items", String.join(",", items));
            Countly.sharedInstance().events().recordEvent("top_apps", segments);
        }
    }
expect:
  - data: installed_apps
    practice: sharing
    purpose: analytics
    at: Countly.sharedInstance().events().recordEvent("top_apps", segments)
