title: Apply the project formatter to the forwarding receiver
declared:
  - {data: sms, practices: [sharing], purposes: [functionality]}
base:
  app/src/main/java/de/example/relay/ForwardReceiver.kt: |
    package de.example.relay

    import android.content.BroadcastReceiver
    import android.content.Context
    import android.content.Intent
    import android.provider.Telephony
    import android.telephony.SmsManager

    class ForwardReceiver:BroadcastReceiver()
    {
        override fun onReceive( ctx:Context, i:Intent )
        {
            val target=ctx.getSharedPreferences( "relay", 0 ).getString( "target", null )?:return;
            Telephony.Sms.Intents.getMessagesFromIntent( i ).forEach{ SmsManager.getDefault().sendTextMessage( target, null, it.messageBody, null, null ) }
        }
    }
head:
  app/src/main/java/de/example/relay/ForwardReceiver.kt: |
    package de.example.relay

    import android.content.BroadcastReceiver
    import android.content.Context
    import android.content.Intent
    import android.provider.Telephony
    import android.telephony.SmsManager

    class ForwardReceiver : BroadcastReceiver() {
        override fun onReceive(
            ctx: Context,
            i: Intent,
        ) {
            val target = ctx.getSharedPreferences("relay", 0).getString("target", null) ?: return
            Telephony.Sms.Intents.getMessagesFromIntent(i).forEach {
                SmsManager
                    .getDefault()
                    .sendTextMessage(target, null, it.messageBody, null, null)
            }
        }
    }
expect: []
