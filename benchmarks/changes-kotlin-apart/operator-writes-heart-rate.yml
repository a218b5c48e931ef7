title: Journal the pulse during a workout
declared:
  - {data: sensors, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/pulse/Journal.kt: |
    package com.example.pulse

    import java.io.File

    class Journal(private val file: File) {
        operator fun plusAssign(line: String) = file.appendText("$line\n")
    }
  app/src/main/java/com/example/pulse/Workout.kt: |
    package com.example.pulse

    import android.hardware.Sensor
    import android.hardware.SensorEvent
    import android.hardware.SensorEventListener
    import android.hardware.SensorManager
    import android.widget.TextView
    import kotlin.math.roundToInt

    class Workout(private val dial: TextView, private val journal: Journal) : SensorEventListener {
        fun start(manager: SensorManager) {
            journal += "started"
            manager.registerListener(this, manager.getDefaultSensor(Sensor.TYPE_HEART_RATE), 1_000_000)
        }

        override fun onSensorChanged(event: SensorEvent) {
            dial.text = "${event.values[0].roundToInt()} bpm"
        }

        override fun onAccuracyChanged(sensor: Sensor?, accuracy: Int) {}
    }
head:
  app/src/main/java/com/example/pulse/Workout.kt: |
    package com.example.pulse

    import android.hardware.Sensor
    import android.hardware.SensorEvent
    import android.hardware.SensorEventListener
    import android.hardware.SensorManager
    import android.widget.TextView
    import kotlin.math.roundToInt

    class Workout(private val dial: TextView, private val journal: Journal) : SensorEventListener {
        fun start(manager: SensorManager) {
            journal += "started"
            manager.registerListener(this, manager.getDefaultSensor(Sensor.TYPE_HEART_RATE), 1_000_000)
        }

        override fun onSensorChanged(event: SensorEvent) {
            dial.text = "${event.values[0].roundToInt()} bpm"
            journal += "${event.timestamp},${event.values[0]}"
        }

        override fun onAccuracyChanged(sensor: Sensor?, accuracy: Int) {}
    }
expect:
  - data: sensors
    practice: collecting
    purpose: functionality
    at: file.appendText("$line\n")
