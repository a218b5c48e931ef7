"""Where a call takes a device ID, and who gets it."""

# A case reads best on one line.
# ruff: noqa: E501

from apps import java
from tables import FIREBASE, cases, imports, proven, segments

IMPORTS = imports("java.io.*", "java.net.*", "android.net.Uri", "android.webkit.WebView", "retrofit2.http.*")
MEMBERS = """Context c; OkHttpClient http; WebView web; SharedPreferences prefs; TextView view; File file; Api api; Dao dao;
static final String HOST = "https://tracker.adnetwork.io";
interface Api { @GET("d") Object up(@Query("id") String id); @GET("https://api.mixpanel.com/t") Object far(@Query("id") String id); }
interface Dao { @androidx.room.Insert void add(String id); }"""
GET = "http.newCall(new Request.Builder().url({}).build()).execute();"
SERVER, STORAGE, APP, MESSAGE = ("server",), ("storage",), ("other_app",), ("message",)

SINKS = {
    "OkHttp": (SERVER, GET.format('"https://api.example.com/?d=" + id')),
    "host named after the app": (SERVER, GET.format('"https://api.example.io/?d=" + id')),
    "Retrofit": (SERVER, "api.up(id);"),
    "URL": (SERVER, 'new URL("https://example.com/" + id).openStream();'),
    "connection body": (SERVER, 'HttpURLConnection h = (HttpURLConnection) new URL("https://example.com").openConnection(); h.getOutputStream().write(id.getBytes());'),
    "socket": (SERVER, 'new PrintWriter(new Socket("example.com", 1).getOutputStream()).println(id);'),
    "Volley": (SERVER, 'com.android.volley.toolbox.Volley.newRequestQueue(c).add(new com.android.volley.toolbox.StringRequest("https://example.com/" + id, null, null));'),
    "download manager": (SERVER, 'c.getSystemService(android.app.DownloadManager.class).enqueue(new android.app.DownloadManager.Request(Uri.parse("https://example.com/" + id)));'),
    "hosted backend": (SERVER, 'com.google.firebase.database.FirebaseDatabase.getInstance().getReference("d").setValue(id);'),
    "preferences": (STORAGE, 'prefs.edit().putString("a", id).apply();'),
    "preferences in a chain": (STORAGE, 'c.getSharedPreferences("p", 0).edit().putInt("n", 1).putString("a", id).apply();'),
    "default preferences": (STORAGE, 'android.preference.PreferenceManager.getDefaultSharedPreferences(c).edit().putString("a", id).apply();'),
    "file": (STORAGE, "try (Writer w = new BufferedWriter(new FileWriter(file))) { w.write(id); }"),
    "file by name": (STORAGE, 'new PrintWriter("ids.txt").println(id);'),
    "private file": (STORAGE, 'c.openFileOutput("f", 0).write(id.getBytes());'),
    "SQLite": (STORAGE, 'ContentValues v = new ContentValues(); v.put("a", id); c.openOrCreateDatabase("d", 0, null).insert("t", null, v);'),
    "Room": (STORAGE, "dao.add(id);"),
    "share sheet": (APP, 'c.startActivity(Intent.createChooser(new Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, id), ""));'),
    "action set later": (APP, 'Intent i = new Intent(); i.setAction(Intent.ACTION_SEND); i.putExtra("a", id); c.startActivity(i);'),
    "another package": (APP, 'c.startService(new Intent().setPackage("org.other").putExtra("a", id));'),
    "custom action": (APP, 'c.startActivity(new Intent("org.other.SHOW").putExtra("a", id));'),
    "broadcast": (APP, 'c.sendBroadcast(new Intent("x").putExtra("a", id));'),
    "clipboard": (APP, 'c.getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText("a", id));'),
    "SMS": (MESSAGE, 'android.telephony.SmsManager.getDefault().sendTextMessage("1", null, id, null, null);'),
    "mail": (MESSAGE, 'c.startActivity(new Intent(Intent.ACTION_SENDTO, Uri.parse("mailto:a@example.com")).putExtra("a", id));'),
    "page script": (("third_party",), 'web.evaluateJavascript("go(" + id + ")", null);'),
    "own page": (SERVER, 'web.loadUrl("https://example.com/?d=" + id);'),
    "text view": (("screen",), "view.setText(id);"),
    "toast": (("screen",), "android.widget.Toast.makeText(c, id, 0).show();"),
    "pending intent": (APP, 'android.app.PendingIntent p = null; p.send(c, 0, new Intent().putExtra("a", id));'),
    "cookie": (SERVER, 'android.webkit.CookieManager.getInstance().setCookie("https://example.com", "d=" + id);'),
    "properties file": (STORAGE, 'Properties p = new Properties(); p.setProperty("a", id); p.store(new FileOutputStream(file), "");'),
    "activity title": (("screen",), "((android.app.Activity) c).setTitle(id);"),
}  # fmt: skip
RECIPIENTS = {
    "AdMob": ("Google AdMob", "new AdRequest.Builder().addKeyword(id).build();"),
    "Firebase": (FIREBASE, "FirebaseAnalytics.getInstance(c).setUserId(id);"),
    "Crashlytics": ("Firebase Crashlytics", "com.google.firebase.crashlytics.FirebaseCrashlytics.getInstance().recordException(new Exception(id));"),
    "Sentry scope": ("Sentry", 'io.sentry.Sentry.configureScope(scope -> scope.setTag("a", id));'),
    "SDK field": ("Sentry", "io.sentry.protocol.User u = new io.sentry.protocol.User(); u.id = id; io.sentry.Sentry.setUser(u);"),
    "known host": ("Mixpanel", GET.format('"https://api.mixpanel.com/track?d=" + id')),
    "host in capitals with a port": ("Mixpanel", GET.format('"https://API.Mixpanel.com:443/?d=" + id')),
    "host in a format": ("Mixpanel", GET.format('String.format("https://api.mixpanel.com/%s", id)')),
    "host in a builder": ("Mixpanel", GET.format('new Uri.Builder().scheme("https").authority("api.mixpanel.com").appendPath(id).toString()')),
    "host in Retrofit": ("Mixpanel", "api.far(id);"),
    "host of a socket": ("Mixpanel", 'new Socket("api.mixpanel.com", 1).getOutputStream().write(id.getBytes());'),
    "host in a constant": ("tracker.adnetwork.io", GET.format('HOST + "/?d=" + id')),
    "host of a page": ("tracker.adnetwork.io", "web.loadUrl(HOST + id);"),
}  # fmt: skip
NO_SINKS = {
    "own activity": 'c.startActivity(new Intent(c, A.class).putExtra("a", id));',
    "own activity with an action": 'c.startActivity(new Intent(Intent.ACTION_VIEW).setClass(c, A.class).putExtra("a", id));',
    "own package": 'c.sendBroadcast(new Intent("x").setPackage(c.getPackageName()).putExtra("a", id));',
    "own package by constant": 'Intent i = new Intent("x"); i.setPackage(BuildConfig.APPLICATION_ID); i.putExtra("a", id); c.sendBroadcast(i);',
    "local broadcast": 'androidx.localbroadcastmanager.content.LocalBroadcastManager.getInstance(c).sendBroadcast(new Intent("x").putExtra("a", id));',
    "memory stream": "new ByteArrayOutputStream().write(id.getBytes());",
    "preference lookup": 'prefs.getString(id, "");',
    "request without it": GET.format("HOST"),
    "local page": 'web.loadUrl("file:///android_asset/about.html#" + id);',
    "log": 'Log.d("t", id);',
    "text of a library object": "new android.text.SpannableStringBuilder().append(id);",
    "own intent from a helper": 'c.startActivity(home(c).setAction(Intent.ACTION_VIEW).putExtra("a", id)); } Intent home(Context c) { return new Intent(c, A.class);',
    "SDK key lookup": 'com.google.firebase.remoteconfig.FirebaseRemoteConfig.getInstance().getString("ids").contains(id);',
}  # fmt: skip


def app(body):
    return java(
        "A", f"{MEMBERS}\nvoid m(TelephonyManager tm) throws Exception {{ String id = tm.getImei();\n{body} }}", IMPORTS
    )


@cases(SINKS)
def test_a_sink_shows_its_destination(repo, case):
    assert {each[1:2] for each in proven(repo, app(case[1]))} == {case[0]}


@cases(RECIPIENTS)
def test_the_recipient_is_named(repo, case):
    assert proven(repo, app(case[1])) == {("device_id", "third_party", case[0])}


@cases(NO_SINKS)
def test_the_data_stays_in_the_app(repo, case):
    assert proven(repo, app(case)) == set()


@cases({call: call for call in ('Log.w("t", id);', "System.out.println(id);", 'timber.log.Timber.tag("t").d(id);')})
def test_a_log_is_a_destination(repo, case):
    (segment,) = segments(repo, app(case))
    assert "log" in segment["destinations"]


def test_an_address_in_the_payload_is_no_recipient(repo):
    form = 'new FormBody.Builder().add("id", id).add("help", "https://www.wikipedia.org/").build()'
    assert proven(repo, app(GET.format(f'"https://api.example.com").post({form}'))) == {("device_id", "server")}
