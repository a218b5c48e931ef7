title: Remember the order of the budget's categories
declared: []
base:
  app/src/main/java/com/example/coinjar/budget/AccountManager.java: |
    package com.example.coinjar.budget;

    import android.content.Context;

    public class AccountManager {
        public static AccountManager get(Context context) {
            return new AccountManager();
        }

        public String[] getAccounts() {
            return new String[] {"Groceries", "Rent", "Savings"};
        }
    }
  app/src/main/java/com/example/coinjar/budget/BudgetTabs.java: |
    package com.example.coinjar.budget;

    import android.content.Context;
    import android.widget.ArrayAdapter;

    public class BudgetTabs {
        public void bind(Context context, ArrayAdapter<String> tabs) {
            String[] accounts = AccountManager.get(context).getAccounts();
            tabs.addAll(accounts);
        }
    }
head:
  app/src/main/java/com/example/coinjar/budget/BudgetTabs.java: |
    package com.example.coinjar.budget;

    import android.content.Context;
    import android.text.TextUtils;
    import android.widget.ArrayAdapter;

    public class BudgetTabs {
        public void bind(Context context, ArrayAdapter<String> tabs) {
            String[] accounts = AccountManager.get(context).getAccounts();
            tabs.addAll(accounts);
            context.getSharedPreferences("tabs", Context.MODE_PRIVATE).edit()
                    .putString("accounts", TextUtils.join(",", accounts))
                    .apply();
        }
    }
expect: []
