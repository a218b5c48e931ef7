title: Tie each sign-in session to its device
declared: []
base:
  app/src/main/java/com/example/streambox/net/SessionInterceptor.java: |
    package com.example.streambox.net;

    import android.content.Context;

    import okhttp3.Interceptor;
    import okhttp3.Request;
    import okhttp3.Response;

    import java.io.IOException;

    public class SessionInterceptor implements Interceptor {
        private final String token;

        public SessionInterceptor(Context context, String token) {
            this.token = token;
        }

        @Override
        public Response intercept(Chain chain) throws IOException {
            Request signed = chain.request().newBuilder()
                    .header("Authorization", "Bearer " + token)
                    .build();
            return chain.proceed(signed);
        }
    }
  app/src/main/java/com/example/streambox/net/Backend.java: |
    package com.example.streambox.net;

    import android.content.Context;

    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.Response;

    import java.io.IOException;

    public class Backend {
        public Response signIn(Context context, String token) throws IOException {
            OkHttpClient http = new OkHttpClient.Builder().addInterceptor(new SessionInterceptor(context, token)).build();
            return http.newCall(new Request.Builder().url("https://streambox.example.com/session").build()).execute();
        }
    }
head:
  app/src/main/java/com/example/streambox/net/SessionInterceptor.java: |
    package com.example.streambox.net;

    import android.content.Context;
    import android.provider.Settings;

    import okhttp3.Interceptor;
    import okhttp3.Request;
    import okhttp3.Response;

    import java.io.IOException;

    public class SessionInterceptor implements Interceptor {
        private final String token;
        private final String device;

        public SessionInterceptor(Context context, String token) {
            this.token = token;
            this.device = Settings.Secure.getString(context.getContentResolver(), "android_id");
        }

        @Override
        public Response intercept(Chain chain) throws IOException {
            Request signed = chain.request().newBuilder()
                    .header("Authorization", "Bearer " + token)
                    .header("X-Device", device)
                    .build();
            return chain.proceed(signed);
        }
    }
expect:
  - data: device_id
    practice: collecting
    purpose: functionality
    at: .header("X-Device", device)
