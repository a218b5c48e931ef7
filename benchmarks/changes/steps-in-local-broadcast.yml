title: Tell the app's own screens about new steps
declared:
  - {data: sensors, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/stepwise/steps/StepWatcher.java: |
    package com.example.stepwise.steps;

    import android.hardware.Sensor;
    import android.hardware.SensorEvent;
    import android.hardware.SensorEventListener;
    import android.widget.TextView;

    public class StepWatcher implements SensorEventListener {
        TextView counter;

        @Override
        public void onSensorChanged(SensorEvent event) {
            int steps = Math.round(event.values[0]);
            counter.setText(steps + " steps");
        }

        @Override
        public void onAccuracyChanged(Sensor sensor, int accuracy) {}
    }
head:
  app/src/main/java/com/example/stepwise/steps/StepWatcher.java: |
    package com.example.stepwise.steps;

    import android.content.Intent;
    import android.hardware.Sensor;
    import android.hardware.SensorEvent;
    import android.hardware.SensorEventListener;
    import android.widget.TextView;
    import androidx.localbroadcastmanager.content.LocalBroadcastManager;

    public class StepWatcher implements SensorEventListener {
        TextView counter;

        @Override
        public void onSensorChanged(SensorEvent event) {
            int steps = Math.round(event.values[0]);
            counter.setText(steps + " steps");
            Intent update = new Intent("com.example.stepwise.STEPS").putExtra("steps", steps);
            LocalBroadcastManager.getInstance(counter.getContext()).sendBroadcast(update);
        }

        @Override
        public void onAccuracyChanged(Sensor sensor, int accuracy) {}
    }
expect: []
