title: Split the long onCreate of the application class
declared:
  - {data: device_id, practices: [sharing], purposes: [analytics]}
base:
  app/src/main/java/com/example/kiosk/KioskApplication.kt: |
    package com.example.kiosk

    import android.app.Application
    import android.provider.Settings
    import androidx.appcompat.app.AppCompatDelegate
    import com.google.firebase.crashlytics.FirebaseCrashlytics

    class KioskApplication : Application() {
        override fun onCreate() {
            super.onCreate()
            AppCompatDelegate.setDefaultNightMode(AppCompatDelegate.MODE_NIGHT_NO)
            val terminal = Settings.Secure.getString(contentResolver, Settings.Secure.ANDROID_ID)
            val reports = FirebaseCrashlytics.getInstance()
            reports.setCustomKey("terminal", terminal)
            reports.setCrashlyticsCollectionEnabled(!BuildConfig.DEBUG)
        }
    }
head:
  app/src/main/java/com/example/kiosk/KioskApplication.kt: |
    package com.example.kiosk

    import android.app.Application
    import android.provider.Settings
    import androidx.appcompat.app.AppCompatDelegate
    import com.google.firebase.crashlytics.FirebaseCrashlytics
    import com.google.firebase.crashlytics.setCustomKeys

    class KioskApplication : Application() {
        private val terminalId: String
            get() = Settings.Secure.getString(contentResolver, Settings.Secure.ANDROID_ID)

        override fun onCreate() {
            super.onCreate()
            AppCompatDelegate.setDefaultNightMode(AppCompatDelegate.MODE_NIGHT_NO)
            configureCrashReports(terminalId)
        }
    }

    private fun configureCrashReports(terminal: String) = FirebaseCrashlytics.getInstance().run {
        setCustomKeys { key("terminal", terminal) }
        setCrashlyticsCollectionEnabled(!BuildConfig.DEBUG)
    }
expect: []
