title: Report sync status lines to Bugsnag
declared:
  - {data: clipboard, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/pastepad/out/Output.java: |
    package com.example.pastepad.out;

    public interface Output {
        void write(String text);
    }
  app/src/main/java/com/example/pastepad/out/ScreenOutput.java: |
    package com.example.pastepad.out;

    import android.widget.TextView;

    public class ScreenOutput implements Output {
        private final TextView view;

        public ScreenOutput(TextView view) {
            this.view = view;
        }

        @Override
        public void write(String text) {
            view.setText(text);
        }
    }
  app/src/main/java/com/example/pastepad/edit/PasteButton.java: |
    package com.example.pastepad.edit;

    import android.content.ClipboardManager;
    import android.widget.TextView;

    import com.example.pastepad.out.Output;
    import com.example.pastepad.out.ScreenOutput;

    public class PasteButton {
        public void paste(ClipboardManager clipboard, TextView editor) {
            Output out = new ScreenOutput(editor);
            out.write(clipboard.getPrimaryClip().getItemAt(0).getText().toString());
        }
    }
  app/src/main/java/com/example/pastepad/sync/SyncStatus.java: |
    package com.example.pastepad.sync;

    import android.widget.TextView;

    import com.example.pastepad.out.ScreenOutput;

    public class SyncStatus {
        public void finished(TextView footer) {
            new ScreenOutput(footer).write("Up to date");
        }
    }
head:
  app/src/main/java/com/example/pastepad/out/BreadcrumbOutput.java: |
    package com.example.pastepad.out;

    import com.bugsnag.android.Bugsnag;

    public class BreadcrumbOutput implements Output {
        @Override
        public void write(String text) {
            Bugsnag.leaveBreadcrumb(text);
        }
    }
  app/src/main/java/com/example/pastepad/sync/SyncStatus.java: |
    package com.example.pastepad.sync;

    import android.widget.TextView;

    import com.example.pastepad.out.BreadcrumbOutput;
    import com.example.pastepad.out.ScreenOutput;

    public class SyncStatus {
        public void finished(TextView footer) {
            new ScreenOutput(footer).write("Up to date");
            new BreadcrumbOutput().write("sync finished");
        }
    }
expect: []
