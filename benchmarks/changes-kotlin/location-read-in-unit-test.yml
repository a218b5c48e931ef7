title: Cover the sunrise cache with a Robolectric test
declared: []
base:
  app/src/main/java/com/example/goldenhour/PlaceCache.kt: |
    package com.example.goldenhour

    import android.content.Context
    import androidx.core.content.edit

    class PlaceCache(context: Context) {
        private val prefs = context.getSharedPreferences("place", Context.MODE_PRIVATE)

        var pinned: Float
            get() = prefs.getFloat("latitude", 0f)
            set(value) = prefs.edit { putFloat("latitude", value) }
    }
head:
  app/src/test/java/com/example/goldenhour/PlaceCacheTest.kt: |
    package com.example.goldenhour

    import android.content.Context
    import android.location.Location
    import android.location.LocationManager
    import androidx.test.core.app.ApplicationProvider
    import org.junit.Assert.assertEquals
    import org.junit.Test
    import org.junit.runner.RunWith
    import org.robolectric.RobolectricTestRunner
    import org.robolectric.Shadows.shadowOf

    @RunWith(RobolectricTestRunner::class)
    class PlaceCacheTest {
        @Test
        fun `keeps the latitude`() {
            val context = ApplicationProvider.getApplicationContext<Context>()
            val manager = context.getSystemService(LocationManager::class.java)
            shadowOf(manager).simulateLocation(Location(LocationManager.GPS_PROVIDER).apply { latitude = 48.5 })
            val fix = manager.getLastKnownLocation(LocationManager.GPS_PROVIDER)!!
            val cache = PlaceCache(context)
            cache.pinned = fix.latitude.toFloat()
            assertEquals(48.5f, cache.pinned, 0.001f)
        }
    }
expect: []
