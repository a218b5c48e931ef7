title: Replace the calendar backup's AsyncTask with Rx
declared:
  - {data: calendar, practices: [collecting], purposes: [functionality], destinations: [storage]}
base:
  app/src/main/java/com/example/agendabak/backup/CalendarBackup.java: |
    package com.example.agendabak.backup;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.os.AsyncTask;
    import android.provider.CalendarContract;
    import android.util.Log;

    import java.io.File;
    import java.io.FileWriter;
    import java.io.IOException;
    import java.io.Writer;

    public class CalendarBackup {
        public void run(ContentResolver resolver, File target) {
            AsyncTask.execute(() -> {
                try (Cursor c = resolver.query(CalendarContract.Events.CONTENT_URI, new String[] {"title"}, null, null, null); Writer out = new FileWriter(target)) {
                    while (c != null && c.moveToNext()) out.write(c.getString(0) + "\n");
                } catch (IOException e) {
                    Log.w("Backup", "Backup failed");
                }
            });
        }
    }
head:
  app/src/main/java/com/example/agendabak/backup/CalendarBackup.java: |
    package com.example.agendabak.backup;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.provider.CalendarContract;
    import android.util.Log;

    import io.reactivex.rxjava3.core.Single;
    import io.reactivex.rxjava3.disposables.Disposable;
    import io.reactivex.rxjava3.schedulers.Schedulers;

    import java.io.File;
    import java.io.FileWriter;
    import java.io.IOException;
    import java.io.Writer;
    import java.util.ArrayList;
    import java.util.List;

    public class CalendarBackup {
        public Disposable run(ContentResolver resolver, File target) {
            return Single.fromCallable(() -> titles(resolver))
                    .subscribeOn(Schedulers.io())
                    .doOnSuccess(titles -> save(titles, target))
                    .subscribe(titles -> Log.i("Backup", "Backup done"), e -> Log.w("Backup", "Backup failed"));
        }

        private List<String> titles(ContentResolver resolver) {
            List<String> titles = new ArrayList<>();
            try (Cursor c = resolver.query(CalendarContract.Events.CONTENT_URI, new String[] {"title"}, null, null, null)) {
                while (c != null && c.moveToNext()) titles.add(c.getString(0));
            }
            return titles;
        }

        private void save(List<String> titles, File target) throws IOException {
            try (Writer out = new FileWriter(target)) {
                for (String title : titles) out.write(title + "\n");
            }
        }
    }
expect: []
