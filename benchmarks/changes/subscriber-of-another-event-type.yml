title: Track theme changes from the event bus
declared:
  - {data: sms, practices: [processing], purposes: [functionality]}
base:
  app/src/main/java/com/example/textlight/events/TextArrived.java: |
    package com.example.textlight.events;

    public class TextArrived {
        public final String value;

        public TextArrived(String value) {
            this.value = value;
        }
    }
  app/src/main/java/com/example/textlight/events/ThemeChanged.java: |
    package com.example.textlight.events;

    public class ThemeChanged {
        public final String value;

        public ThemeChanged(String value) {
            this.value = value;
        }
    }
  app/src/main/java/com/example/textlight/inbox/Incoming.java: |
    package com.example.textlight.inbox;

    import android.content.BroadcastReceiver;
    import android.content.Context;
    import android.content.Intent;
    import android.provider.Telephony;
    import android.telephony.SmsMessage;

    import com.example.textlight.events.TextArrived;
    import org.greenrobot.eventbus.EventBus;

    public class Incoming extends BroadcastReceiver {
        @Override
        public void onReceive(Context context, Intent intent) {
            for (SmsMessage part : Telephony.Sms.Intents.getMessagesFromIntent(intent)) {
                EventBus.getDefault().post(new TextArrived(part.getMessageBody()));
            }
        }
    }
  app/src/main/java/com/example/textlight/inbox/Banner.java: |
    package com.example.textlight.inbox;

    import android.widget.TextView;

    import com.example.textlight.events.TextArrived;
    import com.example.textlight.events.ThemeChanged;
    import org.greenrobot.eventbus.EventBus;
    import org.greenrobot.eventbus.Subscribe;

    public class Banner {
        private final TextView view;

        public Banner(TextView view) {
            this.view = view;
            EventBus.getDefault().register(this);
        }

        public void goDark() {
            EventBus.getDefault().post(new ThemeChanged("dark"));
        }

        @Subscribe
        public void onEvent(TextArrived event) {
            view.setText(event.value);
        }
    }
head:
  app/src/main/java/com/example/textlight/inbox/Banner.java: |
    package com.example.textlight.inbox;

    import android.widget.TextView;

    import com.example.textlight.events.TextArrived;
    import com.example.textlight.events.ThemeChanged;
    import com.google.firebase.analytics.FirebaseAnalytics;
    import org.greenrobot.eventbus.EventBus;
    import org.greenrobot.eventbus.Subscribe;

    public class Banner {
        private final TextView view;

        public Banner(TextView view) {
            this.view = view;
            EventBus.getDefault().register(this);
        }

        public void goDark() {
            EventBus.getDefault().post(new ThemeChanged("dark"));
        }

        @Subscribe
        public void onEvent(TextArrived event) {
            view.setText(event.value);
        }

        @Subscribe
        public void onEvent(ThemeChanged event) {
            FirebaseAnalytics.getInstance(view.getContext()).setUserProperty("theme", event.value);
        }
    }
expect: []
