title: Send the launchable packages with house ad requests
declared:
  - {data: installed_apps, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/slate/drawer/AppCatalog.kt: |
    package com.example.slate.drawer

    import android.content.pm.PackageInfo
    import android.content.pm.PackageManager
    import android.widget.ArrayAdapter

    class AppCatalog(private val pm: PackageManager) {
        val packages get() = pm.getInstalledPackages(0).map(PackageInfo::packageName)

        fun fill(drawer: ArrayAdapter<String>) = drawer.addAll(packages.sorted())
    }
  app/src/main/java/com/example/slate/ads/HouseAdLoader.kt: |
    package com.example.slate.ads

    import okhttp3.Callback
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class HouseAdLoader {
        private val client = OkHttpClient()

        fun requestAd(placement: String, callback: Callback) {
            val adParams = mutableMapOf("placement" to placement, "format" to "native")
            val form = FormBody.Builder()
            for ((name, value) in adParams) form.add(name, value)
            client.newCall(Request.Builder().url("https://ads.example.com/serve").post(form.build()).build())
                .enqueue(callback)
        }
    }
head:
  app/src/main/java/com/example/slate/ads/HouseAdLoader.kt: |
    package com.example.slate.ads

    import com.example.slate.drawer.AppCatalog
    import okhttp3.Callback
    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class HouseAdLoader(private val catalog: AppCatalog) {
        private val client = OkHttpClient()

        fun requestAd(placement: String, callback: Callback) {
            val adParams = mutableMapOf("placement" to placement, "format" to "native")
            adParams["apps"] = catalog.packages.joinToString(",")
            val form = FormBody.Builder()
            for ((name, value) in adParams) form.add(name, value)
            client.newCall(Request.Builder().url("https://ads.example.com/serve").post(form.build()).build())
                .enqueue(callback)
        }
    }
expect:
  - data: installed_apps
    practice: collecting
    purpose: advertisement
    at: adParams["apps"] = catalog.packages.joinToString(",")
