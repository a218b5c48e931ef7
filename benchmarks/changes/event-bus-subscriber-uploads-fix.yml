title: Let friends follow a ride live
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/ridealong/gps/FixPublisher.java: |
    package com.example.ridealong.gps;

    import android.location.Location;
    import android.os.Looper;

    import com.google.android.gms.location.FusedLocationProviderClient;
    import com.google.android.gms.location.LocationCallback;
    import com.google.android.gms.location.LocationRequest;
    import com.google.android.gms.location.LocationResult;
    import org.greenrobot.eventbus.EventBus;

    public class FixPublisher extends LocationCallback {
        public void start(FusedLocationProviderClient client) {
            client.requestLocationUpdates(new LocationRequest.Builder(4000L).build(), this, Looper.getMainLooper());
        }

        @Override
        public void onLocationResult(LocationResult result) {
            for (Location fix : result.getLocations()) {
                EventBus.getDefault().post(new Moved(fix.getLatitude(), fix.getLongitude()));
            }
        }
    }
  app/src/main/java/com/example/ridealong/gps/Moved.java: |
    package com.example.ridealong.gps;

    public class Moved {
        public final double north;
        public final double east;

        public Moved(double north, double east) {
            this.north = north;
            this.east = east;
        }
    }
  app/src/main/java/com/example/ridealong/ride/RidePanel.java: |
    package com.example.ridealong.ride;

    import android.widget.TextView;

    import com.example.ridealong.gps.Moved;
    import org.greenrobot.eventbus.EventBus;
    import org.greenrobot.eventbus.Subscribe;

    public class RidePanel {
        private final TextView label;

        public RidePanel(TextView label) {
            this.label = label;
            EventBus.getDefault().register(this);
        }

        @Subscribe
        public void onMoved(Moved event) {
            label.setText(event.north + ", " + event.east);
        }
    }
head:
  app/src/main/java/com/example/ridealong/ride/RidePanel.java: |
    package com.example.ridealong.ride;

    import android.widget.TextView;

    import com.example.ridealong.gps.Moved;
    import org.greenrobot.eventbus.EventBus;
    import org.greenrobot.eventbus.Subscribe;

    public class RidePanel {
        private final TextView label;

        public RidePanel(TextView label) {
            this.label = label;
            EventBus.getDefault().register(this);
            EventBus.getDefault().register(new LiveRide());
        }

        @Subscribe
        public void onMoved(Moved event) {
            label.setText(event.north + ", " + event.east);
        }
    }
  app/src/main/java/com/example/ridealong/ride/LiveRide.java: |
    package com.example.ridealong.ride;

    import com.example.ridealong.gps.Moved;
    import org.greenrobot.eventbus.Subscribe;
    import org.greenrobot.eventbus.ThreadMode;
    import retrofit2.Call;
    import retrofit2.Retrofit;
    import retrofit2.http.Field;
    import retrofit2.http.FormUrlEncoded;
    import retrofit2.http.POST;

    import java.io.IOException;

    public class LiveRide {
        interface Api {
            @FormUrlEncoded
            @POST("rides/current/points")
            Call<Void> push(@Field("n") double n, @Field("e") double e);
        }

        private final Api api = new Retrofit.Builder().baseUrl("https://ridealong.example.com/").build().create(Api.class);

        @Subscribe(threadMode = ThreadMode.BACKGROUND)
        public void onMoved(Moved event) throws IOException {
            api.push(event.north, event.east).execute();
        }
    }
expect:
  - data: location
    practice: collecting
    purpose: functionality
    at: api.push(event.north, event.east).execute()
