title: Show the forecast for the hiker's position
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/trailhead/position/PositionModel.java: |
    package com.example.trailhead.position;

    import android.location.LocationManager;
    import androidx.lifecycle.LiveData;
    import androidx.lifecycle.MutableLiveData;

    public class PositionModel {
        private final MutableLiveData<double[]> position = new MutableLiveData<>();

        public void start(LocationManager manager) {
            manager.requestLocationUpdates(LocationManager.GPS_PROVIDER, 60000L, 500f, fix -> {
                position.postValue(new double[] {fix.getLatitude(), fix.getLongitude()});
            });
        }

        public LiveData<double[]> position() {
            return position;
        }
    }
  app/src/main/java/com/example/trailhead/home/HomeCards.java: |
    package com.example.trailhead.home;

    import android.widget.TextView;
    import androidx.lifecycle.LifecycleOwner;

    import com.example.trailhead.position.PositionModel;

    public class HomeCards {
        public void bind(LifecycleOwner owner, PositionModel model, TextView label) {
            model.position().observe(owner, p -> label.setText(p[0] + ", " + p[1]));
        }
    }
head:
  app/src/main/java/com/example/trailhead/home/HomeCards.java: |
    package com.example.trailhead.home;

    import android.widget.TextView;
    import androidx.lifecycle.LifecycleOwner;

    import com.example.trailhead.position.PositionModel;
    import okhttp3.Callback;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;

    public class HomeCards {
        private final OkHttpClient http = new OkHttpClient();

        public void bind(LifecycleOwner owner, PositionModel model, TextView label, Callback onForecast) {
            model.position().observe(owner, p -> label.setText(p[0] + ", " + p[1]));
            model.position().observe(owner, p -> {
                String url = "https://api.open-meteo.com/v1/forecast?latitude=" + p[0] + "&longitude=" + p[1];
                http.newCall(new Request.Builder().url(url).build()).enqueue(onForecast);
            });
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: functionality
    at: http.newCall(new Request.Builder().url(url).build()).enqueue(onForecast)
