title: Identify the leaf on our server after showing the shot
declared:
  - {data: camera, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/eu/example/leafy/capture/Shutter.kt: |
    package eu.example.leafy.capture

    import android.hardware.Camera

    @Suppress("DEPRECATION")
    class Shutter(private val camera: Camera, private val pane: ResultPane) {
        fun press() = camera.takePicture(null, null) { data, _ -> pane.present(data) }
    }
  app/src/main/java/eu/example/leafy/capture/ResultPane.kt: |
    package eu.example.leafy.capture

    import android.graphics.BitmapFactory
    import android.widget.ImageView

    class ResultPane(private val preview: ImageView) {
        internal fun present(jpeg: ByteArray) {
            preview.setImageBitmap(BitmapFactory.decodeByteArray(jpeg, 0, jpeg.size))
        }
    }
head:
  app/src/main/java/eu/example/leafy/capture/ResultPane.kt: |
    package eu.example.leafy.capture

    import android.graphics.BitmapFactory
    import android.widget.ImageView
    import okhttp3.Callback
    import okhttp3.MediaType.Companion.toMediaType
    import okhttp3.MultipartBody
    import okhttp3.OkHttpClient
    import okhttp3.Request
    import okhttp3.RequestBody.Companion.toRequestBody

    class ResultPane(private val preview: ImageView) {
        private val client by lazy { OkHttpClient() }
        var onSpecies: Callback? = null

        internal fun present(jpeg: ByteArray) {
            preview.setImageBitmap(BitmapFactory.decodeByteArray(jpeg, 0, jpeg.size))
            onSpecies?.let { identify(jpeg, it) }
        }

        private fun identify(leaf: ByteArray, callback: Callback) {
            val upload = MultipartBody.Builder()
                .setType(MultipartBody.FORM)
                .addFormDataPart("image", "leaf.jpg", leaf.toRequestBody("image/jpeg".toMediaType()))
                .build()
            val lookup = Request.Builder().url("https://api.example.com/identify").post(upload).build()
            client.newCall(lookup).enqueue(callback)
        }
    }
expect:
  - data: camera
    practice: collecting
    purpose: functionality
    at: client.newCall(lookup).enqueue(callback)
