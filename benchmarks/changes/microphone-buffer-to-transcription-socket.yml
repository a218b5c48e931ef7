title: Add live captions through Deepgram
declared:
  - {data: audio, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/lecturemate/listen/LiveListener.java: |
    package com.example.lecturemate.listen;

    import android.media.AudioRecord;
    import android.widget.ProgressBar;

    public class LiveListener {
        volatile boolean running = true;

        public void pump(AudioRecord microphone, ProgressBar meter) {
            byte[] chunk = new byte[3200];
            microphone.startRecording();
            while (running) {
                int count = microphone.read(chunk, 0, chunk.length);
                meter.setProgress(Math.abs(chunk[1]));
            }
        }
    }
head:
  app/src/main/java/com/example/lecturemate/listen/LiveListener.java: |
    package com.example.lecturemate.listen;

    import android.media.AudioRecord;
    import android.widget.ProgressBar;

    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.WebSocket;
    import okhttp3.WebSocketListener;
    import okio.ByteString;

    public class LiveListener {
        volatile boolean running = true;
        private WebSocket socket;

        public void connect(OkHttpClient http, WebSocketListener captions) {
            socket = http.newWebSocket(new Request.Builder().url("wss://api.deepgram.com/v1/listen").build(), captions);
        }

        public void pump(AudioRecord microphone, ProgressBar meter) {
            byte[] chunk = new byte[3200];
            microphone.startRecording();
            while (running) {
                int count = microphone.read(chunk, 0, chunk.length);
                meter.setProgress(Math.abs(chunk[1]));
                socket.send(ByteString.of(chunk, 0, count));
            }
        }
    }
expect:
  - data: audio
    practice: sharing
    purpose: functionality
    at: socket.send(ByteString.of(chunk, 0, count))
