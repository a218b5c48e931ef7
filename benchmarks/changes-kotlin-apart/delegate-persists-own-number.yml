title: Keep the detected number between launches
declared:
  - {data: phone_number, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/topup/Stored.kt: |
    package com.example.topup

    import android.content.SharedPreferences
    import androidx.core.content.edit
    import kotlin.reflect.KProperty

    class Stored(private val prefs: SharedPreferences) {
        operator fun getValue(owner: Any?, property: KProperty<*>): String? = prefs.getString(property.name, null)

        operator fun setValue(owner: Any?, property: KProperty<*>, value: String?) {
            prefs.edit { putString(property.name, value) }
        }
    }
  app/src/main/java/com/example/topup/RechargeForm.kt: |
    package com.example.topup

    import android.content.SharedPreferences
    import android.telephony.TelephonyManager
    import android.widget.EditText

    class RechargeForm(prefs: SharedPreferences, private val telephony: TelephonyManager) {
        var plan by Stored(prefs)
        private var line: String? = null

        fun prefill(input: EditText) {
            line = telephony.line1Number
            input.setText(line)
        }
    }
head:
  app/src/main/java/com/example/topup/RechargeForm.kt: |
    package com.example.topup

    import android.content.SharedPreferences
    import android.telephony.TelephonyManager
    import android.widget.EditText

    class RechargeForm(prefs: SharedPreferences, private val telephony: TelephonyManager) {
        var plan by Stored(prefs)
        private var line by Stored(prefs)

        fun prefill(input: EditText) {
            line = telephony.line1Number
            input.setText(line)
        }
    }
expect:
  - data: phone_number
    practice: collecting
    purpose: functionality
    at: putString(property.name, value)
