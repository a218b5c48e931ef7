title: Leave a breadcrumb with the screen name
declared:
  - {data: phone_number, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/simtool/LineRow.kt: |
    package com.example.simtool

    import android.telephony.TelephonyManager
    import android.widget.TextView

    class LineRow(private val label: TextView, private val telephony: TelephonyManager) {
        fun bind() = render(value = telephony.line1Number, screen = "sim_details")

        private fun render(screen: String, value: String?) {
            label.text = value
        }
    }
head:
  app/src/main/java/com/example/simtool/LineRow.kt: |
    package com.example.simtool

    import android.telephony.TelephonyManager
    import android.widget.TextView
    import io.sentry.Sentry

    class LineRow(private val label: TextView, private val telephony: TelephonyManager) {
        fun bind() = render(value = telephony.line1Number, screen = "sim_details")

        private fun render(screen: String, value: String?) {
            label.text = value
            Sentry.addBreadcrumb(screen)
        }
    }
expect: []
