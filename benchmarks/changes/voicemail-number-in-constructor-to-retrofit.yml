title: Send the voicemail number when a mailbox is set up
declared: []
base:
  app/src/main/java/com/example/voxbox/setup/Mailbox.java: |
    package com.example.voxbox.setup;

    public class Mailbox {
        final String greeting;

        Mailbox(String greeting) {
            this.greeting = greeting;
        }
    }
  app/src/main/java/com/example/voxbox/setup/MailboxApi.java: |
    package com.example.voxbox.setup;

    import retrofit2.Call;
    import retrofit2.http.Body;
    import retrofit2.http.POST;

    public interface MailboxApi {
        @POST("mailboxes")
        Call<Void> create(@Body Mailbox mailbox);
    }
  app/src/main/java/com/example/voxbox/setup/MailboxSetup.java: |
    package com.example.voxbox.setup;

    import android.content.Context;

    import retrofit2.Retrofit;
    import retrofit2.converter.gson.GsonConverterFactory;

    import java.io.IOException;

    public class MailboxSetup {
        private final MailboxApi api = new Retrofit.Builder()
                .baseUrl("https://voxbox.example.com/")
                .addConverterFactory(GsonConverterFactory.create())
                .build()
                .create(MailboxApi.class);

        public void finish(Context context, String greeting) throws IOException {
            submit(new Mailbox(greeting));
        }

        private void submit(Mailbox mailbox) throws IOException {
            if (!api.create(mailbox).execute().isSuccessful()) throw new IOException("Setup refused");
        }
    }
head:
  app/src/main/java/com/example/voxbox/setup/Mailbox.java: |
    package com.example.voxbox.setup;

    public class Mailbox {
        final String greeting;
        final String forwardTo;

        Mailbox(String greeting, String forwardTo) {
            this.greeting = greeting;
            this.forwardTo = forwardTo;
        }
    }
  app/src/main/java/com/example/voxbox/setup/MailboxSetup.java: |
    package com.example.voxbox.setup;

    import android.content.Context;
    import android.telephony.TelephonyManager;

    import retrofit2.Retrofit;
    import retrofit2.converter.gson.GsonConverterFactory;

    import java.io.IOException;

    public class MailboxSetup {
        private final MailboxApi api = new Retrofit.Builder()
                .baseUrl("https://voxbox.example.com/")
                .addConverterFactory(GsonConverterFactory.create())
                .build()
                .create(MailboxApi.class);

        public void finish(Context context, String greeting) throws IOException {
            submit(new Mailbox(greeting, context.getSystemService(TelephonyManager.class).getVoiceMailNumber()));
        }

        private void submit(Mailbox mailbox) throws IOException {
            if (!api.create(mailbox).execute().isSuccessful()) throw new IOException("Setup refused");
        }
    }
expect:
  - data: phone_number
    practice: collecting
    purpose: functionality
    at: api.create(mailbox).execute()
