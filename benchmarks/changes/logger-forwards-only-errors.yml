title: Send error lines, and no debug lines, to Crashlytics
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
  - {data: nearby_devices, practices: [other], purposes: [other]}
base:
  app/src/main/java/com/example/budsctl/util/AppLog.java: |
    package com.example.budsctl.util;

    import android.util.Log;

    public final class AppLog {
        public static void d(String message) {
            Log.d("Buds", message);
        }

        public static void e(String message) {
            Log.e("Buds", message);
        }
    }
  app/src/main/java/com/example/budsctl/pair/PairedList.java: |
    package com.example.budsctl.pair;

    import android.bluetooth.BluetoothAdapter;
    import android.bluetooth.BluetoothDevice;
    import android.widget.ArrayAdapter;

    import com.example.budsctl.util.AppLog;

    public class PairedList {
        public void fill(BluetoothAdapter adapter, ArrayAdapter<String> rows) {
            if (adapter == null) {
                AppLog.e("No Bluetooth hardware");
                return;
            }
            for (BluetoothDevice device : adapter.getBondedDevices()) {
                rows.add(device.getName());
                AppLog.d("Paired with " + device.getName());
            }
        }
    }
head:
  app/src/main/java/com/example/budsctl/util/AppLog.java: |
    package com.example.budsctl.util;

    import android.util.Log;

    import com.google.firebase.crashlytics.FirebaseCrashlytics;

    public final class AppLog {
        public static void d(String message) {
            Log.d("Buds", message);
        }

        public static void e(String message) {
            Log.e("Buds", message);
            FirebaseCrashlytics.getInstance().log(message);
        }
    }
expect: []
