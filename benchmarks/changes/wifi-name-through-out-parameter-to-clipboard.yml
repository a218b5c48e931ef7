title: Put the network's name on the copied guest card
declared: []
base:
  app/src/main/java/com/example/guestwifi/card/GuestCard.java: |
    package com.example.guestwifi.card;

    import android.content.ClipData;
    import android.content.ClipboardManager;
    import android.content.Context;

    public class GuestCard {
        public void copy(Context context, String welcome) {
            StringBuilder card = new StringBuilder(welcome);
            ClipboardManager clipboard = context.getSystemService(ClipboardManager.class);
            clipboard.setPrimaryClip(ClipData.newPlainText("Guest card", card));
        }
    }
head:
  app/src/main/java/com/example/guestwifi/card/GuestCard.java: |
    package com.example.guestwifi.card;

    import android.content.ClipData;
    import android.content.ClipboardManager;
    import android.content.Context;
    import android.net.wifi.WifiInfo;
    import android.net.wifi.WifiManager;

    public class GuestCard {
        public void copy(Context context, String welcome) {
            StringBuilder card = new StringBuilder(welcome);
            appendNetwork(context, card);
            ClipboardManager clipboard = context.getSystemService(ClipboardManager.class);
            clipboard.setPrimaryClip(ClipData.newPlainText("Guest card", card));
        }

        private static void appendNetwork(Context context, StringBuilder into) {
            WifiInfo info = context.getSystemService(WifiManager.class).getConnectionInfo();
            into.append("\nWi-Fi: ").append(info.getSSID());
        }
    }
expect:
  - data: nearby_devices
    practice: sharing
    purpose: functionality
    at: clipboard.setPrimaryClip(ClipData.newPlainText("Guest card", card))
