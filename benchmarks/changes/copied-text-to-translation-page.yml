title: Translate whatever the reader copies
declared:
  - {data: clipboard, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/wordpeek/peek/PeekPanel.java: |
    package com.example.wordpeek.peek;

    import android.content.ClipboardManager;
    import android.content.Context;
    import android.widget.TextView;

    public class PeekPanel implements ClipboardManager.OnPrimaryClipChangedListener {
        private final ClipboardManager clipboard;
        TextView heading;

        public PeekPanel(Context context) {
            clipboard = (ClipboardManager) context.getSystemService(Context.CLIPBOARD_SERVICE);
            clipboard.addPrimaryClipChangedListener(this);
        }

        @Override
        public void onPrimaryClipChanged() {
            CharSequence word = clipboard.getPrimaryClip().getItemAt(0).getText();
            heading.setText(word);
        }
    }
head:
  app/src/main/java/com/example/wordpeek/peek/PeekPanel.java: |
    package com.example.wordpeek.peek;

    import android.content.ClipboardManager;
    import android.content.Context;
    import android.net.Uri;
    import android.webkit.WebView;
    import android.widget.TextView;

    public class PeekPanel implements ClipboardManager.OnPrimaryClipChangedListener {
        private final ClipboardManager clipboard;
        TextView heading;
        WebView page;

        public PeekPanel(Context context) {
            clipboard = (ClipboardManager) context.getSystemService(Context.CLIPBOARD_SERVICE);
            clipboard.addPrimaryClipChangedListener(this);
        }

        @Override
        public void onPrimaryClipChanged() {
            CharSequence word = clipboard.getPrimaryClip().getItemAt(0).getText();
            heading.setText(word);
            Uri address = Uri.parse("https://translate.google.com/").buildUpon()
                    .appendQueryParameter("text", word.toString())
                    .build();
            page.loadUrl(address.toString());
        }
    }
expect:
  - data: clipboard
    practice: sharing
    purpose: functionality
    at: page.loadUrl(address.toString())
