title: Convert the beacon to Kotlin
declared:
  - {data: location, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/fleet/Beacon.java: |
    package com.example.fleet;

    import android.location.Location;
    import android.location.LocationListener;
    import okhttp3.Callback;
    import okhttp3.FormBody;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;

    public class Beacon implements LocationListener {
        private final OkHttpClient http = new OkHttpClient();
        private final Callback retry;

        public Beacon(Callback retry) {
            this.retry = retry;
        }

        @Override
        public void onLocationChanged(Location location) {
            FormBody body = new FormBody.Builder().add("at", location.getLatitude() + "," + location.getLongitude()).build();
            http.newCall(new Request.Builder().url("https://fleet.example.com/track").post(body).build()).enqueue(retry);
        }
    }
head:
  app/src/main/java/com/example/fleet/Beacon.kt: |
    package com.example.fleet

    import android.location.Location
    import android.location.LocationListener
    import okhttp3.Callback
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class Beacon(private val retry: Callback) : LocationListener {
        private val http = OkHttpClient()

        override fun onLocationChanged(location: Location) = with(location) {
            val body = FormBody.Builder().add("at", "$latitude,$longitude").build()
            http.newCall(Request.Builder().url("https://fleet.example.com/track").post(body).build()).enqueue(retry)
        }
    }
  app/src/main/java/com/example/fleet/Beacon.java: null
expect: []
