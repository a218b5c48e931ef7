title: Let automation apps react to the phone's tilt
declared:
  - {data: sensors, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/tiltpad/tilt/TiltWatcher.java: |
    package com.example.tiltpad.tilt;

    import android.hardware.Sensor;
    import android.hardware.SensorEvent;
    import android.hardware.SensorEventListener;
    import android.hardware.SensorManager;
    import android.widget.TextView;

    public class TiltWatcher implements SensorEventListener {
        private final float[] latest = new float[3];
        TextView gauge;

        public void start(SensorManager sensors) {
            sensors.registerListener(this, sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER), SensorManager.SENSOR_DELAY_UI);
        }

        @Override
        public void onSensorChanged(SensorEvent event) {
            System.arraycopy(event.values, 0, latest, 0, 3);
            gauge.setText(Math.round(event.values[0] * 9) + " degrees");
        }

        @Override
        public void onAccuracyChanged(Sensor sensor, int accuracy) {}
    }
head:
  app/src/main/java/com/example/tiltpad/tilt/TiltWatcher.java: |
    package com.example.tiltpad.tilt;

    import android.content.Context;
    import android.content.Intent;
    import android.hardware.Sensor;
    import android.hardware.SensorEvent;
    import android.hardware.SensorEventListener;
    import android.hardware.SensorManager;
    import android.widget.TextView;

    public class TiltWatcher implements SensorEventListener {
        private final float[] latest = new float[3];
        TextView gauge;

        public void start(SensorManager sensors) {
            sensors.registerListener(this, sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER), SensorManager.SENSOR_DELAY_UI);
        }

        @Override
        public void onSensorChanged(SensorEvent event) {
            System.arraycopy(event.values, 0, latest, 0, 3);
            gauge.setText(Math.round(event.values[0] * 9) + " degrees");
        }

        @Override
        public void onAccuracyChanged(Sensor sensor, int accuracy) {}

        public void publishToOtherApps(Context context) {
            Intent update = new Intent("com.example.tiltpad.action.TILT");
            update.putExtra("axes", latest.clone());
            context.sendBroadcast(update);
        }
    }
expect:
  - data: sensors
    practice: sharing
    purpose: functionality
    at: context.sendBroadcast(update)
