title: Remember the account for the next backup
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/safebox/BackupSettings.java: |
    package com.example.safebox;

    import android.content.SharedPreferences;

    public class BackupSettings {
        private final SharedPreferences prefs;

        public BackupSettings(SharedPreferences prefs) {
            this.prefs = prefs;
        }

        public String getOwner() {
            return prefs.getString("owner", "");
        }

        public void setOwner(String owner) {
            prefs.edit().putString("owner", owner).apply();
        }
    }
  app/src/main/java/com/example/safebox/OwnerRow.kt: |
    package com.example.safebox

    import android.accounts.AccountManager
    import android.widget.TextView

    class OwnerRow(private val label: TextView, private val settings: BackupSettings) {
        fun bind() {
            val first = AccountManager.get(label.context).accounts.firstOrNull() ?: return
            label.text = first.name
        }
    }
head:
  app/src/main/java/com/example/safebox/OwnerRow.kt: |
    package com.example.safebox

    import android.accounts.AccountManager
    import android.widget.TextView

    class OwnerRow(private val label: TextView, private val settings: BackupSettings) {
        fun bind() {
            val first = AccountManager.get(label.context).accounts.firstOrNull() ?: return
            label.text = first.name
            settings.owner = first.name
        }
    }
expect:
  - data: accounts
    practice: collecting
    purpose: functionality
    at: prefs.edit().putString("owner", owner).apply()
