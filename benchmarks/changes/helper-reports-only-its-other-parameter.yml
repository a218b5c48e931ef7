title: Track which tab of the shelf was drawn
declared:
  - {data: installed_apps, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/appshelf/shelf/Shelf.java: |
    package com.example.appshelf.shelf;

    import android.content.pm.PackageInfo;
    import android.content.pm.PackageManager;
    import android.widget.TextView;

    import java.util.ArrayList;
    import java.util.List;

    public class Shelf {
        private final ShelfView view = new ShelfView();

        public void open(PackageManager pm, TextView target) {
            List<String> names = new ArrayList<>();
            for (PackageInfo info : pm.getInstalledPackages(0)) names.add(info.packageName);
            view.draw(target, "all", names);
        }
    }
  app/src/main/java/com/example/appshelf/shelf/ShelfView.java: |
    package com.example.appshelf.shelf;

    import android.text.TextUtils;
    import android.widget.TextView;

    import java.util.List;

    public class ShelfView {
        void draw(TextView target, String tab, List<String> names) {
            target.setText(TextUtils.join("\n", names));
        }
    }
head:
  app/src/main/java/com/example/appshelf/shelf/ShelfView.java: |
    package com.example.appshelf.shelf;

    import android.text.TextUtils;
    import android.widget.TextView;

    import com.segment.analytics.Analytics;
    import com.segment.analytics.Properties;

    import java.util.List;

    public class ShelfView {
        void draw(TextView target, String tab, List<String> names) {
            target.setText(TextUtils.join("\n", names));
            Analytics.with(target.getContext()).track("Shelf Drawn", new Properties().putValue("tab", tab));
        }
    }
expect: []
