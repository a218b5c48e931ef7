title: Name the user in Bugsnag reports
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/notesync/diag/Diagnostics.java: |
    package com.example.notesync.diag;

    public interface Diagnostics {
        void sessionStarted(String who);
    }
  app/src/main/java/com/example/notesync/diag/RemoteDiagnostics.java: |
    package com.example.notesync.diag;

    import com.bugsnag.android.Bugsnag;

    import javax.inject.Inject;

    public class RemoteDiagnostics implements Diagnostics {
        @Inject
        RemoteDiagnostics() {}

        @Override
        public void sessionStarted(String who) {
            Bugsnag.leaveBreadcrumb("session started");
        }
    }
  app/src/main/java/com/example/notesync/diag/DiagnosticsModule.java: |
    package com.example.notesync.diag;

    import dagger.Binds;
    import dagger.Module;

    @Module
    public abstract class DiagnosticsModule {
        @Binds
        abstract Diagnostics diagnostics(RemoteDiagnostics impl);
    }
  app/src/main/java/com/example/notesync/drawer/DrawerHeader.java: |
    package com.example.notesync.drawer;

    import android.accounts.Account;
    import android.accounts.AccountManager;
    import android.widget.TextView;

    import com.example.notesync.diag.Diagnostics;

    import javax.inject.Inject;

    public class DrawerHeader {
        @Inject Diagnostics diagnostics;

        public void bind(TextView label) {
            Account[] all = AccountManager.get(label.getContext()).getAccountsByType("com.google");
            if (all.length == 0) return;
            label.setText(all[0].name);
            diagnostics.sessionStarted(all[0].name);
        }
    }
head:
  app/src/main/java/com/example/notesync/diag/RemoteDiagnostics.java: |
    package com.example.notesync.diag;

    import com.bugsnag.android.Bugsnag;

    import javax.inject.Inject;

    public class RemoteDiagnostics implements Diagnostics {
        @Inject
        RemoteDiagnostics() {}

        @Override
        public void sessionStarted(String who) {
            Bugsnag.leaveBreadcrumb("session started");
            Bugsnag.setUser(null, who, null);
        }
    }
expect:
  - data: accounts
    practice: sharing
    purpose: analytics
    at: Bugsnag.setUser(null, who, null)
