package com.example.tides;

import com.google.android.gms.ads.AdRequest;
import com.google.android.gms.ads.AdView;

public class Banner {
    void load(AdView view, Whereabouts whereabouts) {
        AdRequest request = new AdRequest.Builder().setLocation(whereabouts.lastFix()).build();
        view.loadAd(request);
    }
}
