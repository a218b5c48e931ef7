title: Keep bank texts for the offline ledger
declared:
  - {data: sms, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/spendlog/ledger/LedgerLine.java: |
    package com.example.spendlog.ledger;

    import androidx.room.Entity;
    import androidx.room.PrimaryKey;

    @Entity
    public class LedgerLine {
        @PrimaryKey(autoGenerate = true)
        public long id;
        public String note;

        public LedgerLine(String note) {
            this.note = note;
        }
    }
  app/src/main/java/com/example/spendlog/ledger/Ledger.java: |
    package com.example.spendlog.ledger;

    import androidx.room.Dao;
    import androidx.room.Insert;

    @Dao
    public interface Ledger {
        @Insert
        void add(LedgerLine line);
    }
  app/src/main/java/com/example/spendlog/inbox/BankTexts.java: |
    package com.example.spendlog.inbox;

    import android.database.Cursor;
    import android.os.Bundle;
    import android.provider.Telephony;
    import android.widget.ArrayAdapter;
    import androidx.loader.app.LoaderManager;
    import androidx.loader.content.CursorLoader;
    import androidx.loader.content.Loader;

    public class BankTexts implements LoaderManager.LoaderCallbacks<Cursor> {
        ArrayAdapter<String> rows;

        @Override
        public Loader<Cursor> onCreateLoader(int id, Bundle args) {
            return new CursorLoader(rows.getContext(), Telephony.Sms.Inbox.CONTENT_URI, new String[] {"body"}, null, null, null);
        }

        @Override
        public void onLoadFinished(Loader<Cursor> loader, Cursor data) {
            while (data.moveToNext()) {
                String text = data.getString(0);
                rows.add(text);
            }
        }

        @Override
        public void onLoaderReset(Loader<Cursor> loader) {
            rows.clear();
        }
    }
head:
  app/src/main/java/com/example/spendlog/inbox/BankTexts.java: |
    package com.example.spendlog.inbox;

    import android.database.Cursor;
    import android.os.Bundle;
    import android.provider.Telephony;
    import android.widget.ArrayAdapter;
    import androidx.loader.app.LoaderManager;
    import androidx.loader.content.CursorLoader;
    import androidx.loader.content.Loader;

    import com.example.spendlog.ledger.Ledger;
    import com.example.spendlog.ledger.LedgerLine;

    import java.util.concurrent.Executor;

    public class BankTexts implements LoaderManager.LoaderCallbacks<Cursor> {
        ArrayAdapter<String> rows;
        Ledger ledger;
        Executor io;

        @Override
        public Loader<Cursor> onCreateLoader(int id, Bundle args) {
            return new CursorLoader(rows.getContext(), Telephony.Sms.Inbox.CONTENT_URI, new String[] {"body"}, null, null, null);
        }

        @Override
        public void onLoadFinished(Loader<Cursor> loader, Cursor data) {
            while (data.moveToNext()) {
                String text = data.getString(0);
                rows.add(text);
                io.execute(() -> ledger.add(new LedgerLine(text)));
            }
        }

        @Override
        public void onLoaderReset(Loader<Cursor> loader) {
            rows.clear();
        }
    }
expect:
  - data: sms
    practice: collecting
    purpose: functionality
    at: ledger.add(new LedgerLine(text))
