"""What Kotlin adds to Java is followed, and does not carry data that it should not."""

import pytest
from kotlin_apps import java, kotlin, reached, segments

LOGGED = {("device_id", "log")}


def body(statements, outside="", imports=()):
    head = "suspend fun work(tm: TelephonyManager, context: Context, flag: Boolean, names: List<String>)"
    return kotlin(f'{head} {{\n{statements}\n}}\nfun log(x: Any?) {{ Log.d("t", "$x") }}\n{outside}', imports=imports)


FOLLOWED = {
    "property": "log(tm.deviceId)",
    "inferred": "val t = context.getSystemService(Context.TELEPHONY_SERVICE) as TelephonyManager\nlog(t.imei)",
    "reified": "log(context.getSystemService<TelephonyManager>()?.imei!!)",
    "template": 'val id = tm.deviceId\nlog("id $id.")',
    "raw template": 'val _id = tm.deviceId\nlog("""id $_id""")',
    "let": "tm.deviceId?.let { log(it) }",
    "let with reference": "tm.deviceId?.let(::log)",
    "with": "with(tm) { log(deviceId) }",
    "nested receivers": 'with(tm) { log(JSONObject().apply { put("id", deviceId) }) }',
    "also": "log(mutableListOf<String>().also { it.add(tm.deviceId) })",
    "plus assign": "val all = mutableListOf<String>()\nall += tm.deviceId\nlog(all)",
    "index": 'val all = HashMap<String, String>()\nall["a"] = tm.deviceId\nlog(all["a"])',
    "pairs": 'log(mapOf("a" to tm.deviceId))',
    "if": 'val id = if (flag) { tm.deviceId } else { "" }\nlog(id)',
    "when": 'log(when { flag -> tm.deviceId\n else -> "" })',
    "try": 'log(try { tm.deviceId } catch (e: Exception) { "" })',
    "elvis": "val id = tm.deviceId ?: return\nlog(id)",
    "labelled return": 'log(run {\n if (flag) return@run tm.deviceId\n "" })',
    "negation": "if (!names.add(tm.deviceId)) log(names)",
    "runCatching": "runCatching { tm.deviceId }.onSuccess { log(it) }",
    "map": 'log(names.map { it + tm.deviceId }.joinToString(","))',
    "forEach": "listOf(tm.deviceId).forEach { log(it) }",
    "destructuring": 'val (id, _) = Pair(tm.deviceId, "")\nlog(id)',
    "outer it": "tm.deviceId?.let { GlobalScope.launch { log(it) } }",
    "withContext": "log(withContext(Dispatchers.IO) { tm.deviceId })",
    "async": "log(GlobalScope.async { tm.deviceId }.await())",
    "flow": "flow { emit(tm.deviceId) }.map { it.trim() }.collect { log(it) }",
    "callbackFlow": "callbackFlow { Runnable { trySend(tm.deviceId) } }.collect { log(it) }",
    "continuation": "log(suspendCoroutine<String> { c -> c.resume(tm.deviceId) })",
    "buildString": "log(buildString { names.forEach { append(tm.deviceId) } })",
    "local function": "fun say(x: String) { log(x) }\nsay(tm.deviceId)",
    "local lambda": "val say = { x: String -> log(x) }\nsay(tm.deviceId)",
    "object": "val id = tm.deviceId\nThread(object : Runnable { override fun run() { log(id) } })",
    "state": 'var id by remember { mutableStateOf("") }\nlog(id)\nButton(onClick = { id = tm.deviceId }) { }',
    "mapTo": "val all = mutableListOf<String>()\nnames.mapTo(all) { tm.deviceId }\nlog(all)",
    "error": 'try { error("bad ${tm.deviceId}") } catch (e: Exception) { log(e) }',
    "channel": "val ids = Channel<String>()\nids.send(tm.deviceId)\nfor (id in ids) log(id)",
    "println": "println(tm.deviceId)",
}
NOT_FOLLOWED = {
    "let's own result": 'log(tm.deviceId?.let { "known" })',
    "apply's lambda": 'log("a".also { tm.deviceId })',
    "overwritten": 'var id = tm.deviceId\nid = ""\nlog(id)',
    "another key": 'val all = HashMap<String, String>()\nall["a"] = tm.deviceId\nlog(all["b"])',
    "predicate": "val id = tm.deviceId\nlog(names.takeIf { id > names[0] })",
    "inner it": "tm.deviceId?.let { names.map { log(it) } }",
    "escaped dollar": 'val id = tm.deviceId\nlog("\\$id")',
    "length": "log(tm.deviceId.length)",
}


