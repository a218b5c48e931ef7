title: Report tag sightings so that owners can find lost keys
declared:
  - {data: nearby_devices, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/tagfinder/scan/TagScan.java: |
    package com.example.tagfinder.scan;

    import android.bluetooth.le.BluetoothLeScanner;
    import android.bluetooth.le.ScanCallback;
    import android.bluetooth.le.ScanResult;
    import android.widget.ArrayAdapter;

    public class TagScan extends ScanCallback {
        ArrayAdapter<String> rows;

        public void start(BluetoothLeScanner scanner) {
            scanner.startScan(this);
        }

        @Override
        public void onScanResult(int callbackType, ScanResult result) {
            String tag = result.getDevice().getAddress();
            rows.add(tag);
        }
    }
head:
  app/src/main/java/com/example/tagfinder/scan/TagScan.java: |
    package com.example.tagfinder.scan;

    import android.bluetooth.le.BluetoothLeScanner;
    import android.bluetooth.le.ScanCallback;
    import android.bluetooth.le.ScanResult;
    import android.util.Log;
    import android.widget.ArrayAdapter;

    import org.eclipse.paho.client.mqttv3.MqttClient;
    import org.eclipse.paho.client.mqttv3.MqttException;
    import org.eclipse.paho.client.mqttv3.MqttMessage;

    import java.nio.charset.StandardCharsets;

    public class TagScan extends ScanCallback {
        ArrayAdapter<String> rows;
        private MqttClient broker;

        public void connect() throws MqttException {
            broker = new MqttClient("ssl://mqtt.tagfinder.example.com:8883", MqttClient.generateClientId(), null);
            broker.connect();
        }

        public void start(BluetoothLeScanner scanner) {
            scanner.startScan(this);
        }

        @Override
        public void onScanResult(int callbackType, ScanResult result) {
            String tag = result.getDevice().getAddress();
            rows.add(tag);
            byte[] payload = tag.getBytes(StandardCharsets.UTF_8);
            try {
                broker.publish("sightings", new MqttMessage(payload));
            } catch (MqttException e) {
                Log.w("TagScan", "Broker unreachable");
            }
        }
    }
expect:
  - data: nearby_devices
    practice: collecting
    purpose: functionality
    at: broker.publish("sightings", new MqttMessage(payload))
