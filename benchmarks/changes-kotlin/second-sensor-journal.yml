title: Journal air pressure as well as ambient light
declared:
  - {data: sensors, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/org/example/greenhouse/journal/LightJournal.kt: |
    package org.example.greenhouse.journal

    import android.database.sqlite.SQLiteDatabase
    import android.hardware.Sensor
    import android.hardware.SensorEvent
    import android.hardware.SensorEventListener
    import android.hardware.SensorManager
    import androidx.core.content.contentValuesOf

    class LightJournal(private val db: SQLiteDatabase, manager: SensorManager) : SensorEventListener {
        init {
            manager.registerListener(this, manager.getDefaultSensor(Sensor.TYPE_LIGHT), 60_000_000)
        }

        override fun onSensorChanged(event: SensorEvent) {
            db.insert("light", null, contentValuesOf("lux" to event.values[0]))
        }

        override fun onAccuracyChanged(sensor: Sensor?, accuracy: Int) = Unit
    }
head:
  app/src/main/java/org/example/greenhouse/journal/PressureJournal.kt: |
    package org.example.greenhouse.journal

    import android.content.SharedPreferences
    import android.hardware.Sensor
    import android.hardware.SensorEvent
    import android.hardware.SensorEventListener
    import android.hardware.SensorManager
    import androidx.core.content.edit

    class PressureJournal(private val latest: SharedPreferences, manager: SensorManager) : SensorEventListener {
        init {
            manager.registerListener(this, manager.getDefaultSensor(Sensor.TYPE_PRESSURE), 60_000_000)
        }

        override fun onSensorChanged(event: SensorEvent) = keep(event.values.first())

        private fun keep(hectopascals: Float) = latest.edit { putFloat("pressure_hpa", hectopascals) }

        override fun onAccuracyChanged(sensor: Sensor?, accuracy: Int) = Unit
    }
expect: []
