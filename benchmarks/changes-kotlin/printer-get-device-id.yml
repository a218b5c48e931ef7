title: Report which receipt printer model jammed
declared: []
base:
  app/src/main/java/com/example/tillpoint/printing/ReceiptPrinter.kt: |
    package com.example.tillpoint.printing

    data class ReceiptPrinter(val modelCode: String, val paperWidthMm: Int = 80) {
        val columns get() = if (paperWidthMm >= 80) 48 else 32
    }
  app/src/main/java/com/example/tillpoint/printing/PrintFaults.kt: |
    package com.example.tillpoint.printing

    import com.google.firebase.analytics.FirebaseAnalytics
    import com.google.firebase.analytics.logEvent

    class PrintFaults(private val analytics: FirebaseAnalytics) {
        fun paperJam(manager: ReceiptPrinter) = analytics.logEvent("paper_jam") {
            param("columns", manager.columns.toLong())
        }
    }
head:
  app/src/main/java/com/example/tillpoint/printing/ReceiptPrinter.kt: |
    package com.example.tillpoint.printing

    data class ReceiptPrinter(val modelCode: String, val paperWidthMm: Int = 80) {
        val columns get() = if (paperWidthMm >= 80) 48 else 32
        val deviceId get() = "$modelCode-$paperWidthMm"
    }
  app/src/main/java/com/example/tillpoint/printing/PrintFaults.kt: |
    package com.example.tillpoint.printing

    import com.google.firebase.analytics.FirebaseAnalytics
    import com.google.firebase.analytics.logEvent

    class PrintFaults(private val analytics: FirebaseAnalytics) {
        fun paperJam(manager: ReceiptPrinter) = analytics.logEvent("paper_jam") {
            param("columns", manager.columns.toLong())
            param("device_id", manager.deviceId)
        }
    }
expect: []
