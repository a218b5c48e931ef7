title: Suggest friends who already split bills with us
declared:
  - {data: contacts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/app/example/splitter/people/AddressBook.kt: |
    package app.example.splitter.people

    import android.content.ContentResolver
    import android.provider.ContactsContract.CommonDataKinds.Email
    import android.widget.ArrayAdapter
    import android.widget.AutoCompleteTextView

    class AddressBook(private val resolver: ContentResolver) {
        fun emails(): List<String> = buildList {
            resolver.query(Email.CONTENT_URI, arrayOf(Email.ADDRESS), null, null, null)?.use {
                while (it.moveToNext()) add(it.getString(0))
            }
        }

        fun suggestIn(field: AutoCompleteTextView) =
            field.setAdapter(ArrayAdapter(field.context, android.R.layout.simple_list_item_1, emails()))
    }
  app/src/main/java/app/example/splitter/api/SplitterApi.kt: |
    package app.example.splitter.api

    import retrofit2.http.GET

    interface SplitterApi {
        @GET("v2/groups")
        suspend fun groupNames(): List<String>
    }
  app/src/main/java/app/example/splitter/people/GroupRepository.kt: |
    package app.example.splitter.people

    import app.example.splitter.api.SplitterApi
    import kotlinx.coroutines.flow.flow
    import retrofit2.Retrofit
    import retrofit2.create

    class GroupRepository(retrofit: Retrofit) {
        private val api = retrofit.create<SplitterApi>()

        fun groups() = flow { emit(api.groupNames()) }
    }
head:
  app/src/main/java/app/example/splitter/api/SplitterApi.kt: |
    package app.example.splitter.api

    import retrofit2.http.Body
    import retrofit2.http.GET
    import retrofit2.http.POST

    interface SplitterApi {
        @GET("v2/groups")
        suspend fun groupNames(): List<String>

        @POST("v2/friends/match")
        suspend fun matchFriends(@Body addresses: List<String>): List<String>
    }
  app/src/main/java/app/example/splitter/people/GroupRepository.kt: |
    package app.example.splitter.people

    import app.example.splitter.api.SplitterApi
    import kotlinx.coroutines.Dispatchers
    import kotlinx.coroutines.flow.flow
    import kotlinx.coroutines.flow.flowOn
    import retrofit2.Retrofit
    import retrofit2.create

    class GroupRepository(retrofit: Retrofit) {
        private val api = retrofit.create<SplitterApi>()

        fun groups() = flow { emit(api.groupNames()) }

        fun findFriends(book: AddressBook) = flow {
            emit(api.matchFriends(book.emails()))
        }.flowOn(Dispatchers.IO)
    }
expect:
  - data: contacts
    practice: collecting
    purpose: functionality
    at: api.matchFriends(book.emails())
