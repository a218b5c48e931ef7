title: Ask Twilio for the name of an unknown caller
declared:
  - {data: call_log, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/whocalls/ring/RingReceiver.java: |
    package com.example.whocalls.ring;

    import android.content.BroadcastReceiver;
    import android.content.Context;
    import android.content.Intent;
    import android.telephony.TelephonyManager;

    public class RingReceiver extends BroadcastReceiver {
        private final CallerCard card;

        public RingReceiver(CallerCard card) {
            this.card = card;
        }

        @Override
        public void onReceive(Context context, Intent intent) {
            if (!TelephonyManager.ACTION_PHONE_STATE_CHANGED.equals(intent.getAction())) return;
            String from = intent.getStringExtra(TelephonyManager.EXTRA_INCOMING_NUMBER);
            if (from != null) card.show(from);
        }
    }
  app/src/main/java/com/example/whocalls/ring/CallerCard.java: |
    package com.example.whocalls.ring;

    import android.widget.TextView;

    public class CallerCard {
        TextView title;

        public void show(String who) {
            title.setText(who);
        }
    }
head:
  app/src/main/java/com/example/whocalls/ring/CallerCard.java: |
    package com.example.whocalls.ring;

    import android.widget.TextView;

    import okhttp3.Callback;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;

    public class CallerCard {
        TextView title;
        OkHttpClient http;
        Callback onName;

        public void show(String who) {
            title.setText(who);
            Request request = new Request.Builder()
                    .url("https://lookups.twilio.com/v2/PhoneNumbers/" + who + "?Fields=caller_name")
                    .build();
            http.newCall(request).enqueue(onName);
        }
    }
expect:
  - data: call_log
    practice: sharing
    purpose: functionality
    at: http.newCall(request).enqueue(onName)
