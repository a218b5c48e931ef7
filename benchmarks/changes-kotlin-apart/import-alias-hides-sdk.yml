title: Give fault reports a stable user
declared: []
base:
  app/src/main/java/com/example/recipes/Boot.kt: |
    package com.example.recipes

    import android.content.Context
    import com.bugsnag.android.Bugsnag as Diary

    fun boot(context: Context) {
        Diary.start(context)
    }
head:
  app/src/main/java/com/example/recipes/Boot.kt: |
    package com.example.recipes

    import android.content.Context
    import android.provider.Settings.Secure as Config
    import com.bugsnag.android.Bugsnag as Diary

    fun boot(context: Context) {
        Diary.start(context)
        val tag = Config.getString(context.contentResolver, Config.ANDROID_ID)
        Diary.setUser(tag, null, null)
    }
expect:
  - data: device_id
    practice: sharing
    purpose: analytics
    at: Diary.setUser(tag, null, null)
