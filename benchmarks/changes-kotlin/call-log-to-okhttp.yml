title: Log the latest call against the lead automatically
declared: []
base:
  app/src/main/java/biz/example/fieldsales/remote/CrmClient.kt: |
    package biz.example.fieldsales.remote

    import okhttp3.OkHttpClient
    import okhttp3.Request

    class CrmClient(private val http: OkHttpClient = OkHttpClient()) {
        fun fetchLead(id: Long): String? =
            http.newCall(Request.Builder().url("$BASE/leads/$id").build()).execute().use { it.body?.string() }

        companion object {
            private const val BASE = "https://crm.example.com/api"
        }
    }
head:
  app/src/main/java/biz/example/fieldsales/remote/CrmClient.kt: |
    package biz.example.fieldsales.remote

    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.withContext
    import okhttp3.MediaType.Companion.toMediaType
    import okhttp3.OkHttpClient
    import okhttp3.Request
    import okhttp3.RequestBody.Companion.toRequestBody
    import org.json.JSONObject

    data class LoggedCall(val number: String, val seconds: Long)

    class CrmClient(private val http: OkHttpClient = OkHttpClient()) {
        fun fetchLead(id: Long): String? =
            http.newCall(Request.Builder().url("$BASE/leads/$id").build()).execute().use { it.body?.string() }

        suspend fun addCall(leadId: Long, call: LoggedCall) = withContext(Dispatchers.IO) {
            val json = JSONObject().put("to", call.number).put("seconds", call.seconds)
            val activity = Request.Builder()
                .url("$BASE/leads/$leadId/calls")
                .post(json.toString().toRequestBody("application/json".toMediaType()))
                .build()
            http.newCall(activity).execute().close()
        }

        companion object {
            private const val BASE = "https://crm.example.com/api"
        }
    }
  app/src/main/java/biz/example/fieldsales/calls/LatestCallSync.kt: |
    package biz.example.fieldsales.calls

    import android.content.Context
    import android.provider.CallLog
    import biz.example.fieldsales.remote.CrmClient
    import biz.example.fieldsales.remote.LoggedCall

    class LatestCallSync(private val crm: CrmClient) {
        suspend operator fun invoke(ctx: Context, leadId: Long) {
            ctx.contentResolver.query(CallLog.Calls.CONTENT_URI, null, null, null, "${CallLog.Calls.DATE} DESC")?.use { row ->
                if (!row.moveToFirst()) return
                val call = LoggedCall(
                    number = row.getString(row.getColumnIndexOrThrow(CallLog.Calls.NUMBER)),
                    seconds = row.getLong(row.getColumnIndexOrThrow(CallLog.Calls.DURATION)),
                )
                crm.addCall(leadId, call)
            }
        }
    }
expect:
  - data: call_log
    practice: collecting
    purpose: functionality
    at: http.newCall(activity).execute().close()
