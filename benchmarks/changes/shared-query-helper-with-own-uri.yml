title: Export the recipe list through the shared query helper
declared:
  - {data: calendar, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/mealcal/data/Rows.java: |
    package com.example.mealcal.data;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.net.Uri;

    import java.util.ArrayList;
    import java.util.List;

    public final class Rows {
        public static List<String> titles(ContentResolver resolver, Uri uri) {
            List<String> titles = new ArrayList<>();
            try (Cursor c = resolver.query(uri, new String[] {"title"}, null, null, null)) {
                while (c != null && c.moveToNext()) titles.add(c.getString(0));
            }
            return titles;
        }
    }
  app/src/main/java/com/example/mealcal/week/WeekView.java: |
    package com.example.mealcal.week;

    import android.content.ContentResolver;
    import android.provider.CalendarContract;
    import android.widget.ArrayAdapter;

    import com.example.mealcal.data.Rows;

    public class WeekView {
        public void bind(ContentResolver resolver, ArrayAdapter<String> events) {
            events.addAll(Rows.titles(resolver, CalendarContract.Events.CONTENT_URI));
        }
    }
head:
  app/src/main/java/com/example/mealcal/recipes/RecipeExport.java: |
    package com.example.mealcal.recipes;

    import android.content.ContentResolver;
    import android.net.Uri;

    import com.example.mealcal.data.Rows;

    import java.io.File;
    import java.io.FileWriter;
    import java.io.IOException;
    import java.io.Writer;

    public class RecipeExport {
        private static final Uri CONTENT_URI = Uri.parse("content://com.example.mealcal.provider/recipes");

        public void export(ContentResolver resolver, File target) throws IOException {
            try (Writer out = new FileWriter(target)) {
                out.write(String.join("\n", Rows.titles(resolver, CONTENT_URI)));
            }
        }
    }
expect: []
