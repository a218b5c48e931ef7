title: Track which events the agenda shows
declared:
  - {data: calendar, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/dayglance/agenda/AgendaRepository.java: |
    package com.example.dayglance.agenda;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.provider.CalendarContract;

    import io.reactivex.rxjava3.core.Observable;

    public class AgendaRepository {
        private final ContentResolver resolver;

        public AgendaRepository(ContentResolver resolver) {
            this.resolver = resolver;
        }

        public Observable<String> titles() {
            return Observable.create(emitter -> {
                try (Cursor c = resolver.query(CalendarContract.Events.CONTENT_URI, new String[] {"title"}, null, null, null)) {
                    while (c != null && c.moveToNext()) emitter.onNext(c.getString(0));
                }
                emitter.onComplete();
            });
        }
    }
  app/src/main/java/com/example/dayglance/agenda/AgendaPresenter.java: |
    package com.example.dayglance.agenda;

    import android.widget.ArrayAdapter;

    import io.reactivex.rxjava3.disposables.Disposable;

    public class AgendaPresenter {
        public Disposable attach(AgendaRepository repository, ArrayAdapter<String> rows) {
            return repository.titles()
                    .subscribe(rows::add);
        }
    }
head:
  app/src/main/java/com/example/dayglance/agenda/AgendaPresenter.java: |
    package com.example.dayglance.agenda;

    import android.widget.ArrayAdapter;

    import com.segment.analytics.Analytics;
    import com.segment.analytics.Properties;
    import io.reactivex.rxjava3.disposables.Disposable;

    public class AgendaPresenter {
        public Disposable attach(AgendaRepository repository, ArrayAdapter<String> rows) {
            Analytics analytics = Analytics.with(rows.getContext());
            return repository.titles()
                    .doOnNext(title -> {
                        Properties props = new Properties().putValue("label", title);
                        analytics.track("Agenda Row Shown", props);
                    })
                    .subscribe(rows::add);
        }
    }
expect:
  - data: calendar
    practice: sharing
    purpose: analytics
    at: analytics.track("Agenda Row Shown", props)
