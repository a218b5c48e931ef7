title: Show permission status in onboarding and measure the grant rate
declared: []
base:
  app/src/main/java/com/example/meetcute/onboarding/PermissionsStep.kt: |
    package com.example.meetcute.onboarding

    import androidx.compose.foundation.layout.Column
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable

    @Composable
    fun PermissionsStep(onAllow: () -> Unit, onSkip: () -> Unit) {
        Column {
            Button(onClick = onAllow) { Text("Allow") }
            Button(onClick = onSkip) { Text("Skip") }
        }
    }
head:
  app/src/main/java/com/example/meetcute/onboarding/PermissionsStep.kt: |
    package com.example.meetcute.onboarding

    import android.Manifest
    import android.content.pm.PackageManager
    import androidx.compose.foundation.layout.Column
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.LaunchedEffect
    import androidx.compose.ui.platform.LocalContext
    import androidx.core.content.ContextCompat
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent

    @Composable
    fun PermissionsStep(onAllow: () -> Unit, onSkip: () -> Unit) {
        val context = LocalContext.current
        val (location, contacts) = listOf(Manifest.permission.ACCESS_FINE_LOCATION, Manifest.permission.READ_CONTACTS)
            .map { ContextCompat.checkSelfPermission(context, it) == PackageManager.PERMISSION_GRANTED }
        LaunchedEffect(location, contacts) {
            Firebase.analytics.logEvent("permission_status") {
                param("location", "$location")
                param("contacts", "$contacts")
            }
        }
        Column {
            Button(onClick = onAllow, enabled = !location || !contacts) { Text("Allow") }
            Button(onClick = onSkip) { Text("Skip") }
        }
    }
expect: []
