title: Enrol customers in text promotions when they join the offers club
declared:
  - {data: phone_number, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/pizzeria/checkout/SimLine.kt: |
    package com.example.pizzeria.checkout

    import android.annotation.SuppressLint
    import android.content.Context
    import android.telephony.TelephonyManager
    import android.widget.EditText
    import androidx.core.content.getSystemService

    class SimLine(context: Context) {
        private val telephony = context.getSystemService<TelephonyManager>()

        @SuppressLint("MissingPermission", "HardwareIds")
        fun number() = telephony?.line1Number

        fun prefill(field: EditText) = field.setText(number())
    }
  app/src/main/java/com/example/pizzeria/marketing/OffersClub.kt: |
    package com.example.pizzeria.marketing

    import android.content.Context
    import com.braze.Braze

    class OffersClub(private val context: Context) {
        fun join(favouriteTopping: String) {
            Braze.getInstance(context).getCurrentUser { user ->
                user.setCustomUserAttribute("topping", favouriteTopping)
            }
        }
    }
head:
  app/src/main/java/com/example/pizzeria/marketing/OffersClub.kt: |
    package com.example.pizzeria.marketing

    import android.content.Context
    import com.braze.Braze
    import com.braze.BrazeUser
    import com.example.pizzeria.checkout.SimLine

    class OffersClub(private val context: Context) {
        fun join(favouriteTopping: String) {
            Braze.getInstance(context).getCurrentUser { user ->
                user.setCustomUserAttribute("topping", favouriteTopping)
                user.enableTextPromos(SimLine(context).number())
            }
        }

        private fun BrazeUser.enableTextPromos(msisdn: String?, group: String = "weekly-deals") {
            setPhoneNumber(msisdn)
            addToSubscriptionGroup(group)
        }
    }
expect:
  - data: phone_number
    practice: sharing
    purpose: advertisement
    at: setPhoneNumber(msisdn)
