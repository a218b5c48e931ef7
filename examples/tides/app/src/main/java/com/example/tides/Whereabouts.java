package com.example.tides;

import android.content.Context;
import android.location.Location;
import android.location.LocationManager;

public class Whereabouts {
    private final LocationManager manager;

    public Whereabouts(Context context) {
        manager = context.getSystemService(LocationManager.class);
    }

    public Location lastFix() {
        return manager.getLastKnownLocation(LocationManager.NETWORK_PROVIDER);
    }
}
