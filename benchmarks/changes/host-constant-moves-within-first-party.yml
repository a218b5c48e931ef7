title: Pair lockers through the second version of our API
declared:
  - {data: device_id, practices: [collecting], purposes: [functionality], destinations: [server]}
base:
  app/src/main/java/com/example/lockerly/net/Endpoints.java: |
    package com.example.lockerly.net;

    public final class Endpoints {
        public static final String PAIR = "https://lockerly.example.com/v1/pair";
    }
  app/src/main/java/com/example/lockerly/net/Pairing.java: |
    package com.example.lockerly.net;

    import android.content.ContentResolver;
    import android.provider.Settings;

    import okhttp3.Callback;
    import okhttp3.FormBody;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.RequestBody;

    public class Pairing {
        public void pair(ContentResolver resolver, OkHttpClient http, Callback done) {
            String id = Settings.Secure.getString(resolver, Settings.Secure.ANDROID_ID);
            RequestBody form = new FormBody.Builder().add("device", id).build();
            http.newCall(new Request.Builder().url(Endpoints.PAIR).post(form).build()).enqueue(done);
        }
    }
head:
  app/src/main/java/com/example/lockerly/net/Endpoints.java: |
    package com.example.lockerly.net;

    public final class Endpoints {
        public static final String PAIR = "https://api.lockerly.example.com/v2/pair";
    }
expect: []
