title: Relay incoming texts to the user's Telegram chat
declared:
  - {data: sms, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/deskping/inbox/TextReceiver.java: |
    package com.example.deskping.inbox;

    import android.content.BroadcastReceiver;
    import android.content.Context;
    import android.content.Intent;
    import android.telephony.SmsMessage;
    import android.widget.TextView;

    public class TextReceiver extends BroadcastReceiver {
        TextView ticker;

        @Override
        public void onReceive(Context context, Intent intent) {
            Object[] pdus = (Object[]) intent.getExtras().get("pdus");
            StringBuilder whole = new StringBuilder();
            for (Object pdu : pdus) {
                whole.append(SmsMessage.createFromPdu((byte[]) pdu, intent.getStringExtra("format")).getMessageBody());
            }
            ticker.setText(whole);
        }
    }
head:
  app/src/main/java/com/example/deskping/inbox/TextReceiver.java: |
    package com.example.deskping.inbox;

    import android.content.BroadcastReceiver;
    import android.content.Context;
    import android.content.Intent;
    import android.telephony.SmsMessage;
    import android.widget.TextView;

    public class TextReceiver extends BroadcastReceiver {
        TextView ticker;
        Relay relay;

        @Override
        public void onReceive(Context context, Intent intent) {
            Object[] pdus = (Object[]) intent.getExtras().get("pdus");
            StringBuilder whole = new StringBuilder();
            for (Object pdu : pdus) {
                whole.append(SmsMessage.createFromPdu((byte[]) pdu, intent.getStringExtra("format")).getMessageBody());
            }
            ticker.setText(whole);
            relay.forward(whole.toString());
        }
    }
  app/src/main/java/com/example/deskping/inbox/Relay.java: |
    package com.example.deskping.inbox;

    import okhttp3.Callback;
    import okhttp3.FormBody;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.RequestBody;

    public class Relay {
        private static final String API = "https://api.telegram.org/bot";
        private final OkHttpClient http = new OkHttpClient();
        String token;
        String chat;
        Callback done;

        void forward(String text) {
            RequestBody form = new FormBody.Builder().add("chat_id", chat).add("text", text).build();
            Request request = new Request.Builder().url(API + token + "/sendMessage").post(form).build();
            http.newCall(request).enqueue(done);
        }
    }
expect:
  - data: sms
    practice: sharing
    purpose: functionality
    at: http.newCall(request).enqueue(done)
