title: Count paste-and-go as a search
declared:
  - {data: clipboard, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/pantry/search/Clips.kt: |
    package com.example.pantry.search

    import android.content.ClipboardManager
    import android.content.Context

    internal object Clips {
        fun current(context: Context): String {
            val manager = context.getSystemService(Context.CLIPBOARD_SERVICE) as? ClipboardManager
            return manager?.primaryClip?.getItemAt(0)?.coerceToText(context)?.toString().orEmpty()
        }
    }
  app/src/main/java/com/example/pantry/search/RecipeSearchBar.kt: |
    package com.example.pantry.search

    import androidx.compose.foundation.layout.Column
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.getValue
    import androidx.compose.runtime.mutableStateOf
    import androidx.compose.runtime.remember
    import androidx.compose.runtime.setValue
    import androidx.compose.ui.platform.LocalContext

    @Composable
    fun RecipeSearchBar(events: SearchEvents, category: String) {
        val context = LocalContext.current
        var chip by remember { mutableStateOf("") }
        Column {
            Text(chip)
            Button(onClick = { chip = category.also(events::searched) }) { Text(category) }
            Button(
                onClick = {
                    val pasted = Clips.current(context)
                    chip = pasted
                },
            ) { Text("Paste and go") }
        }
    }
  app/src/main/java/com/example/pantry/search/SearchEvents.kt: |
    package com.example.pantry.search

    import com.google.firebase.Firebase
    import com.google.firebase.analytics.FirebaseAnalytics
    import com.google.firebase.analytics.analytics
    import com.google.firebase.analytics.logEvent

    class SearchEvents(private val firebase: FirebaseAnalytics = Firebase.analytics) {
        fun searched(term: String) = firebase.logEvent(FirebaseAnalytics.Event.SEARCH) {
            param(FirebaseAnalytics.Param.SEARCH_TERM, term)
        }
    }
head:
  app/src/main/java/com/example/pantry/search/RecipeSearchBar.kt: |
    package com.example.pantry.search

    import androidx.compose.foundation.layout.Column
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.getValue
    import androidx.compose.runtime.mutableStateOf
    import androidx.compose.runtime.remember
    import androidx.compose.runtime.setValue
    import androidx.compose.ui.platform.LocalContext

    @Composable
    fun RecipeSearchBar(events: SearchEvents, category: String) {
        val context = LocalContext.current
        var chip by remember { mutableStateOf("") }
        Column {
            Text(chip)
            Button(onClick = { chip = category.also(events::searched) }) { Text(category) }
            Button(
                onClick = {
                    val pasted = Clips.current(context)
                    chip = pasted
                    events.searched(pasted)
                },
            ) { Text("Paste and go") }
        }
    }
expect:
  - data: clipboard
    practice: sharing
    purpose: analytics
    at: param(FirebaseAnalytics.Param.SEARCH_TERM, term)