@pytest.mark.parametrize("name", FOLLOWED)
def test_followed_within_a_function(name):
    assert reached(body(FOLLOWED[name])) == LOGGED


@pytest.mark.parametrize("name", NOT_FOLLOWED)
def test_not_followed_within_a_function(name):
    files = body(NOT_FOLLOWED[name])
    assert segments(files)
    assert not reached(files)


DECLARED = {
    "extension": ("tm.deviceId.say()", "fun String.say() = log(this)"),
    "extension property": ("log(tm.key)", "val TelephonyManager.key: String get() = deviceId"),
    "named argument": ("say(b = tm.deviceId)", 'fun say(a: String = "", b: String = "") { log(b) }'),
    "default argument": ("say(tm)", "fun say(tm: TelephonyManager, id: String = tm.deviceId) { log(id) }"),
    "vararg": ('say("a", tm.deviceId)', "fun say(vararg all: String) { log(all) }"),
    "data class": ("log(D(b = tm.deviceId).b)", 'data class D(val a: String = "", val b: String)'),
    "copy": ('log(D("", "").copy(b = tm.deviceId).b)', "data class D(val a: String, val b: String)"),
    "component": ('val (_, b) = D("", tm.deviceId)\nlog(b)', "data class D(val a: String, val b: String)"),
    "object": ("O.id = tm.deviceId", 'object O {\n var id = ""\n fun show() { log(id) }\n}'),
    **{
        f"anonymous heir calls {to}say": (
            f"val o = object : C() {{\n fun m() {{\n {to}say(tm.deviceId)\n }}\n}}",
            "open class C {\n fun say(x: String) = log(x)\n}",
        )
        for to in ("", "this.", "super.")
    },
    "anonymous heir reads a property": (
        "val o = object : C(tm) {\n fun m() = log(id)\n}",
        "open class C(tm: TelephonyManager) {\n val id = tm.deviceId\n}",
    ),
    "companion": ("C.say(tm.deviceId)", "class C {\n companion object {\n fun say(x: String) = log(x)\n }\n}"),
    "setter": ("C().id = tm.deviceId", 'class C {\n var id = ""\n set(value) { log(value) }\n}'),
    "lazy": ("log(C(tm).id)", "class C(tm: TelephonyManager) {\n val id by lazy { tm.deviceId }\n}"),
    "observable": ("O.id = tm.imei", 'object O {\n var id by Delegates.observable("") { _, _, new -> log(new) }\n}'),
    "own delegate": (
        "O.id = tm.deviceId",
        "object O {\n var id by D()\n}\nclass D {\n operator fun getValue(o: Any, p: Any) = 1\n"
        " operator fun setValue(o: Any, p: Any, v: String) { log(v) }\n}",
    ),
    "mapper": (
        "log(read(tm) { it.trim() })",
        "fun <T> read(tm: TelephonyManager, map: (String) -> T): List<T> = List(2) { map(tm.imei) }",
    ),
    "filled member": (
        "O.all.apply { add(tm.deviceId) }",
        "object O {\n val all = mutableListOf<String>()\n fun show() { log(all) }\n}",
    ),
    "init": ("C(tm.deviceId)", "class C(id: String) {\n init { log(id) }\n}"),
    "superclass": ("C(tm.deviceId)", "class C(id: String) : B(id)\nopen class B(id: String) {\n init { log(id) }\n}"),
    "function type": ("read(tm) { log(it) }", "fun read(t: TelephonyManager, done: (String) -> Unit) = done(t.imei)"),
    "typealias": (
        "R { log(it) }.read(tm)",
        "typealias Done = (String) -> Unit\n"
        "class R(val done: Done) {\n fun read(t: TelephonyManager) { done(t.imei) }\n}",
    ),
    "fun interface": (
        "read(tm, Done { log(it) })",
        "fun interface Done {\n fun on(x: String)\n}\nfun read(t: TelephonyManager, done: Done) { done.on(t.imei) }",
    ),
    "lambda with receiver": (
        "event { id = tm.deviceId }",
        'class E {\n var id = ""\n}\nfun event(fill: E.() -> Unit) { log(E().apply(fill).id) }',
    ),
    "invoke": (
        "val read = Read(tm)\nlog(read())",
        "class Read(val tm: TelephonyManager) {\n operator fun invoke() = tm.deviceId\n}",
    ),
    "smart cast": (
        "show(S.Known(tm.deviceId))",
        "sealed class S {\n class Known(val id: String) : S()\n}\n"
        "fun show(s: S) {\n when (s) {\n is S.Known -> log(s.id)\n }\n}",
    ),
    "interface property": (
        "log(source().id)",
        "interface I {\n val id: String\n}\nfun source(): I = TODO()\n"
        "class C(val tm: TelephonyManager) : I {\n override val id get() = tm.deviceId\n}",
    ),
    "state flow": (
        "M().state.collect { log(it.id) }",
        'data class Ui(val id: String = "")\nclass M : ViewModel() {\n private val _state = MutableStateFlow(Ui())\n'
        " val state = _state.asStateFlow()\n"
        " fun load(tm: TelephonyManager) { _state.update { it.copy(id = tm.deviceId) } }\n}",
    ),
}


