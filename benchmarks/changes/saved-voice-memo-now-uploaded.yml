title: Back up each voice memo to the user's account
declared:
  - {data: audio, practices: [collecting], purposes: [functionality], destinations: [storage]}
base:
  app/src/main/java/com/example/memopad/record/MemoRecorder.java: |
    package com.example.memopad.record;

    import android.content.Context;
    import android.media.MediaRecorder;

    import java.io.File;
    import java.io.IOException;

    public class MemoRecorder {
        private MediaRecorder recorder;
        private File memo;

        public void start(Context context) throws IOException {
            memo = new File(context.getFilesDir(), "memo.m4a");
            recorder = new MediaRecorder(context);
            recorder.setAudioSource(MediaRecorder.AudioSource.MIC);
            recorder.setOutputFormat(MediaRecorder.OutputFormat.MPEG_4);
            recorder.setAudioEncoder(MediaRecorder.AudioEncoder.AAC);
            recorder.setOutputFile(memo);
            recorder.prepare();
            recorder.start();
        }

        public void stop() throws IOException {
            recorder.stop();
            recorder.release();
        }
    }
head:
  app/src/main/java/com/example/memopad/record/MemoRecorder.java: |
    package com.example.memopad.record;

    import android.content.Context;
    import android.media.MediaRecorder;

    import okhttp3.MediaType;
    import okhttp3.OkHttpClient;
    import okhttp3.Request;
    import okhttp3.RequestBody;

    import java.io.File;
    import java.io.IOException;

    public class MemoRecorder {
        private final OkHttpClient http = new OkHttpClient();
        private MediaRecorder recorder;
        private File memo;

        public void start(Context context) throws IOException {
            memo = new File(context.getFilesDir(), "memo.m4a");
            recorder = new MediaRecorder(context);
            recorder.setAudioSource(MediaRecorder.AudioSource.MIC);
            recorder.setOutputFormat(MediaRecorder.OutputFormat.MPEG_4);
            recorder.setAudioEncoder(MediaRecorder.AudioEncoder.AAC);
            recorder.setOutputFile(memo);
            recorder.prepare();
            recorder.start();
        }

        public void stop() throws IOException {
            recorder.stop();
            recorder.release();
            RequestBody body = RequestBody.create(memo, MediaType.get("audio/mp4"));
            Request backup = new Request.Builder().url("https://memopad.example.com/memos").post(body).build();
            http.newCall(backup).execute().close();
        }
    }
expect:
  - data: audio
    practice: collecting
    purpose: functionality
    at: http.newCall(backup).execute()
