"""What counts as a read of each data type, and what only looks like one."""

# A case reads best on one line.
# ruff: noqa: E501

from apps import java
from tables import cases, imports, segments

from prigen_ci.words import DATA_TYPES

IMPORTS = imports(
    *(f"android.{each}.*" for each in ("accounts", "app", "app.usage", "bluetooth", "bluetooth.le", "content.pm")),
    *(f"android.{each}.*" for each in ("database", "hardware", "media", "net", "net.wifi", "os", "provider")),
    "android.net.Uri",
    "android.telephony.*",
    "androidx.camera.core.ImageAnalysis",
    "androidx.health.connect.client.HealthConnectClient",
    "androidx.loader.content.CursorLoader",
    "com.google.android.gms.ads.identifier.AdvertisingIdClient",
    "com.google.android.gms.location.*",
)
FIELDS = """Context c; ContentResolver cr; Intent i; LocationManager lm; TelephonyManager tm; PackageManager pm;
WifiManager wifi; ConnectivityManager cm; AccountManager am; TextView view;"""
QUERY = "cr.query({}, null, null, null, null)"

READS = {
    "location": [
        'lm.getLastKnownLocation("gps")',
        '((LocationManager) c.getSystemService("location")).getLastKnownLocation("gps")',
        'c.getSystemService(LocationManager.class).getLastKnownLocation("gps")',
        "LocationServices.getFusedLocationProviderClient(c).getLastLocation()",
        "LocationResult.extractResult(i)",
        '((Location) i.getParcelableExtra("fix")).getLatitude()',
        "tm.getAllCellInfo()",
    ],
    "contacts": [
        QUERY.format("ContactsContract.CommonDataKinds.Phone.CONTENT_URI"),
        QUERY.format('Uri.withAppendedPath(ContactsContract.PhoneLookup.CONTENT_FILTER_URI, "1")'),
        "new CursorLoader(c, ContactsContract.Contacts.CONTENT_URI, null, null, null, null)",
    ],
    "calendar": [QUERY.format("CalendarContract.Events.CONTENT_URI"), "CalendarContract.Instances.query(cr, null, 0, 1)"],
    "call_log": [QUERY.format("CallLog.Calls.CONTENT_URI"), "i.getStringExtra(TelephonyManager.EXTRA_INCOMING_NUMBER)"],
    "sms": [
        QUERY.format('Uri.parse("content://sms/inbox")'),
        QUERY.format('Uri.parse("content://" + "sms")'),
        QUERY.format('Uri.parse("content://mms-sms/conversations")'),
        "Telephony.Sms.Intents.getMessagesFromIntent(i)",
    ],
    "phone_number": ["tm.getLine1Number()", "SubscriptionManager.from(c).getActiveSubscriptionInfo(0).getNumber()"],
    "device_id": [
        "tm.getImei()",
        "tm.createForSubscriptionId(1).getSubscriberId()",
        "Settings.Secure.getString(cr, Settings.Secure.ANDROID_ID)",
        'android.provider.Settings.Secure.getString(cr, "android_id")',
        "Build.SERIAL",
        "wifi.getConnectionInfo().getMacAddress()",
        "BluetoothAdapter.getDefaultAdapter().getAddress()",
    ],
    "advertising_id": [
        "AdvertisingIdClient.getAdvertisingIdInfo(c).getId()",
        'Class.forName("com.google.android.gms.ads.identifier.AdvertisingIdClient")'
        '.getMethod("getAdvertisingIdInfo", Context.class).invoke(null, c)',
    ],
    "accounts": ['AccountManager.get(c).getAccountsByType("com.google")', "am.getAccounts()"],
    "installed_apps": ["c.getPackageManager().getInstalledPackages(0)", "pm.getInstalledApplications(0)"],
    "camera": ["ImageReader.newInstance(1, 1, 256, 1).acquireLatestImage()"],
    "audio": ["new MediaRecorder().getMaxAmplitude()", "new AudioRecord(1, 1, 1, 1, 1).read(new byte[9], 0, 9)"],
    "media": [
        QUERY.format("MediaStore.Images.Media.EXTERNAL_CONTENT_URI"),
        QUERY.format('MediaStore.Files.getContentUri("external")'),
    ],
    "sensors": ["HealthConnectClient.getOrCreate(c).readRecords(null, null)", "ActivityRecognitionResult.extractResult(i)"],
    "clipboard": ['((ClipboardManager) c.getSystemService("clipboard")).getPrimaryClip()'],
    "nearby_devices": [
        "wifi.getScanResults()",
        "wifi.getConnectionInfo().getSSID()",
        "wifi.getConnectionInfo().toString()",
        "BluetoothAdapter.getDefaultAdapter().getBondedDevices()",
        "i.getParcelableExtra(BluetoothDevice.EXTRA_DEVICE)",
    ],
    "network_state": ["cm.getActiveNetworkInfo()", "tm.getNetworkOperatorName()", "wifi.getDhcpInfo()"],
}  # fmt: skip
MEMBERS = {
    "listener class": ("location", "class L implements LocationListener { public void onLocationChanged(Location l) { view.setText(\"\" + l); } }"),
    "listener lambda": ("location", 'void m() { lm.requestLocationUpdates("gps", 0, 0, l -> view.setText("" + l)); }'),
    "listener reference": ("location", 'void m() { lm.requestLocationUpdates("gps", 0, 0, this::on); } void on(Location l) { view.setText("" + l); }'),
    "fused callback": ("location", 'Object cb = new LocationCallback() { public void onLocationResult(LocationResult r) { view.setText("" + r); } };'),
    "a Location from anywhere": ("location", 'void m(Location l) { view.setText("" + l.getLongitude()); }'),
    "a Location in a list": ("location", 'void m(List<Location> l) { view.setText("" + l.get(0).getLongitude()); }'),
    "coordinates by reference": ("location", "Object m(List<Location> l) { return l.stream().map(Location::getLatitude); }"),
    "constant URI": ("sms", f'static final Uri U = Uri.parse("content://sms"); Cursor m() {{ return {QUERY.format("U")}; }}'),
    "variable URI": ("call_log", f"Cursor m() {{ Uri u = CallLog.Calls.CONTENT_URI; return {QUERY.format('u')}; }}"),
    "URI as argument": ("calendar", f"Cursor q(Uri u) {{ return {QUERY.format('u')}; }} Cursor m() {{ return q(CalendarContract.Events.CONTENT_URI); }}"),
    "URI from a method": ("contacts", f"Uri u() {{ return ContactsContract.Data.CONTENT_URI; }} Cursor m() {{ return {QUERY.format('u()')}; }}"),
    "var receiver": ("device_id", "String m() { var t = c.getSystemService(TelephonyManager.class); return t.getImei(); }"),
    "pattern receiver": ("device_id", 'String m(Object o) { return o instanceof TelephonyManager t ? t.getImei() : ""; }'),
    "field initializer": ("device_id", "String serial = Build.getSerial();"),
    "static block": ("device_id", "static String s; static { s = Build.getSerial(); }"),
    "enum constant body": ("device_id", "enum E { A { String id() { return Build.getSerial(); } } }"),
    "bound reference": ("device_id", "java.util.function.Supplier<String> m() { return tm::getImei; }"),
    "CameraX analyzer": ("camera", 'void m(ImageAnalysis a) { a.setAnalyzer(null, image -> view.setText("" + image)); }'),
    "old camera": ("camera", 'void m(android.hardware.Camera a) { a.takePicture(null, null, (jpeg, b) -> view.setText("" + jpeg)); }'),
    "recorder": ("audio", "void m(MediaRecorder r) { r.setAudioSource(MediaRecorder.AudioSource.MIC); r.start(); }"),
    "sensor listener": ("sensors", 'class S implements SensorEventListener { public void onSensorChanged(SensorEvent e) { view.setText("" + e.values[0]); } }'),
    "usage": ("installed_apps", "Object m(UsageStatsManager u) { return u.queryUsageStats(0, 0, 1); }"),
    "BLE scan": ("nearby_devices", 'Object cb = new ScanCallback() { public void onScanResult(int t, ScanResult r) { view.setText("" + r); } };'),
    "call state": ("call_log", "class P extends PhoneStateListener { public void onCallStateChanged(int s, String n) { view.setText(n); } }"),
    "network callback": ("network_state", 'Object cb = new ConnectivityManager.NetworkCallback() { public void onCapabilitiesChanged(Network n, NetworkCapabilities k) { view.setText("" + k); } };'),
}  # fmt: skip
NOT_READS = {
    "comment": "void m() { /* tm.getImei(); */ } // tm.getDeviceId()",
    "string": 'String m() { return "tm.getImei() content://sms getAdvertisingIdInfo"; }',
    "own class": 'class Toy { String getDeviceId() { return "toy"; } } String m(Toy t) { return t.getDeviceId(); }',
    "input device": "int m(android.view.KeyEvent e) { return e.getDeviceId(); }",
    "input device in a chain": "int m(android.view.View v) { return android.view.MotionEvent.obtain(null).getDeviceId(); }",
    "input device in a lambda": "void m() { view.setOnKeyListener((v, code, event) -> event.getDeviceId() > 0); }",
    "geocoded address": "double m(Address a) { return a.getLatitude(); }",
    "own Location": "static class Location { double getLatitude() { return 1; } } double m(Location l) { return l.getLatitude(); }",
    "own callback name": "void onSensorChanged(String name) { view.setText(name); }",
    "another setting": "String m() { return Settings.Secure.getString(cr, Settings.Secure.DEFAULT_INPUT_METHOD); }",
    "own provider": "Cursor m() { return " + QUERY.format('Uri.parse("content://com.example.app/notes")') + "; }",
    "own provider with a like name": "Cursor m() { return " + QUERY.format('Uri.parse("content://mediaplayer.example/queue")') + "; }",
    "overwritten URI": f'Cursor m() {{ Uri u = CallLog.Calls.CONTENT_URI; u = Uri.parse("content://own"); return {QUERY.format("u")}; }}',
    "provider write": "void m(ContentValues v) { cr.insert(CalendarContract.Events.CONTENT_URI, v); }",
    "provider state": 'boolean m() { return lm.isProviderEnabled("gps"); }',
    "stop listening": "void m(LocationListener l) { lm.removeUpdates(l); }",
    "own package": "Object m() throws Exception { return pm.getPackageInfo(c.getPackageName(), 0); }",
    "device model": "String m() { return Build.MODEL; }",
    "text of a view": "CharSequence m() { return view.getText(); }",
    "reflection name in a log": 'void m() { Log.d("t", "getAdvertisingIdInfo"); }',
}  # fmt: skip
FAULTS = {"overwritten URI": "marks ignore the order of assignments"}


