title: Record which speaker is paired
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/hifi/SpeakerListener.java: |
    package com.example.hifi;

    public interface SpeakerListener {
        void onSpeaker(String name);
    }
  app/src/main/java/com/example/hifi/Speakers.java: |
    package com.example.hifi;

    import android.bluetooth.BluetoothAdapter;
    import android.bluetooth.BluetoothDevice;

    public class Speakers {
        public void list(BluetoothAdapter adapter, SpeakerListener listener) {
            for (BluetoothDevice device : adapter.getBondedDevices()) {
                listener.onSpeaker(device.getName());
            }
        }
    }
  app/src/main/java/com/example/hifi/SpeakerRows.kt: |
    package com.example.hifi

    import android.bluetooth.BluetoothAdapter
    import android.widget.ArrayAdapter

    class SpeakerRows(private val rows: ArrayAdapter<String>) : SpeakerListener {
        fun load(adapter: BluetoothAdapter) = Speakers().list(adapter, this)

        override fun onSpeaker(name: String) {
            rows.add(name)
        }
    }
head:
  app/src/main/java/com/example/hifi/SpeakerRows.kt: |
    package com.example.hifi

    import android.bluetooth.BluetoothAdapter
    import android.widget.ArrayAdapter
    import com.amplitude.api.Amplitude
    import org.json.JSONObject

    class SpeakerRows(private val rows: ArrayAdapter<String>) : SpeakerListener {
        fun load(adapter: BluetoothAdapter) = Speakers().list(adapter, this)

        override fun onSpeaker(name: String) {
            rows.add(name)
            Amplitude.getInstance().logEvent("speaker_seen", JSONObject().put("name", name))
        }
    }
expect:
  - data: nearby_devices
    practice: sharing
    purpose: analytics
    at: Amplitude.getInstance().logEvent("speaker_seen", JSONObject().put("name", name))
