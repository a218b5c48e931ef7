title: Smooth the loudness meter
declared:
  - {data: audio, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/noisecheck/meter/Meter.java: |
    package com.example.noisecheck.meter;

    import android.media.AudioRecord;
    import android.widget.ProgressBar;

    public class Meter {
        public void tick(AudioRecord microphone, ProgressBar bar) {
            short[] samples = new short[512];
            microphone.read(samples, 0, samples.length);
            bar.setProgress(Math.abs(samples[0]));
        }
    }
head:
  app/src/main/java/com/example/noisecheck/dsp/Amplitude.java: |
    package com.example.noisecheck.dsp;

    public final class Amplitude {
        private static final Amplitude INSTANCE = new Amplitude();
        private int level;

        public static Amplitude getInstance() {
            return INSTANCE;
        }

        public int track(short[] samples) {
            for (short sample : samples) level = (level * 7 + Math.abs(sample)) / 8;
            return level;
        }
    }
  app/src/main/java/com/example/noisecheck/meter/Meter.java: |
    package com.example.noisecheck.meter;

    import android.media.AudioRecord;
    import android.widget.ProgressBar;

    import com.example.noisecheck.dsp.Amplitude;

    public class Meter {
        public void tick(AudioRecord microphone, ProgressBar bar) {
            short[] samples = new short[512];
            microphone.read(samples, 0, samples.length);
            bar.setProgress(Amplitude.getInstance().track(samples));
        }
    }
expect: []