def found(repo, members):
    return {each["data"] for each in segments(repo, java("A", FIELDS + members, IMPORTS))}


def test_the_table_covers_every_data_type():
    assert list(READS) == list(DATA_TYPES)


@cases({call: (data, call) for data, calls in READS.items() for call in calls})
def test_a_call_is_a_source(repo, case):
    assert found(repo, f"Object m() throws Exception {{ return {case[1]}; }}") == {case[0]}


@cases(MEMBERS)
def test_callbacks_and_indirect_reads_are_sources(repo, case):
    assert found(repo, case[1]) == {case[0]}


@cases(NOT_READS, FAULTS)
def test_a_lookalike_is_no_source(repo, case):
    assert found(repo, case) == set()


def test_a_source_has_its_own_line(repo):
    (segment,) = segments(repo, java("A", "String m(TelephonyManager tm) {\n\nreturn tm.getImei(); }"))
    assert (segment["source"]["line"], segment["hops"][0]["line"]) == (9, 7)


WILDCARDS = {
    "wildcard Uri": ("android.net.*", "Object m(ContentResolver cr) { return " + QUERY.format('Uri.parse("content://sms")') + "; }"),
    "wildcard CameraX": ("androidx.camera.core.*", 'void m(ImageAnalysis a) { a.setAnalyzer(null, image -> Log.d("t", "" + image)); }'),
    "two library wildcards": ("androidx.camera.core.*; import com.google.android.gms.location.*; import retrofit2.*", 'void m(ImageAnalysis a) { a.setAnalyzer(null, image -> Log.d("t", "" + image)); }'),
    "static wildcard": ("static android.provider.Settings.Secure.*", "String m(ContentResolver cr) { return getString(cr, ANDROID_ID); }"),
}  # fmt: skip


@cases(WILDCARDS)
def test_a_wildcard_import_hides_no_source(repo, case):
    assert segments(repo, java("A", case[1], imports(case[0])))


def test_a_comment_hides_no_source(repo):
    members = "Object m(android.media.ImageReader r) { return r.acquireLatestImage(); } // Not a MediaProjection."
    assert [each["data"] for each in segments(repo, java("A", members))] == ["camera"]
