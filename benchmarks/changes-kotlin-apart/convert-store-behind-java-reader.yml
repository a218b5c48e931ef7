title: Convert the clip store to Kotlin
declared:
  - {data: clipboard, practices: [collecting], purposes: [functionality]}
base:
  app/src/main/java/com/example/snips/Grabber.java: |
    package com.example.snips;

    import android.content.ClipData;
    import android.content.ClipboardManager;

    public class Grabber {
        public void grab(ClipboardManager board, SnipStore store) {
            ClipData clip = board.getPrimaryClip();
            if (clip != null) store.setLast(clip.getItemAt(0).getText().toString());
        }
    }
  app/src/main/java/com/example/snips/SnipStore.java: |
    package com.example.snips;

    import android.content.SharedPreferences;

    public class SnipStore {
        private final SharedPreferences prefs;

        public SnipStore(SharedPreferences prefs) {
            this.prefs = prefs;
        }

        public String getLast() {
            return prefs.getString("last", null);
        }

        public void setLast(String text) {
            prefs.edit().putString("last", text).apply();
        }
    }
head:
  app/src/main/java/com/example/snips/SnipStore.kt: |
    package com.example.snips

    import android.content.SharedPreferences
    import androidx.core.content.edit

    class SnipStore(private val prefs: SharedPreferences) {
        var last: String?
            get() = prefs.getString("last", null)
            set(text) = prefs.edit { putString("last", text) }
    }
  app/src/main/java/com/example/snips/SnipStore.java: null
expect: []
