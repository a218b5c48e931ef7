title: Enrol shoppers in promotional e-mails after sign-in
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/shoply/auth/SignInActivity.java: |
    package com.example.shoply.auth;

    import android.app.Activity;
    import android.content.Intent;
    import android.widget.TextView;

    import com.google.android.gms.auth.api.signin.GoogleSignIn;

    public abstract class SignInActivity extends Activity {
        protected TextView greeting;

        @Override
        protected void onActivityResult(int request, int result, Intent data) {
            super.onActivityResult(request, result, data);
            GoogleSignIn.getSignedInAccountFromIntent(data).addOnSuccessListener(account -> {
                greeting.setText(account.getEmail());
                onSignedIn(account.getEmail());
            });
        }

        protected void onSignedIn(String address) {}
    }
  app/src/main/java/com/example/shoply/marketing/PromoOffersActivity.java: |
    package com.example.shoply.marketing;

    import com.example.shoply.auth.SignInActivity;

    public class PromoOffersActivity extends SignInActivity {
        @Override
        protected void onSignedIn(String address) {
            finish();
        }
    }
head:
  app/src/main/java/com/example/shoply/marketing/PromoOffersActivity.java: |
    package com.example.shoply.marketing;

    import com.example.shoply.auth.SignInActivity;
    import com.onesignal.OneSignal;

    public class PromoOffersActivity extends SignInActivity {
        @Override
        protected void onSignedIn(String address) {
            OneSignal.getUser().addEmail(address);
            OneSignal.getUser().addTag("marketing_campaign", "spring_sale");
            finish();
        }
    }
expect:
  - data: accounts
    practice: sharing
    purpose: advertisement
    at: OneSignal.getUser().addEmail(address)
