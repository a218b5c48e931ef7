package com.example.tides;

import android.app.Activity;
import android.location.Location;
import android.widget.TextView;

public class TideActivity extends Activity {
    private TextView distance;
    private Location harbor;

    void showDistanceToHarbor() {
        Location here = new Whereabouts(this).lastFix();
        if (here != null) {
            distance.setText(Math.round(here.distanceTo(harbor)) + " m");
        }
    }
}
