title: Tag crashes with the session's language
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/reader/Profile.kt: |
    package com.example.reader

    import android.content.Context
    import com.google.android.gms.auth.api.signin.GoogleSignIn
    import java.util.Locale

    class Profile(context: Context) {
        val email = GoogleSignIn.getLastSignedInAccount(context)?.email
        val language: String = Locale.getDefault().language
    }
  app/src/main/java/com/example/reader/Header.java: |
    package com.example.reader;

    import android.widget.TextView;

    public class Header {
        public void bind(Profile profile, TextView label) {
            label.setText(profile.getEmail());
        }
    }
head:
  app/src/main/java/com/example/reader/Header.java: |
    package com.example.reader;

    import android.widget.TextView;
    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public class Header {
        public void bind(Profile profile, TextView label) {
            label.setText(profile.getEmail());
            FirebaseCrashlytics.getInstance().setCustomKey("language", profile.getLanguage());
        }
    }
expect: []
