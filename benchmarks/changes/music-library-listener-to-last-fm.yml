title: Fetch artist biographies from Last.fm
declared:
  - {data: media, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/tunebox/library/LibraryScanner.java: |
    package com.example.tunebox.library;

    import android.content.ContentResolver;
    import android.database.Cursor;
    import android.net.Uri;
    import android.os.Build;
    import android.provider.MediaStore;

    import java.util.List;
    import java.util.concurrent.CopyOnWriteArrayList;

    public class LibraryScanner {
        public interface Listener {
            void onArtist(String name);
        }

        private final List<Listener> listeners = new CopyOnWriteArrayList<>();

        public void addListener(Listener listener) {
            listeners.add(listener);
        }

        public void scan(ContentResolver resolver) {
            Uri collection = Build.VERSION.SDK_INT >= 29
                    ? MediaStore.Audio.Media.getContentUri(MediaStore.VOLUME_EXTERNAL)
                    : MediaStore.Audio.Media.EXTERNAL_CONTENT_URI;
            try (Cursor c = resolver.query(collection, new String[] {"artist"}, null, null, null)) {
                while (c != null && c.moveToNext()) {
                    for (Listener listener : listeners) listener.onArtist(c.getString(0));
                }
            }
        }
    }
  app/src/main/java/com/example/tunebox/artists/ArtistsTab.java: |
    package com.example.tunebox.artists;

    import android.widget.ArrayAdapter;

    import com.example.tunebox.library.LibraryScanner;

    public class ArtistsTab {
        public void attach(LibraryScanner scanner, ArrayAdapter<String> rows) {
            scanner.addListener(rows::add);
        }
    }
head:
  app/src/main/java/com/example/tunebox/artists/ArtistsTab.java: |
    package com.example.tunebox.artists;

    import android.net.Uri;
    import android.widget.ArrayAdapter;

    import com.example.tunebox.library.LibraryScanner;
    import okhttp3.Callback;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;

    public class ArtistsTab {
        OkHttpClient http;
        Callback onBiography;

        public void attach(LibraryScanner scanner, ArrayAdapter<String> rows) {
            scanner.addListener(rows::add);
            scanner.addListener(name -> {
                String url = "https://ws.audioscrobbler.com/2.0/?method=artist.getinfo&artist=" + Uri.encode(name);
                http.newCall(new Request.Builder().url(url).build()).enqueue(onBiography);
            });
        }
    }
expect:
  - data: media
    practice: sharing
    purpose: functionality
    at: http.newCall(new Request.Builder().url(url).build()).enqueue(onBiography)
