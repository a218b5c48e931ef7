title: Sync heart rate from Health Connect to the training plan
declared: []
base:
  app/src/main/java/com/example/pacecoach/sync/PlanSync.java: |
    package com.example.pacecoach.sync;

    import okhttp3.Callback;
    import okhttp3.MediaType;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.RequestBody;

    public class PlanSync {
        private final OkHttpClient http = new OkHttpClient();
        Callback done;

        public void syncGoal(int minutes) {
            put("goal", String.valueOf(minutes));
        }

        private void put(String path, String json) {
            RequestBody body = RequestBody.create(json, MediaType.get("application/json"));
            Request request = new Request.Builder().url("https://pacecoach.example.com/plan/" + path).put(body).build();
            http.newCall(request).enqueue(done);
        }
    }
head:
  app/src/main/java/com/example/pacecoach/sync/PlanSync.java: |
    package com.example.pacecoach.sync;

    import android.health.connect.HealthConnectManager;
    import android.health.connect.ReadRecordsRequestUsingFilters;
    import android.health.connect.datatypes.HeartRateRecord;

    import okhttp3.Callback;
    import okhttp3.MediaType;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.RequestBody;
    import org.json.JSONArray;

    import java.util.concurrent.Executor;

    public class PlanSync {
        private final OkHttpClient http = new OkHttpClient();
        Callback done;

        public void syncGoal(int minutes) {
            put("goal", String.valueOf(minutes));
        }

        public void syncPulse(HealthConnectManager health, Executor executor) {
            ReadRecordsRequestUsingFilters<HeartRateRecord> query = new ReadRecordsRequestUsingFilters.Builder<>(HeartRateRecord.class).build();
            health.readRecords(query, executor, response -> {
                JSONArray beats = new JSONArray();
                for (HeartRateRecord record : response.getRecords()) {
                    for (HeartRateRecord.HeartRateSample sample : record.getSamples()) beats.put(sample.getBeatsPerMinute());
                }
                put("pulse", beats.toString());
            });
        }

        private void put(String path, String json) {
            RequestBody body = RequestBody.create(json, MediaType.get("application/json"));
            Request request = new Request.Builder().url("https://pacecoach.example.com/plan/" + path).put(body).build();
            http.newCall(request).enqueue(done);
        }
    }
expect:
  - data: sensors
    practice: collecting
    purpose: functionality
    at: http.newCall(request).enqueue(done)
