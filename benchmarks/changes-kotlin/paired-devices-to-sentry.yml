title: Attach the paired speakers to connection failure reports
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/soundbar/BluetoothScreen.kt: |
    package com.example.soundbar

    import android.annotation.SuppressLint
    import android.bluetooth.BluetoothManager
    import android.widget.Toast
    import androidx.appcompat.app.AppCompatActivity

    abstract class BluetoothScreen : AppCompatActivity() {
        private val adapter by lazy { getSystemService(BluetoothManager::class.java).adapter }

        @SuppressLint("MissingPermission")
        protected fun pairedNames() = adapter.bondedDevices.mapNotNull { it.name }

        protected fun toast(message: Int) = Toast.makeText(this, message, Toast.LENGTH_SHORT).show()
    }
  app/src/main/java/com/example/soundbar/PickSpeakerActivity.kt: |
    package com.example.soundbar

    import android.os.Bundle
    import androidx.activity.compose.setContent
    import androidx.compose.foundation.lazy.LazyColumn
    import androidx.compose.foundation.lazy.items
    import androidx.compose.material3.Text
    import io.sentry.Sentry
    import java.io.IOException

    class PickSpeakerActivity : BluetoothScreen() {
        override fun onCreate(savedInstanceState: Bundle?) {
            super.onCreate(savedInstanceState)
            setContent {
                LazyColumn { items(pairedNames()) { Text(it) } }
            }
        }

        fun onConnectFailed(error: IOException) {
            Sentry.captureException(error)
            toast(R.string.connect_failed)
        }
    }
head:
  app/src/main/java/com/example/soundbar/PickSpeakerActivity.kt: |
    package com.example.soundbar

    import android.os.Bundle
    import androidx.activity.compose.setContent
    import androidx.compose.foundation.lazy.LazyColumn
    import androidx.compose.foundation.lazy.items
    import androidx.compose.material3.Text
    import io.sentry.Sentry
    import java.io.IOException

    class PickSpeakerActivity : BluetoothScreen() {
        override fun onCreate(savedInstanceState: Bundle?) {
            super.onCreate(savedInstanceState)
            setContent {
                LazyColumn { items(pairedNames()) { Text(it) } }
            }
        }

        fun onConnectFailed(error: IOException) {
            Sentry.configureScope { it.setExtra("paired", pairedNames().joinToString(",")) }
            Sentry.captureException(error)
            toast(R.string.connect_failed)
        }
    }
expect:
  - data: nearby_devices
    practice: sharing
    purpose: analytics
    at: it.setExtra("paired", pairedNames().joinToString(","))
