title: Roll the dice when the phone is shaken
declared: []
base:
  app/src/main/java/games/example/dicecup/Table.kt: |
    package games.example.dicecup

    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.getValue
    import androidx.compose.runtime.mutableStateOf
    import androidx.compose.runtime.remember
    import androidx.compose.runtime.setValue

    @Composable
    fun Table() {
        var face by remember { mutableStateOf(1) }
        val roll = { face = (1..6).random() }
        Button(onClick = roll) { Text("$face") }
    }
head:
  app/src/main/java/games/example/dicecup/Table.kt: |
    package games.example.dicecup

    import android.hardware.Sensor
    import android.hardware.SensorEvent
    import android.hardware.SensorEventListener
    import android.hardware.SensorManager
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.DisposableEffect
    import androidx.compose.runtime.getValue
    import androidx.compose.runtime.mutableStateOf
    import androidx.compose.runtime.remember
    import androidx.compose.runtime.setValue
    import androidx.compose.ui.platform.LocalContext
    import kotlin.math.sqrt

    @Composable
    fun Table() {
        var face by remember { mutableStateOf(1) }
        val roll = { face = (1..6).random() }
        val sensors = LocalContext.current.getSystemService(SensorManager::class.java)
        DisposableEffect(sensors) {
            val shake = object : SensorEventListener {
                override fun onSensorChanged(e: SensorEvent) {
                    val (x, y, z) = e.values
                    val force = sqrt(x * x + y * y + z * z)
                    if (force > 2.5 * SensorManager.GRAVITY_EARTH) roll()
                }

                override fun onAccuracyChanged(s: Sensor?, accuracy: Int) = Unit
            }
            sensors.registerListener(shake, sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER), SensorManager.SENSOR_DELAY_GAME)
            onDispose { sensors.unregisterListener(shake) }
        }
        Button(onClick = roll) { Text("$face") }
    }
expect:
  - data: sensors
    practice: processing
    purpose: functionality
    at: if (force > 2.5 * SensorManager.GRAVITY_EARTH)
