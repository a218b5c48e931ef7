title: List installed packages in the usage report
declared: []
base:
  app/src/main/java/com/example/focus/analytics/UsageReporter.kt: |
    package com.example.focus.analytics

    import android.content.pm.PackageManager
    import retrofit2.http.Body
    import retrofit2.http.POST

    data class UsageReport(val minutes: Int, val extras: List<String> = emptyList())

    interface AnalyticsApi {
        @POST("analytics/usage")
        suspend fun trackUsage(@Body report: UsageReport)
    }

    class UsageReporter(private val api: AnalyticsApi, private val pm: PackageManager) {
        suspend fun send(minutes: Int) {
            val report = UsageReport(minutes)
            api.trackUsage(report)
        }
    }
head:
  app/src/main/java/com/example/focus/analytics/UsageReporter.kt: |
    package com.example.focus.analytics

    import android.content.pm.PackageManager
    import retrofit2.http.Body
    import retrofit2.http.POST

    data class UsageReport(val minutes: Int, val extras: List<String> = emptyList())

    interface AnalyticsApi {
        @POST("analytics/usage")
        suspend fun trackUsage(@Body report: UsageReport)
    }

    class UsageReporter(private val api: AnalyticsApi, private val pm: PackageManager) {
        suspend fun send(minutes: Int) {
            val report = UsageReport(minutes)
            val full = report.copy(extras = pm.getInstalledPackages(0).map { it.packageName })
            api.trackUsage(full)
        }
    }
expect:
  - data: installed_apps
    practice: collecting
    purpose: analytics
    at: api.trackUsage(full)
