title: Retire our forecast proxy and call the provider directly
declared:
  - {data: location, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/sunwatch/config/Endpoints.java: |
    package com.example.sunwatch.config;

    public final class Endpoints {
        public static final String FORECAST = "https://api.sunwatch.example.com/forecast";
        public static final String HELP = "https://sunwatch.example.com/help";
    }
  app/src/main/java/com/example/sunwatch/forecast/ForecastLoader.java: |
    package com.example.sunwatch.forecast;

    import android.location.Location;
    import android.location.LocationManager;

    import com.example.sunwatch.config.Endpoints;
    import okhttp3.Callback;
    import okhttp3.HttpUrl;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;

    public class ForecastLoader {
        private final OkHttpClient http = new OkHttpClient();

        public void load(LocationManager manager, String key, Callback callback) {
            Location here = manager.getLastKnownLocation(LocationManager.NETWORK_PROVIDER);
            if (here == null) return;
            HttpUrl url = HttpUrl.get(Endpoints.FORECAST).newBuilder()
                    .addQueryParameter("lat", String.valueOf(here.getLatitude()))
                    .addQueryParameter("lon", String.valueOf(here.getLongitude()))
                    .addQueryParameter("appid", key)
                    .build();
            Request request = new Request.Builder().url(url).build();
            http.newCall(request).enqueue(callback);
        }
    }
head:
  app/src/main/java/com/example/sunwatch/config/Endpoints.java: |
    package com.example.sunwatch.config;

    public final class Endpoints {
        public static final String FORECAST = "https://api.openweathermap.org/data/2.5/forecast";
        public static final String HELP = "https://sunwatch.example.com/help";
    }
expect:
  - data: location
    practice: sharing
    purpose: functionality
    at: http.newCall(request).enqueue(callback)
