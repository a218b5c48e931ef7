title: Count the notices that carry an error code
declared:
  - {data: call_log, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/callnotes/ui/Notice.java: |
    package com.example.callnotes.ui;

    import android.widget.TextView;

    public class Notice {
        TextView bar;

        public void show(String text) {
            bar.setText(text);
        }

        public void show(int code) {
            bar.setText("Error " + code);
        }
    }
  app/src/main/java/com/example/callnotes/ui/Redial.java: |
    package com.example.callnotes.ui;

    import android.content.Context;
    import android.provider.CallLog;

    public class Redial {
        public void offer(Context context, Notice notice) {
            String last = CallLog.Calls.getLastOutgoingCall(context);
            if (last.isEmpty()) {
                notice.show(404);
            } else {
                notice.show(last);
            }
        }
    }
head:
  app/src/main/java/com/example/callnotes/ui/Notice.java: |
    package com.example.callnotes.ui;

    import android.widget.TextView;

    import io.sentry.Sentry;

    public class Notice {
        TextView bar;

        public void show(String text) {
            bar.setText(text);
        }

        public void show(int code) {
            bar.setText("Error " + code);
            Sentry.captureMessage("Notice " + code);
        }
    }
expect: []
