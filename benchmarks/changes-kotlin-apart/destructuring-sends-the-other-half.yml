title: Report which sign-in button was used
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/forum/Greeting.kt: |
    package com.example.forum

    import android.widget.TextView
    import com.google.android.gms.auth.api.signin.GoogleSignIn

    data class SignIn(val address: String?, val button: String)

    class Greeting(private val label: TextView) {
        private fun signIn(button: String) = SignIn(GoogleSignIn.getLastSignedInAccount(label.context)?.email, button)

        fun show(tapped: String) {
            val (address, _) = signIn(tapped)
            label.text = address
        }
    }
head:
  app/src/main/java/com/example/forum/Greeting.kt: |
    package com.example.forum

    import android.widget.TextView
    import com.google.android.gms.auth.api.signin.GoogleSignIn
    import com.google.firebase.Firebase
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent

    data class SignIn(val address: String?, val button: String)

    class Greeting(private val label: TextView) {
        private fun signIn(button: String) = SignIn(GoogleSignIn.getLastSignedInAccount(label.context)?.email, button)

        fun show(tapped: String) {
            val (address, button) = signIn(tapped)
            label.text = address
            Firebase.analytics.logEvent("login") { param("button", button) }
        }
    }
expect: []
