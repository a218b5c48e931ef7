title: Note which lab device produced each benchmark result
declared: []
base:
  app/src/main/java/com/example/inkwell/render/PageBreaker.kt: |
    package com.example.inkwell.render

    fun String.paginate(charsPerPage: Int = 1800): List<String> = chunked(charsPerPage)

    fun minutesLeft(words: Int) = (words + 229) / 230
head:
  app/src/androidTest/java/com/example/inkwell/render/PaginationBenchmark.kt: |
    package com.example.inkwell.render

    import android.provider.Settings
    import androidx.test.ext.junit.runners.AndroidJUnit4
    import androidx.test.platform.app.InstrumentationRegistry
    import java.io.File
    import kotlin.system.measureTimeMillis
    import org.junit.Test
    import org.junit.runner.RunWith

    @RunWith(AndroidJUnit4::class)
    class PaginationBenchmark {
        private val target = InstrumentationRegistry.getInstrumentation().targetContext

        @Test
        fun longNovel() {
            val rig = Settings.Secure.getString(target.contentResolver, Settings.Secure.ANDROID_ID)
            val took = measureTimeMillis { " ".repeat(2_000_000).paginate() }
            File(target.filesDir, "bench.csv").appendText("$rig,$took\n")
        }
    }
expect: []
