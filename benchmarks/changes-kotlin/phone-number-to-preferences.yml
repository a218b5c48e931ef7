title: Remember the rider's own number for the next sign-in
declared:
  - {data: phone_number, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/cabby/signin/SignInForm.kt: |
    package com.example.cabby.signin

    import android.annotation.SuppressLint
    import android.telephony.SubscriptionManager
    import android.widget.EditText
    import androidx.annotation.RequiresApi
    import com.example.cabby.data.RiderPrefs

    class SignInForm(private val phone: EditText, private val riderPrefs: RiderPrefs) {
        @RequiresApi(33)
        @SuppressLint("MissingPermission")
        fun autofill() {
            val subs = phone.context.getSystemService(SubscriptionManager::class.java)
            val own = subs.getPhoneNumber(SubscriptionManager.DEFAULT_SUBSCRIPTION_ID)
            phone.setText(own)
        }
    }
  app/src/main/java/com/example/cabby/data/RiderPrefs.kt: |
    package com.example.cabby.data

    import android.content.Context

    class RiderPrefs(context: Context) {
        private val prefs = context.getSharedPreferences("rider", Context.MODE_PRIVATE)

        val nightMap get() = prefs.getBoolean(KEY_NIGHT, false)

        private companion object {
            const val KEY_NIGHT = "night_map"
        }
    }
head:
  app/src/main/java/com/example/cabby/signin/SignInForm.kt: |
    package com.example.cabby.signin

    import android.annotation.SuppressLint
    import android.telephony.SubscriptionManager
    import android.widget.EditText
    import androidx.annotation.RequiresApi
    import com.example.cabby.data.RiderPrefs

    class SignInForm(private val phone: EditText, private val riderPrefs: RiderPrefs) {
        @RequiresApi(33)
        @SuppressLint("MissingPermission")
        fun autofill() {
            val subs = phone.context.getSystemService(SubscriptionManager::class.java)
            val own = subs.getPhoneNumber(SubscriptionManager.DEFAULT_SUBSCRIPTION_ID)
            phone.setText(own)
            riderPrefs.loginHint = own
        }
    }
  app/src/main/java/com/example/cabby/data/RiderPrefs.kt: |
    package com.example.cabby.data

    import android.content.Context
    import androidx.core.content.edit

    class RiderPrefs(context: Context) {
        private val prefs = context.getSharedPreferences("rider", Context.MODE_PRIVATE)

        val nightMap get() = prefs.getBoolean(KEY_NIGHT, false)

        var loginHint: String?
            get() = prefs.getString(KEY_LOGIN_HINT, null)
            set(value) = prefs.edit { putString(KEY_LOGIN_HINT, value) }

        private companion object {
            const val KEY_NIGHT = "night_map"
            const val KEY_LOGIN_HINT = "login_hint"
        }
    }
expect:
  - data: phone_number
    practice: collecting
    purpose: functionality
    at: putString(KEY_LOGIN_HINT, value)
