title: Prefill the partner help desk form with the Google address
declared: []
base:
  app/src/main/java/com/example/skyhop/help/HelpDeskActivity.kt: |
    package com.example.skyhop.help

    import android.annotation.SuppressLint
    import android.os.Bundle
    import android.webkit.WebView
    import android.webkit.WebViewClient
    import androidx.appcompat.app.AppCompatActivity

    class HelpDeskActivity : AppCompatActivity() {
        private lateinit var page: WebView

        @SuppressLint("SetJavaScriptEnabled")
        override fun onCreate(savedInstanceState: Bundle?) {
            super.onCreate(savedInstanceState)
            page = WebView(this).apply { settings.javaScriptEnabled = true }
            page.webViewClient = WebViewClient()
            setContentView(page)
            page.loadUrl("https://partner-desk.example.com/new-ticket")
        }
    }
head:
  app/src/main/java/com/example/skyhop/help/HelpDeskActivity.kt: |
    package com.example.skyhop.help

    import android.annotation.SuppressLint
    import android.os.Bundle
    import android.webkit.WebView
    import android.webkit.WebViewClient
    import androidx.appcompat.app.AppCompatActivity
    import com.google.android.gms.auth.api.signin.GoogleSignIn
    import org.json.JSONObject

    class HelpDeskActivity : AppCompatActivity() {
        private lateinit var page: WebView

        @SuppressLint("SetJavaScriptEnabled")
        override fun onCreate(savedInstanceState: Bundle?) {
            super.onCreate(savedInstanceState)
            page = WebView(this).apply { settings.javaScriptEnabled = true }
            page.webViewClient = object : WebViewClient() {
                override fun onPageFinished(view: WebView, url: String) {
                    val me = GoogleSignIn.getLastSignedInAccount(this@HelpDeskActivity) ?: return
                    val script = "window.desk.prefill(${JSONObject.quote(me.email)})"
                    view.evaluateJavascript(script, null)
                }
            }
            setContentView(page)
            page.loadUrl("https://partner-desk.example.com/new-ticket")
        }
    }
expect:
  - data: accounts
    practice: sharing
    purpose: functionality
    at: view.evaluateJavascript(script, null)
