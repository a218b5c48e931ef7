title: Mirror incoming texts to the desktop inbox
declared:
  - {data: sms, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/deskmate/TextReceiver.java: |
    package com.example.deskmate;

    import android.content.BroadcastReceiver;
    import android.content.Context;
    import android.content.Intent;
    import android.provider.Telephony;
    import android.telephony.SmsMessage;
    import android.widget.Toast;

    public class TextReceiver extends BroadcastReceiver {
        @Override
        public void onReceive(Context context, Intent intent) {
            for (SmsMessage part : Telephony.Sms.Intents.getMessagesFromIntent(intent)) {
                String body = part.getMessageBody();
                Toast.makeText(context, body, Toast.LENGTH_LONG).show();
            }
        }
    }
  app/src/main/java/com/example/deskmate/Mirror.kt: |
    package com.example.deskmate

    import okhttp3.OkHttpClient
    import okhttp3.Request
    import okhttp3.RequestBody.Companion.toRequestBody

    class Mirror private constructor() {
        companion object {
            private val client = OkHttpClient()

            @JvmOverloads
            fun push(line: String, channel: String = "inbox") {
                val request = Request.Builder().url("https://desk.example.com/$channel").post(line.toRequestBody()).build()
                client.newCall(request).execute().close()
            }
        }
    }
head:
  app/src/main/java/com/example/deskmate/TextReceiver.java: |
    package com.example.deskmate;

    import android.content.BroadcastReceiver;
    import android.content.Context;
    import android.content.Intent;
    import android.provider.Telephony;
    import android.telephony.SmsMessage;
    import android.widget.Toast;

    public class TextReceiver extends BroadcastReceiver {
        @Override
        public void onReceive(Context context, Intent intent) {
            for (SmsMessage part : Telephony.Sms.Intents.getMessagesFromIntent(intent)) {
                String body = part.getMessageBody();
                Toast.makeText(context, body, Toast.LENGTH_LONG).show();
                new Thread(() -> Mirror.Companion.push(body)).start();
            }
        }
    }
expect:
  - data: sms
    practice: collecting
    purpose: functionality
    at: client.newCall(request).execute().close()
