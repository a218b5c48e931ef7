title: Keep a step history so the chart survives a restart
declared:
  - {data: sensors, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/stroll/motion/Pedometer.kt: |
    package com.example.stroll.motion

    import android.hardware.Sensor
    import android.hardware.SensorEvent
    import android.hardware.SensorEventListener
    import android.hardware.SensorManager
    import kotlinx.coroutines.channels.awaitClose
    import kotlinx.coroutines.flow.Flow
    import kotlinx.coroutines.flow.callbackFlow

    class Pedometer(private val sensors: SensorManager) {
        val steps: Flow<Int> = callbackFlow {
            val listener = object : SensorEventListener {
                override fun onSensorChanged(event: SensorEvent) {
                    trySend(event.values[0].toInt())
                }

                override fun onAccuracyChanged(sensor: Sensor?, accuracy: Int) = Unit
            }
            sensors.registerListener(listener, sensors.getDefaultSensor(Sensor.TYPE_STEP_COUNTER), SensorManager.SENSOR_DELAY_UI)
            awaitClose { sensors.unregisterListener(listener) }
        }
    }
  app/src/main/java/com/example/stroll/today/TodayPresenter.kt: |
    package com.example.stroll.today

    import android.widget.ProgressBar
    import com.example.stroll.db.WalkDao
    import com.example.stroll.motion.Pedometer
    import kotlinx.coroutines.CoroutineScope
    import kotlinx.coroutines.launch

    class TodayPresenter(private val ring: ProgressBar, private val dao: WalkDao, private val scope: CoroutineScope) {
        fun watch(pedometer: Pedometer) = scope.launch {
            pedometer.steps.collect { total ->
                ring.progress = total
            }
        }

        fun changeGoal(goal: Int) {
            ring.max = goal
            scope.launch { dao.setGoal(goal) }
        }
    }
  app/src/main/java/com/example/stroll/db/WalkDao.kt: |
    package com.example.stroll.db

    import androidx.room.Dao
    import androidx.room.Query
    import kotlinx.coroutines.flow.Flow

    @Dao
    interface WalkDao {
        @Query("SELECT target FROM goal LIMIT 1")
        fun goal(): Flow<Int>

        @Query("UPDATE goal SET target = :target")
        suspend fun setGoal(target: Int)
    }
head:
  app/src/main/java/com/example/stroll/today/TodayPresenter.kt: |
    package com.example.stroll.today

    import android.widget.ProgressBar
    import com.example.stroll.db.WalkDao
    import com.example.stroll.motion.Pedometer
    import kotlinx.coroutines.CoroutineScope
    import kotlinx.coroutines.launch

    class TodayPresenter(private val ring: ProgressBar, private val dao: WalkDao, private val scope: CoroutineScope) {
        fun watch(pedometer: Pedometer) = scope.launch {
            pedometer.steps.collect { total ->
                ring.progress = total
                dao.addSample(steps = total)
            }
        }

        fun changeGoal(goal: Int) {
            ring.max = goal
            scope.launch { dao.setGoal(goal) }
        }
    }
  app/src/main/java/com/example/stroll/db/WalkDao.kt: |
    package com.example.stroll.db

    import androidx.room.Dao
    import androidx.room.Query
    import kotlinx.coroutines.flow.Flow

    @Dao
    interface WalkDao {
        @Query("SELECT target FROM goal LIMIT 1")
        fun goal(): Flow<Int>

        @Query("UPDATE goal SET target = :target")
        suspend fun setGoal(target: Int)

        @Query("INSERT INTO sample (taken_at, steps) VALUES (:takenAt, :steps)")
        suspend fun addSample(takenAt: Long = System.currentTimeMillis(), steps: Int)
    }
expect:
  - data: sensors
    practice: collecting
    purpose: functionality
    at: dao.addSample(steps = total)
