title: Let players keep a take of their practice session
declared:
  - {data: audio, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/fretwise/audio/MicLoop.kt: |
    package com.example.fretwise.audio

    import android.annotation.SuppressLint
    import android.media.AudioFormat
    import android.media.AudioRecord
    import android.media.MediaRecorder
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.isActive
    import kotlinx.coroutines.withContext

    @SuppressLint("MissingPermission")
    suspend fun listen(meter: LevelMeter, rate: Int = 44_100) = withContext(Dispatchers.IO) {
        val mic = AudioRecord(MediaRecorder.AudioSource.MIC, rate, AudioFormat.CHANNEL_IN_MONO, AudioFormat.ENCODING_PCM_16BIT, 8192)
        val buffer = ByteArray(4096)
        mic.startRecording()
        while (isActive) {
            val n = mic.read(buffer, 0, buffer.size)
            if (n > 0) meter.feed(buffer, n)
        }
        mic.release()
    }
  app/src/main/java/com/example/fretwise/audio/LevelMeter.kt: |
    package com.example.fretwise.audio

    import android.widget.ProgressBar
    import kotlin.math.abs

    class LevelMeter(private val bar: ProgressBar) {
        fun feed(pcm: ByteArray, length: Int) {
            bar.progress = (1 until length step 2).maxOfOrNull { abs(pcm[it].toInt()) } ?: 0
        }
    }
head:
  app/src/main/java/com/example/fretwise/audio/LevelMeter.kt: |
    package com.example.fretwise.audio

    import android.widget.ProgressBar
    import java.io.File
    import java.io.FileOutputStream
    import kotlin.math.abs

    class LevelMeter(private val bar: ProgressBar) {
        fun feed(pcm: ByteArray, length: Int) {
            bar.progress = (1 until length step 2).maxOfOrNull { abs(pcm[it].toInt()) } ?: 0
            val target = File(bar.context.filesDir, "practice.pcm")
            FileOutputStream(target, true).use { it.write(pcm, 0, length) }
        }
    }
expect:
  - data: audio
    practice: collecting
    purpose: functionality
    at: it.write(pcm, 0, length)
