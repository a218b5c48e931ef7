title: Let support agents call the customer back
declared:
  - {data: phone_number, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/lendly/util/Sim.java: |
    package com.example.lendly.util;

    import android.content.Context;
    import android.telephony.SubscriptionManager;

    public final class Sim {
        public static String ownLine(Context context) {
            SubscriptionManager subscriptions = context.getSystemService(SubscriptionManager.class);
            return subscriptions.getPhoneNumber(SubscriptionManager.DEFAULT_SUBSCRIPTION_ID);
        }
    }
  app/src/main/java/com/example/lendly/signup/SignUpForm.java: |
    package com.example.lendly.signup;

    import android.widget.TextView;

    import com.example.lendly.util.Sim;

    public class SignUpForm {
        public void prefill(TextView field) {
            field.setText(Sim.ownLine(field.getContext()));
        }
    }
  app/src/main/java/com/example/lendly/support/SupportChat.java: |
    package com.example.lendly.support;

    import android.content.Context;

    import io.intercom.android.sdk.Intercom;

    public class SupportChat {
        public void open(Context context) {
            Intercom.client().displayMessenger();
        }
    }
head:
  app/src/main/java/com/example/lendly/support/SupportChat.java: |
    package com.example.lendly.support;

    import static com.example.lendly.util.Sim.ownLine;

    import android.content.Context;

    import io.intercom.android.sdk.Intercom;
    import io.intercom.android.sdk.UserAttributes;

    public class SupportChat {
        public void open(Context context) {
            UserAttributes attributes = new UserAttributes.Builder().withPhone(ownLine(context)).build();
            Intercom.client().updateUser(attributes);
            Intercom.client().displayMessenger();
        }
    }
expect:
  - data: phone_number
    practice: sharing
    purpose: functionality
    at: Intercom.client().updateUser(attributes)
