title: Look up the serving mast in OpenCelliD
declared:
  - {data: location, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/signalmap/mast/MastPanel.java: |
    package com.example.signalmap.mast;

    import android.telephony.CellInfo;
    import android.telephony.CellInfoLte;
    import android.telephony.TelephonyManager;
    import android.widget.TextView;

    public class MastPanel {
        public void show(TelephonyManager telephony, TextView label) {
            for (CellInfo info : telephony.getAllCellInfo()) {
                if (info instanceof CellInfoLte) {
                    label.setText("Cell " + ((CellInfoLte) info).getCellIdentity().getCi());
                }
            }
        }
    }
head:
  app/src/main/java/com/example/signalmap/mast/MastPanel.java: |
    package com.example.signalmap.mast;

    import android.telephony.CellIdentityLte;
    import android.telephony.CellInfo;
    import android.telephony.CellInfoLte;
    import android.telephony.TelephonyManager;
    import android.widget.TextView;

    import java.io.IOException;
    import java.io.InputStream;
    import java.net.URL;

    public class MastPanel {
        public void show(TelephonyManager telephony, TextView label) {
            for (CellInfo info : telephony.getAllCellInfo()) {
                if (info instanceof CellInfoLte) {
                    label.setText("Cell " + ((CellInfoLte) info).getCellIdentity().getCi());
                }
            }
        }

        public InputStream describeMast(TelephonyManager telephony, String key) throws IOException {
            CellIdentityLte cell = ((CellInfoLte) telephony.getAllCellInfo().get(0)).getCellIdentity();
            StringBuilder lookup = new StringBuilder("https://opencellid.org/cell/get?key=").append(key);
            lookup.append("&lac=").append(cell.getTac()).append("&cellid=").append(cell.getCi());
            return new URL(lookup.toString()).openStream();
        }
    }
expect:
  - data: location
    practice: sharing
    purpose: functionality
    at: new URL(lookup.toString()).openStream()