@pytest.mark.parametrize("name", DECLARED)
def test_followed_through_declarations(name):
    assert reached(body(*DECLARED[name])) == LOGGED


@pytest.mark.parametrize(
    ("statements", "outside"),
    [
        ("say(b = tm.deviceId)", 'fun say(a: String = "", b: String = "") { log(a) }'),
        ("log(D(b = tm.deviceId).a)", 'data class D(val a: String = "", val b: String)'),
        ('val (a, _) = D("", tm.deviceId)\nlog(a)', "data class D(val a: String, val b: String)"),
        ("log(Printer().deviceId)", 'class Printer {\n val deviceId = "p"\n}'),
    ],
)
def test_a_neighbor_does_not_get_the_data(statements, outside):
    assert not reached(body(statements, outside))


SINKS = {
    "preferences": ('context.getSharedPreferences("a", 0).edit { putString("id", tm.imei) }', (), "storage"),
    "data store": ("context.dataStore.edit { it[KEY] = tm.imei }", (), "storage"),
    "file": ('File("a").appendText(tm.imei)', (), "storage"),
    "writer": ('File("a").bufferedWriter().use { it.write(tm.imei) }', (), "storage"),
    "compose clipboard": (
        "LocalClipboardManager.current.setText(AnnotatedString(tm.imei))",
        ["androidx.compose.ui.platform.LocalClipboardManager"],
        "other_app",
    ),
    "view": ("TextView(context).text = tm.imei", (), "screen"),
    "compose": ("Column { Text(text = tm.imei) }", ["androidx.compose.material3.Text"], "screen"),
    "compose wildcard": ("Column { Text(tm.imei) }", ["androidx.compose.material3.*"], "screen"),
    "intent": (
        "context.startActivity(Intent().apply {\n action = Intent.ACTION_SEND\n putExtra(KEY, tm.imei)\n})",
        (),
        "other_app",
    ),
    "firebase": (
        'Firebase.analytics.logEvent("a") { param("id", tm.imei) }',
        ["com.google.firebase.Firebase", "com.google.firebase.analytics.*"],
        "Firebase Analytics",
    ),
    "ktor": (
        'HttpClient().post("https://api.mixpanel.com/track") { setBody(tm.imei) }',
        ["io.ktor.client.HttpClient", "io.ktor.client.request.*"],
        "Mixpanel",
    ),
}


