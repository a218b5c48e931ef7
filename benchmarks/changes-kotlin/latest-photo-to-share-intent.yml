title: Add a share action to the photo of the day card
declared:
  - {data: media, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/daybook/photos/Roll.kt: |
    package com.example.daybook.photos

    import android.content.ContentUris
    import android.content.Context
    import android.net.Uri
    import android.provider.MediaStore.Images.Media

    class Roll(context: Context) {
        private val cr = context.contentResolver

        fun newest(): Uri? =
            cr.query(Media.EXTERNAL_CONTENT_URI, arrayOf(Media._ID), null, null, "${Media.DATE_ADDED} DESC")?.use {
                if (it.moveToFirst()) ContentUris.withAppendedId(Media.EXTERNAL_CONTENT_URI, it.getLong(0)) else null
            }
    }
  app/src/main/java/com/example/daybook/TodayCard.kt: |
    package com.example.daybook

    import androidx.compose.foundation.layout.Column
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.remember
    import androidx.compose.ui.platform.LocalContext
    import coil.compose.AsyncImage
    import com.example.daybook.photos.Roll

    @Composable
    fun TodayCard() {
        val context = LocalContext.current
        val picture = remember { Roll(context).newest() }
        Column {
            AsyncImage(model = picture, contentDescription = "Photo of the day")
        }
    }
head:
  app/src/main/java/com/example/daybook/TodayCard.kt: |
    package com.example.daybook

    import android.content.Context
    import android.content.Intent
    import android.net.Uri
    import androidx.compose.foundation.layout.Column
    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.runtime.remember
    import androidx.compose.ui.platform.LocalContext
    import coil.compose.AsyncImage
    import com.example.daybook.photos.Roll

    @Composable
    fun TodayCard() {
        val context = LocalContext.current
        val picture = remember { Roll(context).newest() }
        Column {
            AsyncImage(model = picture, contentDescription = "Photo of the day")
            Button(onClick = { picture?.let { context.passOn(it) } }) { Text("Share") }
        }
    }

    private fun Context.passOn(picture: Uri) {
        val send = Intent(Intent.ACTION_SEND).apply {
            type = "image/*"
            putExtra(Intent.EXTRA_STREAM, picture)
            addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
        }
        startActivity(Intent.createChooser(send, null))
    }
expect:
  - data: media
    practice: sharing
    purpose: functionality
    at: startActivity(Intent.createChooser(send, null))
