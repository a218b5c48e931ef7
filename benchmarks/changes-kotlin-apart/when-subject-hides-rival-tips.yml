title: Hide the import tip unless a rival app is installed
declared: []
base:
  app/src/main/java/com/example/notes/ImportTip.kt: |
    package com.example.notes

    import android.view.View

    class ImportTip(private val tip: View) {
        init {
            tip.visibility = View.VISIBLE
        }
    }
head:
  app/src/main/java/com/example/notes/ImportTip.kt: |
    package com.example.notes

    import android.view.View

    class ImportTip(private val tip: View) {
        init {
            val alone = tip.context.packageManager.getInstalledApplications(0).asSequence()
                .none { it.packageName.startsWith("com.rival") }
            tip.visibility = when (alone) {
                true -> View.GONE
                false -> View.VISIBLE
            }
        }
    }
expect:
  - data: installed_apps
    practice: processing
    purpose: functionality
    at: .none { it.packageName.startsWith("com.rival") }
