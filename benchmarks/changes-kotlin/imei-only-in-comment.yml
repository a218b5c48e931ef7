title: Document the support ticket reference and send it with the ticket
declared: []
base:
  app/src/main/java/com/example/boilerbuddy/support/TicketSender.kt: |
    package com.example.boilerbuddy.support

    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class TicketSender(private val http: OkHttpClient) {
        fun submit(faultCode: String) {
            val form = FormBody.Builder().add("fault", faultCode)
            val request = Request.Builder().url("https://support.example.com/tickets").post(form.build()).build()
            http.newCall(request).execute().close()
        }
    }
head:
  app/src/main/java/com/example/boilerbuddy/support/TicketSender.kt: |
    package com.example.boilerbuddy.support

    import okhttp3.FormBody
    import okhttp3.OkHttpClient
    import okhttp3.Request

    class TicketSender(private val http: OkHttpClient) {
        /**
         * Version 2 built the reference from `telephonyManager.imei` and fell back to
         * `Settings.Secure.getString(resolver, Settings.Secure.ANDROID_ID)`.
         */
        fun submit(faultCode: String) {
            val form = FormBody.Builder().add("fault", faultCode)
            /* Before /* version 2 */ it was: form.add("reference", telephonyManager.deviceId) */
            val reference = System.currentTimeMillis().toString(radix = 36)
            form.add("reference", reference)
            val request = Request.Builder().url("https://support.example.com/tickets").post(form.build()).build()
            http.newCall(request).execute().close()
        }
    }
expect: []
