title: Tag crash reports with the chosen theme
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/readnook/profile/Profile.java: |
    package com.example.readnook.profile;

    public class Profile {
        private String email;
        private String theme = "sepia";

        public String getEmail() {
            return email;
        }

        public void setEmail(String email) {
            this.email = email;
        }

        public String getTheme() {
            return theme;
        }
    }
  app/src/main/java/com/example/readnook/profile/ProfileScreen.java: |
    package com.example.readnook.profile;

    import android.widget.TextView;

    import com.google.android.gms.auth.api.signin.GoogleSignIn;
    import com.google.android.gms.auth.api.signin.GoogleSignInAccount;

    public class ProfileScreen {
        private final Profile profile = new Profile();

        public void bind(TextView label) {
            GoogleSignInAccount account = GoogleSignIn.getLastSignedInAccount(label.getContext());
            if (account != null) profile.setEmail(account.getEmail());
            label.setText(profile.getEmail());
        }
    }
head:
  app/src/main/java/com/example/readnook/profile/ProfileScreen.java: |
    package com.example.readnook.profile;

    import android.widget.TextView;

    import com.google.android.gms.auth.api.signin.GoogleSignIn;
    import com.google.android.gms.auth.api.signin.GoogleSignInAccount;
    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public class ProfileScreen {
        private final Profile profile = new Profile();

        public void bind(TextView label) {
            GoogleSignInAccount account = GoogleSignIn.getLastSignedInAccount(label.getContext());
            if (account != null) profile.setEmail(account.getEmail());
            label.setText(profile.getEmail());
            FirebaseCrashlytics.getInstance().setCustomKey("theme", profile.getTheme());
        }
    }
expect: []
