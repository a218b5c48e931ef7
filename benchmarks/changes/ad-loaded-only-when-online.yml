title: Add a second banner, loaded only when online
declared:
  - {data: network_state, practices: [processing], purposes: [functionality, advertisement]}
base:
  app/src/main/java/com/example/sudokugo/board/Footer.java: |
    package com.example.sudokugo.board;

    import android.net.ConnectivityManager;
    import android.net.NetworkInfo;
    import android.widget.TextView;

    import com.google.android.gms.ads.AdRequest;
    import com.google.android.gms.ads.AdView;

    public class Footer {
        public void bind(ConnectivityManager connectivity, TextView notice, AdView top, AdView bottom) {
            NetworkInfo network = connectivity.getActiveNetworkInfo();
            boolean online = network != null && network.isConnected();
            notice.setText(online ? "" : "Playing offline");
            if (online) {
                top.loadAd(new AdRequest.Builder().build());
            }
        }
    }
head:
  app/src/main/java/com/example/sudokugo/board/Footer.java: |
    package com.example.sudokugo.board;

    import android.net.ConnectivityManager;
    import android.net.NetworkInfo;
    import android.widget.TextView;

    import com.google.android.gms.ads.AdRequest;
    import com.google.android.gms.ads.AdView;

    public class Footer {
        public void bind(ConnectivityManager connectivity, TextView notice, AdView top, AdView bottom) {
            NetworkInfo network = connectivity.getActiveNetworkInfo();
            boolean online = network != null && network.isConnected();
            notice.setText(online ? "" : "Playing offline");
            if (online) {
                top.loadAd(new AdRequest.Builder().build());
                bottom.loadAd(new AdRequest.Builder().addKeyword("puzzles").build());
            }
        }
    }
expect: []
