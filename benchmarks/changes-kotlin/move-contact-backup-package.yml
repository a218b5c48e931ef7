title: Move the address book backup into its own feature package
declared:
  - {data: contacts, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/vaultly/PhoneBookBackup.kt: |
    package com.example.vaultly

    import android.content.ContentResolver
    import android.provider.ContactsContract.CommonDataKinds.Phone
    import org.json.JSONArray

    class PhoneBookBackup(private val endpoint: VaultEndpoint = VaultEndpoint()) {
        fun backUp(resolver: ContentResolver) {
            val numbers = resolver.query(Phone.CONTENT_URI, arrayOf(Phone.NUMBER), null, null, null)?.use { c ->
                generateSequence { if (c.moveToNext()) c.getString(0) else null }.toList()
            }.orEmpty()
            endpoint.upload(slot = "phonebook", json = JSONArray(numbers).toString())
        }
    }
  app/src/main/java/com/example/vaultly/VaultEndpoint.kt: |
    package com.example.vaultly

    import okhttp3.MediaType.Companion.toMediaType
    import okhttp3.OkHttpClient
    import okhttp3.Request
    import okhttp3.RequestBody.Companion.toRequestBody

    class VaultEndpoint {
        private val client = OkHttpClient()

        fun upload(slot: String, json: String) {
            val request = Request.Builder()
                .url("https://vault.example.com/backups/$slot")
                .put(json.toRequestBody("application/json".toMediaType()))
                .build()
            client.newCall(request).execute().use { check(it.isSuccessful) { "HTTP ${it.code}" } }
        }
    }
head:
  app/src/main/java/com/example/vaultly/feature/backup/PhoneBookBackup.kt: |
    package com.example.vaultly.feature.backup

    import android.content.ContentResolver
    import android.provider.ContactsContract.CommonDataKinds.Phone
    import com.example.vaultly.core.network.VaultEndpoint
    import org.json.JSONArray

    class PhoneBookBackup(private val endpoint: VaultEndpoint = VaultEndpoint()) {
        fun backUp(resolver: ContentResolver) {
            val numbers = resolver.query(Phone.CONTENT_URI, arrayOf(Phone.NUMBER), null, null, null)?.use { c ->
                generateSequence { if (c.moveToNext()) c.getString(0) else null }.toList()
            }.orEmpty()
            endpoint.upload(slot = "phonebook", json = JSONArray(numbers).toString())
        }
    }
  app/src/main/java/com/example/vaultly/core/network/VaultEndpoint.kt: |
    package com.example.vaultly.core.network

    import okhttp3.MediaType.Companion.toMediaType
    import okhttp3.OkHttpClient
    import okhttp3.Request
    import okhttp3.RequestBody.Companion.toRequestBody

    class VaultEndpoint {
        private val client = OkHttpClient()

        fun upload(slot: String, json: String) {
            val request = Request.Builder()
                .url("https://vault.example.com/backups/$slot")
                .put(json.toRequestBody("application/json".toMediaType()))
                .build()
            client.newCall(request).execute().use { check(it.isSuccessful) { "HTTP ${it.code}" } }
        }
    }
  app/src/main/java/com/example/vaultly/PhoneBookBackup.kt: null
  app/src/main/java/com/example/vaultly/VaultEndpoint.kt: null
expect: []
