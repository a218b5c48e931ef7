title: Tag crash reports with the signed-in address
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/org/example/notebook/auth/Session.kt: |
    package org.example.notebook.auth

    import android.accounts.AccountManager
    import android.content.Context
    import android.os.SystemClock

    class Session {
        var email = ""
            private set
        private var startedAt = 0L

        val ageMillis get() = SystemClock.elapsedRealtime() - startedAt

        fun restore(context: Context) {
            AccountManager.get(context).getAccountsByType("com.google").firstOrNull()?.let { email = it.name }
            startedAt = SystemClock.elapsedRealtime()
        }
    }
  app/src/main/java/org/example/notebook/DrawerHeader.kt: |
    package org.example.notebook

    import android.view.View
    import android.widget.TextView
    import org.example.notebook.auth.Session

    class DrawerHeader(root: View) {
        private val subtitle = root.findViewById<TextView>(R.id.subtitle)

        fun show(session: Session) {
            subtitle.text = session.email
        }
    }
  app/src/main/java/org/example/notebook/NotebookApp.kt: |
    package org.example.notebook

    import android.app.Application
    import com.google.firebase.Firebase
    import com.google.firebase.crashlytics.crashlytics
    import org.example.notebook.auth.Session

    class NotebookApp : Application() {
        val session by lazy { Session() }

        override fun onCreate() {
            super.onCreate()
            session.restore(this)
            with(Firebase.crashlytics) {
                setCustomKey("flavor", BuildConfig.FLAVOR)
            }
        }
    }
head:
  app/src/main/java/org/example/notebook/NotebookApp.kt: |
    package org.example.notebook

    import android.app.Application
    import com.google.firebase.Firebase
    import com.google.firebase.crashlytics.crashlytics
    import org.example.notebook.auth.Session

    class NotebookApp : Application() {
        val session by lazy { Session() }

        override fun onCreate() {
            super.onCreate()
            session.restore(this)
            with(Firebase.crashlytics) {
                setCustomKey("flavor", BuildConfig.FLAVOR)
                setUserId(session.email)
            }
        }
    }
expect:
  - data: accounts
    practice: sharing
    purpose: analytics
    at: setUserId(session.email)
