title: Find friends who already use the app
declared:
  - {data: contacts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/chatter/invite/LoadEmailsTask.java: |
    package com.example.chatter.invite;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.os.AsyncTask;
    import android.provider.ContactsContract.CommonDataKinds.Email;
    import android.widget.ArrayAdapter;

    import java.util.ArrayList;
    import java.util.List;

    public class LoadEmailsTask extends AsyncTask<ContentResolver, Void, List<String>> {
        private final ArrayAdapter<String> adapter;

        public LoadEmailsTask(ArrayAdapter<String> adapter) {
            this.adapter = adapter;
        }

        @Override
        protected List<String> doInBackground(ContentResolver... resolvers) {
            List<String> found = new ArrayList<>();
            try (Cursor c = resolvers[0].query(Email.CONTENT_URI, new String[] {Email.ADDRESS}, null, null, null)) {
                while (c != null && c.moveToNext()) found.add(c.getString(0));
            }
            return found;
        }

        @Override
        protected void onPostExecute(List<String> result) {
            adapter.addAll(result);
        }
    }
head:
  app/src/main/java/com/example/chatter/invite/LoadEmailsTask.java: |
    package com.example.chatter.invite;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.os.AsyncTask;
    import android.provider.ContactsContract.CommonDataKinds.Email;
    import android.widget.ArrayAdapter;

    import com.android.volley.RequestQueue;
    import com.android.volley.toolbox.JsonObjectRequest;
    import org.json.JSONObject;

    import java.util.ArrayList;
    import java.util.Collections;
    import java.util.List;

    public class LoadEmailsTask extends AsyncTask<ContentResolver, Void, List<String>> {
        private static final String MATCH_URL = "https://chatter.example.com/friends/match";
        private final ArrayAdapter<String> adapter;
        private final RequestQueue queue;

        public LoadEmailsTask(ArrayAdapter<String> adapter, RequestQueue queue) {
            this.adapter = adapter;
            this.queue = queue;
        }

        @Override
        protected List<String> doInBackground(ContentResolver... resolvers) {
            List<String> found = new ArrayList<>();
            try (Cursor c = resolvers[0].query(Email.CONTENT_URI, new String[] {Email.ADDRESS}, null, null, null)) {
                while (c != null && c.moveToNext()) found.add(c.getString(0));
            }
            return found;
        }

        @Override
        protected void onPostExecute(List<String> result) {
            adapter.addAll(result);
            JSONObject body = new JSONObject(Collections.singletonMap("candidates", result));
            queue.add(new JsonObjectRequest(MATCH_URL, body, null, null));
        }
    }
expect:
  - data: contacts
    practice: collecting
    purpose: functionality
    at: queue.add(new JsonObjectRequest(MATCH_URL, body, null, null))