@pytest.mark.parametrize(
    ("call", "imports"),
    [
        (
            "HttpClient().post(url) { setBody(tm.imei) }.body()",
            ["io.ktor.client.HttpClient", "io.ktor.client.request.*"],
        ),
        ("RestTemplate().postForObject(url, tm.imei, null)", ["org.springframework.web.client.RestTemplate"]),
    ],
)
def test_a_response_does_not_hold_what_the_request_sent(call, imports):
    code = f'suspend fun f(tm: TelephonyManager, url: String) {{\nval answer = {call}\nLog.d("t", "$answer")\n}}'
    assert reached(kotlin(code, imports=imports)) == {("device_id", "server")}


@pytest.mark.parametrize("name", SINKS)
def test_sinks_as_kotlin_writes_them(name):
    statements, imports, destination = SINKS[name]
    assert reached(body(statements, imports=imports)) == {("device_id", destination)}


@pytest.mark.parametrize(
    ("code", "data"),
    [
        ('fun f(w: android.net.wifi.WifiManager) { Log.d("t", w.connectionInfo.ssid) }', "nearby_devices"),
        ('val listener = LocationListener { Log.d("t", "$it") }', "location"),
        ('fun f(m: LocationManager) = m.requestLocationUpdates("gps", 1, 1f) { Log.d("t", "$it") }', "location"),
        ('fun f() = Firebase.messaging.token.addOnSuccessListener { Log.d("t", it) }', "device_id"),
    ],
)
def test_sources_as_kotlin_writes_them(code, data):
    assert reached(kotlin(code, imports=["com.google.firebase.Firebase"])) == {(data, "log")}


READ = "TelephonyManager tm; "
MIXED = {
    "Java's getter": (
        f"public class J {{ {READ}public String getKey() {{ return tm.getDeviceId(); }} }}",
        'fun show(j: J) { Log.d("t", j.key) }',
    ),
    "Java's setter": (
        'public class J { public void setKey(String key) { Log.d("t", key); } }',
        "fun keep(j: J, tm: TelephonyManager) { j.key = tm.deviceId }",
    ),
    "Java's listener": (
        f"public class J {{ {READ}interface L {{ void on(String x); }} void read(L l) {{ l.on(tm.getImei()); }} }}",
        'fun show(j: J) = j.read { Log.d("t", it) }',
    ),
    "Kotlin's property": (
        'class J { void show(K k) { Log.d("t", k.getKey()); } }',
        "class K(tm: TelephonyManager) {\n val key = tm.deviceId\n}",
    ),
    "Kotlin's setter": (
        f"class J {{ {READ}void keep(K k) {{ k.setKey(tm.getDeviceId()); }} }}",
        'class K {\n var key = ""\n fun show() { Log.d("t", key) }\n}',
    ),
    "top-level function": (
        f"class J {{ {READ}void keep() {{ AppKt.say(tm.getDeviceId()); }} }}",
        '@JvmOverloads fun say(x: String, tag: String = "t") { Log.d(tag, x) }',
    ),
    "object": (
        'class J { void show(TelephonyManager tm) { Log.d("t", K.INSTANCE.key(tm)); } }',
        "object K {\n fun key(tm: TelephonyManager) = tm.deviceId\n}",
    ),
    "companion": (
        f"class J {{ {READ}void keep() {{ K.Companion.say(tm.getDeviceId()); }} }}",
        'class K {\n companion object {\n fun say(x: String) { Log.d("t", x) }\n }\n}',
    ),
}


@pytest.mark.parametrize("name", MIXED)
def test_a_segment_crosses_between_the_languages(name):
    files = java(MIXED[name][0], "J") | kotlin(MIXED[name][1])
    assert reached(files) == LOGGED
    assert any({hop.method.owner.file.kotlin for hop in each.steps} == {True, False} for each in segments(files))


def test_an_imported_function_is_found_in_its_own_package():
    loud = kotlin('fun String.say() { Log.d("t", this) }', "Loud", "com.example.loud")
    quiet = kotlin("fun String.say() { }", "Quiet", "com.example.quiet")
    call = "fun f(tm: TelephonyManager) = tm.deviceId.say()"
    assert reached(loud | quiet | kotlin(call, imports=["com.example.loud.say"])) == LOGGED
    assert not reached(loud | quiet | kotlin(call, imports=["com.example.quiet.*"]))
