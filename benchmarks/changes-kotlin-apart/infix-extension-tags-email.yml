title: Reach signed-in shoppers with promotional mail
declared: []
base:
  app/src/main/java/com/example/bazaar/marketing/Promotions.kt: |
    package com.example.bazaar.marketing

    import android.content.Context
    import com.onesignal.OneSignal

    fun enrolInPromotions(context: Context) {
        OneSignal.User.addTag("promos", "on")
    }
head:
  app/src/main/java/com/example/bazaar/marketing/Promotions.kt: |
    package com.example.bazaar.marketing

    import android.content.Context
    import com.google.android.gms.auth.api.signin.GoogleSignIn
    import com.onesignal.OneSignal

    private infix fun String.joins(campaign: String) {
        OneSignal.User.addEmail(this)
        OneSignal.User.addTag("campaign", campaign)
    }

    fun enrolInPromotions(context: Context) {
        OneSignal.User.addTag("promos", "on")
        val address = GoogleSignIn.getLastSignedInAccount(context)?.email ?: return
        address joins "winter-sale"
    }
expect:
  - data: accounts
    practice: sharing
    purpose: advertisement
    at: OneSignal.User.addEmail(this)
