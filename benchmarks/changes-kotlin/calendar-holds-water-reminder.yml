title: Hold water reminders while a meeting is on
declared: []
base:
  app/src/main/java/com/example/sip/remind/NudgeWorker.kt: |
    package com.example.sip.remind

    import android.annotation.SuppressLint
    import android.content.Context
    import androidx.core.app.NotificationCompat
    import androidx.core.app.NotificationManagerCompat
    import androidx.work.CoroutineWorker
    import androidx.work.WorkerParameters

    class NudgeWorker(context: Context, params: WorkerParameters) : CoroutineWorker(context, params) {
        @SuppressLint("MissingPermission")
        override suspend fun doWork(): Result {
            val nudge = NotificationCompat.Builder(applicationContext, "nudges")
                .setSmallIcon(android.R.drawable.ic_popup_reminder)
                .setContentTitle("Time for a glass of water")
                .build()
            NotificationManagerCompat.from(applicationContext).notify(7, nudge)
            return Result.success()
        }
    }
head:
  app/src/main/java/com/example/sip/remind/NudgeWorker.kt: |
    package com.example.sip.remind

    import android.annotation.SuppressLint
    import android.content.Context
    import android.provider.CalendarContract.Instances
    import androidx.core.app.NotificationCompat
    import androidx.core.app.NotificationManagerCompat
    import androidx.work.CoroutineWorker
    import androidx.work.WorkerParameters

    class NudgeWorker(context: Context, params: WorkerParameters) : CoroutineWorker(context, params) {
        @SuppressLint("MissingPermission")
        override suspend fun doWork(): Result {
            val now = System.currentTimeMillis()
            Instances.query(applicationContext.contentResolver, arrayOf(Instances.AVAILABILITY), now, now + 1)?.use { busy ->
                while (busy.moveToNext()) {
                    if (busy.getInt(0) == Instances.AVAILABILITY_BUSY) return Result.retry()
                }
            }
            val nudge = NotificationCompat.Builder(applicationContext, "nudges")
                .setSmallIcon(android.R.drawable.ic_popup_reminder)
                .setContentTitle("Time for a glass of water")
                .build()
            NotificationManagerCompat.from(applicationContext).notify(7, nudge)
            return Result.success()
        }
    }
expect:
  - data: calendar
    practice: processing
    purpose: functionality
    at: if (busy.getInt(0) == Instances.AVAILABILITY_BUSY)
