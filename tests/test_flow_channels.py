"""Data that a framework keeps under a key. marked_apps.py explains the markers."""

# A file of an app reads best on one line.
# ruff: noqa: E501

from marked_apps import Java, arrivals, marked
from tables import cases

ROW = '@Entity(tableName = "devices") data class Device(@PrimaryKey val key: Long, @ColumnInfo(name = "hw_code") val code: String, val theme: String)'
SAVE = 'suspend fun save(dao: Devices) { dao.add(Device(1, ID, "x")) }'


def dao(*queries):
    return "@Dao interface Devices { @Insert suspend fun add(d: Device)\n" + "\n".join(queries) + " }"


ROOM = {
    "entity": [
        ROW,
        SAVE,
        dao('@Query("SELECT * FROM devices") fun all(): List<Device>'),
        "fun m(d: Devices) { for (x in d.all()) { SEND(x.code); CLEAN(x.theme) } }",
    ],
    "columns": [
        ROW,
        SAVE,
        dao(
            '@Query("SELECT hw_code FROM devices") fun codes(): List<String>',
            '@Query("SELECT theme FROM devices WHERE hw_code = :c") fun themes(c: String): List<String>',
            '@Query("SELECT COUNT(*) FROM devices") fun total(): Int',
        ),
        'fun m(d: Devices) { SEND(d.codes()); CLEAN(d.themes("")); CLEAN(d.total()) }',
    ],
    "flow": [
        ROW,
        SAVE,
        dao('@Query("SELECT * FROM devices") fun all(): Flow<List<Device>>'),
        "class Repo(private val d: Devices) { val codes = d.all().map { rows -> rows.map { it.code } }\n val themes = d.all().map { rows -> rows.map { it.theme } } }",
        "suspend fun m(r: Repo) { r.codes.collect { SEND(it) }\n r.themes.collect { CLEAN(it) } }",
    ],
    "live data": [
        ROW,
        SAVE,
        dao('@Query("select * from devices limit 1") fun one(): LiveData<Device>'),
        "class S : Activity() { fun m(d: Devices) { d.one().observe(this) { SEND(it.code); CLEAN(it.theme) } } }",
    ],
    "update by a query": [
        ROW,
        dao(
            '@Query("UPDATE devices SET hw_code = :c WHERE `key` = :k") fun set(k: Long, c: String)',
            '@Query("SELECT * FROM devices") fun one(): Device',
        ),
        "fun a(d: Devices) { d.set(1, ID) }",
        "fun m(d: Devices) { SEND(d.one().code); CLEAN(d.one().theme) }",
    ],
    "condition of an update": [
        ROW,
        dao(
            '@Query("UPDATE devices SET theme = :t WHERE hw_code = :c") fun set(t: String, c: String)',
            '@Query("SELECT * FROM devices") fun one(): Device',
        ),
        'fun a(d: Devices) { d.set("x", ID) }',
        "fun m(d: Devices) { CLEAN(d.one().theme) }",
    ],
    "generic base": [
        ROW,
        "interface BaseDao<T> { @Upsert suspend fun add(row: T) }",
        '@Dao interface Devices : BaseDao<Device> { @Query("SELECT * FROM devices") fun one(): Device }',
        SAVE,
        "fun m(d: Devices) { SEND(d.one().code); CLEAN(d.one().theme) }",
    ],
    "transaction in a generic base": [
        ROW,
        "abstract class BaseDao<T> { @Insert abstract fun insert(rows: List<T>)\n @Transaction open fun add(row: T) { insert(listOf(row)) } }",
        '@Dao abstract class Devices : BaseDao<Device>() { @Query("SELECT * FROM devices") abstract fun one(): Device }',
        SAVE,
        "fun m(d: Devices) { SEND(d.one().code) }",
    ],
    "relation": [
        ROW,
        SAVE,
        "@Entity data class Owner(val key: Long, val code: String)",
        'data class Both(@Embedded val owner: Owner, @Relation(parentColumn = "key", entityColumn = "key") val devices: List<Device>)',
        dao(),
        '@Dao interface Owners { @Transaction @Query("SELECT * FROM Owner") fun both(): Both }',
        "fun m(o: Owners) { val b = o.both(); SEND(b.devices.first().code); CLEAN(b.owner.code) }",
    ],
    "projection with an alias": [
        ROW,
        SAVE,
        "data class Short2(val label: String, val theme: String)",
        dao('@Query("SELECT hw_code AS label, theme FROM devices") fun one(): Short2'),
        "fun m(d: Devices) { SEND(d.one().label); CLEAN(d.one().theme) }",
    ],
    "embedded column": [
        "data class Hw(val code: String, val kind: String)",
        "@Entity data class Device(val key: Long, @Embedded val hw: Hw)",
        dao(
            '@Query("SELECT code FROM Device") fun code(): String',
            '@Query("SELECT kind FROM Device") fun kind(): String',
            '@Query("SELECT * FROM Device") fun one(): Device',
        ),
        'suspend fun a(d: Devices) { d.add(Device(1, Hw(ID, "x"))) }',
        "fun m(d: Devices) { SEND(d.code()); CLEAN(d.kind()); SEND(d.one().hw.code) }",
    ],
    "table in a constant": [
        'const val TABLE = "devices"',
        "@Entity(tableName = TABLE) data class Device(val key: Long, val code: String, val theme: String)",
        SAVE,
        dao('@Query("SELECT code FROM $TABLE") fun code(): String'),
        "fun m(d: Devices) { SEND(d.code()) }",
    ],
    "table after indices": [
        '@Entity(indices = [Index("code")], tableName = "devices") data class Device(val key: Long, val code: String, val theme: String)',
        SAVE,
        dao('@Query("SELECT code FROM devices") fun code(): String'),
        "fun m(d: Devices) { SEND(d.code()) }",
    ],
    "another table": [
        ROW,
        SAVE,
        dao(),
        '@Entity(tableName = "notes") data class Note(val hw_code: String)',
        '@Dao interface Notes { @Query("SELECT hw_code FROM notes") fun devices(): List<String> }',
        "fun m(n: Notes) { CLEAN(n.devices()) }",
    ],
    "Java": [
        Java(
            "@Entity class Device { String code; String theme; @Ignore String note; void setCode(String c) { code = c; } }"
        ),
        Java(
            '@Dao interface Devices { @Insert void add(Device... d); @Query("SELECT * " + "FROM device") Single<List<Device>> all(); }'
        ),
        Java("class A { void m(Devices dao) { Device d = new Device(); d.setCode(ID); dao.add(d); } }"),
        Java(
            "class B { void m(Devices dao) { dao.all().subscribe(rows -> { SEND(rows.get(0).code); CLEAN(rows.get(0).theme); }); } }"
        ),
    ],
    "update of a table in a constant": [
        '@Entity(tableName = Device.TABLE) data class Device(val code: String) { companion object { const val TABLE = "devices" } }',
        '@Entity(tableName = Note.TABLE) data class Note(val code: String) { companion object { const val TABLE = "notes" } }',
        '@Dao interface D { @Query("UPDATE ${Device.TABLE} SET code = :c") fun set(c: String)\n @Query("SELECT code FROM ${Device.TABLE}") fun a(): String\n @Query("SELECT code FROM ${Note.TABLE}") fun b(): String }',
        "fun a(d: D) { d.set(ID) }",
        "fun m(d: D) { SEND(d.a()); CLEAN(d.b()) }",
    ],
    "by way of the database": [
        ROW,
        dao('@Query("SELECT * FROM devices WHERE theme = :t") suspend fun find(t: String): Device?'),
        "abstract class Db : RoomDatabase() { abstract fun devices(): Devices }",
        'suspend fun a(db: Db) { db.withTransaction { db.devices().add(Device(1, ID, "x")) } }',
        'suspend fun m(db: Db) { db.devices().find("x")?.let { SEND(it.code); CLEAN(it.key) } }',
    ],
    "mapped to a model": [
        ROW,
        SAVE,
        "data class Model(val a: String, val b: String)\nfun Device.toModel() = Model(code, theme)",
        dao('@Query("SELECT * FROM devices") fun all(): Flow<List<Device>>'),
        "interface Repo { fun all(): Flow<List<Model>> }\nclass Real(private val d: Devices) : Repo { override fun all() = d.all().map { it.map(Device::toModel) } }",
        "suspend fun m(r: Repo) { r.all().first().forEach { SEND(it.a); CLEAN(it.b) } }",
    ],
}

PREFERENCES = {
    "key": [
        'fun a(p: SharedPreferences) { p.edit { putString("code", ID) } }',
        'fun b(p: SharedPreferences) { SEND(p.getString("code", null)); CLEAN(p.getString("theme", null)) }',
    ],
    "chain of puts": [
        Java(
            'class A { void a(SharedPreferences p) { p.edit().putString("code", ID).putString("theme", "x").apply(); } }'
        ),
        Java(
            'class B { void b(SharedPreferences p) { SEND(p.getString("code", "")); CLEAN(p.getString("theme", "")); } }'
        ),
    ],
    "property": [
        'class Prefs(private val p: SharedPreferences) { var code: String?\n get() = p.getString(CODE, null)\n set(v) = p.edit().putString(CODE, v).apply()\n val theme get() = p.getString("theme", null)\n companion object { private const val CODE = "code" } }',
        "fun a(p: Prefs) { p.code = ID }",
        "fun b(p: Prefs) { SEND(p.code); CLEAN(p.theme) }",
    ],
    "static wrapper": [
        Java(
            'class Pref { static SharedPreferences p; static void set(Context c, String k, String v) { p.edit().putString(k, v).apply(); } static String get(Context c, String k) { return p.getString(k, ""); } }'
        ),
        Java('class A { void a() { Pref.set(null, "code", ID); } }'),
        Java('class B { void b() { SEND(Pref.get(null, "code")); CLEAN(Pref.get(null, "theme")); } }'),
    ],
    "wrapper behind an interface": [
        "interface Store { fun put(k: String, v: String)\n fun get(k: String): String? }",
        "class Real(private val p: SharedPreferences) : Store { override fun put(k: String, v: String) = p.edit { putString(k, v) }\n override fun get(k: String) = p.getString(k, null) }",
        'fun a(s: Store) { s.put("code", ID) }',
        'fun b(s: Store) { SEND(s.get("code")); CLEAN(s.get("theme")) }',
    ],
    "enum keys": [
        'enum class Key(val text: String) { CODE("code"), THEME("theme") }',
        "class Store(private val p: SharedPreferences) { fun put(k: Key, v: String) { p.edit().putString(k.text, v).apply() }\n fun get(k: Key) = p.getString(k.text, null) }",
        "fun a(s: Store) { s.put(Key.CODE, ID) }",
        "fun b(s: Store) { SEND(s.get(Key.CODE)); CLEAN(s.get(Key.THEME)) }",
    ],
    "Java enum names": [
        Java("enum Key { CODE, THEME }"),
        Java("class A { void a(SharedPreferences p) { p.edit().putString(Key.CODE.name(), ID).apply(); } }"),
        Java(
            'class B { void b(SharedPreferences p) { SEND(p.getString(Key.CODE.name(), "")); CLEAN(p.getString(Key.THEME.name(), "")); } }'
        ),
    ],
    "resource key": [
        "fun a(c: Context, p: SharedPreferences) { p.edit().putString(c.getString(R.string.code), ID).apply() }",
        "fun b(c: Context, p: SharedPreferences) { SEND(p.getString(c.getString(R.string.code), null)); CLEAN(p.getString(c.getString(R.string.theme), null)) }",
    ],
    "key made of two constants": [
        'const val PREFIX = "app."\nconst val CODE = PREFIX + "code"\nconst val THEME = "${PREFIX}theme"',
        "fun a(p: SharedPreferences) { p.edit().putString(CODE, ID).apply() }",
        "fun b(p: SharedPreferences) { SEND(p.getString(CODE, null)); CLEAN(p.getString(THEME, null)) }",
    ],
    "key with a changing end": [
        'fun a(p: SharedPreferences, n: Int) { p.edit().putString("code_$n", ID).apply() }',
        'fun b(p: SharedPreferences, i: Int) { SEND(p.getString("code_" + i, null)); CLEAN(p.getString("theme_$i", null)) }',
    ],
    "delegate": [
        "class Text(private val p: SharedPreferences, private val key: String) : ReadWriteProperty<Any, String?> { override fun getValue(thisRef: Any, property: KProperty<*>) = p.getString(key, null)\n override fun setValue(thisRef: Any, property: KProperty<*>, value: String?) { p.edit().putString(key, value).apply() } }",
        'class Prefs(p: SharedPreferences) { var code by Text(p, "code")\n var theme by Text(p, "theme") }',
        "fun a(p: Prefs) { p.code = ID }\nfun c(p: Prefs, i: Intent) { p.code = i.action }",
        "fun b(p: Prefs) { SEND(p.code); CLEAN(p.theme) }",
    ],
    "object for each key": [
        Java(
            'class Setting { final SharedPreferences p; final String key; Setting(SharedPreferences p, String key) { this.p = p; this.key = key; } String get() { return p.getString(key, ""); } void set(String v) { p.edit().putString(key, v).apply(); } }'
        ),
        Java(
            'class Settings { static final Setting CODE = new Setting(null, "code"); static final Setting THEME = new Setting(null, "theme"); }'
        ),
        Java("class A { void a() { Settings.CODE.set(ID); } }"),
        Java("class B { void b() { SEND(Settings.CODE.get()); CLEAN(Settings.THEME.get()); } }"),
    ],
    "object as JSON": [
        "data class Device(val code: String, val theme: String)",
        'fun a(p: SharedPreferences) { p.edit().putString("d", Gson().toJson(Device(ID, "x"))).apply() }',
        'fun b(p: SharedPreferences) { val d = Gson().fromJson(p.getString("d", null), Device::class.java); SEND(d.code); CLEAN(d.theme) }',
    ],
    "data store": [
        'object Keys { val CODE = stringPreferencesKey("code")\n val THEME = stringPreferencesKey("theme") }',
        'class Store(private val store: DataStore<Preferences>) { suspend fun save(v: String) { store.edit { it[Keys.CODE] = v } }\n val code = store.data.map { it[Keys.CODE] }\n val theme = store.data.map { p -> p[Keys.THEME] ?: "" } }',
        "suspend fun a(s: Store) { s.save(ID) }",
        "suspend fun b(s: Store) { SEND(s.code.first()); CLEAN(s.theme.first()) }",
    ],
    "data store behind generic helpers": [
        'val codeKey = stringPreferencesKey("code")\nval themeKey = stringPreferencesKey("theme")',
        "class Store(private val store: DataStore<Preferences>) { suspend fun <T> put(k: Preferences.Key<T>, v: T) { store.edit { it[k] = v } }\n fun <T> flow(k: Preferences.Key<T>) = store.data.map { it[k] } }",
        "suspend fun a(s: Store) { s.put(codeKey, ID) }",
        "suspend fun b(s: Store) { SEND(s.flow(codeKey).first()); CLEAN(s.flow(themeKey).first()) }",
    ],
    "typed data store": [
        "data class Saved(val code: String, val theme: String)",
        "class Repo @Inject constructor(private val store: DataStore<Saved>) { val saved = store.data\n suspend fun save(v: String) { store.updateData { it.copy(code = v) } } }",
        "suspend fun a(r: Repo) { r.save(ID) }",
        "suspend fun b(r: Repo) { val s = r.saved.first(); SEND(s.code); CLEAN(s.theme) }",
    ],
    "proto data store": [
        "class Repo @Inject constructor(private val store: DataStore<UserProto>) { val code = store.data.map { it.code }\n val theme = store.data.map { it.theme }\n suspend fun save(v: String) { store.updateData { old -> old.toBuilder().setCode(v).build() } } }",
        "suspend fun a(r: Repo) { r.save(ID) }",
        "suspend fun b(r: Repo) { SEND(r.code.first()); CLEAN(r.theme.first()) }",
    ],
    "delegate from a function": [
        "fun SharedPreferences.text(key: String) = object : ReadWriteProperty<Any, String?> { override fun getValue(thisRef: Any, property: KProperty<*>) = getString(key, null)\n override fun setValue(thisRef: Any, property: KProperty<*>, value: String?) = edit().putString(key, value).apply() }",
        'class Prefs @Inject constructor(p: SharedPreferences) { var code by p.text("code")\n var theme by p.text("theme") }',
        "fun a(p: Prefs) { p.code = ID }",
        "fun b(p: Prefs) { SEND(p.code); CLEAN(p.theme) }",
    ],
    "extension": [
        "fun SharedPreferences.save(k: String, v: String) = with(edit()) { putString(k, v); apply() }",
        'fun a(p: SharedPreferences) { p.save("code", ID) }',
        'fun b(c: Context) { SEND(c.getSharedPreferences("a", 0).getString("code", null)) }',
    ],
    "lazy preferences": [
        'class Store(c: Context) { private val p by lazy { PreferenceManager.getDefaultSharedPreferences(c) }\n fun a() { p.edit().putString("code", ID).commit() }\n fun b() { SEND(p.getString("code", "")) } }'
    ],
    "key of a context's data store": [
        'val Context.store by preferencesDataStore("s")\nprivate val CODE = stringPreferencesKey("code")\nsuspend fun a(c: Context) { c.store.edit { s -> s[CODE] = ID } }\nsuspend fun b(c: Context) { SEND(c.store.data.first()[CODE]) }'
    ],
}

FILES = {
    "text": [
        'fun a(c: Context) { File(c.filesDir, "code.txt").writeText(ID) }',
        'fun b(c: Context) { SEND(File(c.filesDir, "code.txt").readText()); CLEAN(File(c.filesDir, "theme.txt").readText()) }',
    ],
    "field": [
        'class Store(c: Context) { private val file = File(c.filesDir, "code")\n fun save(v: String) = file.writeText(v)\n fun load() = file.readText() }',
        "fun a(s: Store) { s.save(ID) }",
        "fun b(s: Store) { SEND(s.load()) }",
    ],
    "helper that gives the file": [
        'fun codeFile(c: Context) = File(c.filesDir, "code")',
        "fun a(c: Context) { codeFile(c).writeText(ID) }",
        "fun b(c: Context) { SEND(codeFile(c).readText()) }",
    ],
    "Java streams": [
        Java(
            'class A { static final String NAME = "code"; void a(Context c) throws Exception { try (FileOutputStream out = c.openFileOutput(NAME, 0)) { out.write(ID.getBytes()); } } }'
        ),
        Java(
            "class B { void b(Context c) throws Exception { FileInputStream in = c.openFileInput(A.NAME); byte[] all = new byte[9]; in.read(all); SEND(new String(all)); } }"
        ),
    ],
    "use": [
        'fun a(c: Context) { c.openFileOutput("code", 0).use { it.write(ID.toByteArray()) } }',
        'fun b(c: Context) { SEND(c.openFileInput("code").bufferedReader().use { it.readText() }) }',
    ],
    "name as a parameter": [
        "object Disk { fun write(c: Context, name: String, v: String) { File(c.filesDir, name).writeText(v) }\n fun read(c: Context, name: String) = File(c.filesDir, name).readText() }",
        'fun a(c: Context) { Disk.write(c, "code", ID) }',
        'fun b(c: Context) { SEND(Disk.read(c, "code")); CLEAN(Disk.read(c, "theme")) }',
    ],
}

WORKERS = [
    f'class {name}(c: Context, p: WorkerParameters) : CoroutineWorker(c, p) {{ override suspend fun doWork(): Result {{ {sink}(inputData.getString("v")); CLEAN(inputData.getString("w")); return Result.success() }} }}'
    for name, sink in (("Up", "SEND"), ("Other", "CLEAN"))
]
SCREENS = [
    f'class {name} : Activity() {{ fun m() {{ {sink}(intent.getStringExtra("v")); CLEAN(intent.getStringExtra("w")) }} }}'
    for name, sink in (("Up", "SEND"), ("Other", "CLEAN"))
]
FRAGMENTS = [
    f'class {name} : Fragment() {{ fun m() {{ {sink}(requireArguments().getString("v")); CLEAN(arguments?.getString("w")) }} }}'
    for name, sink in (("Up", "SEND"), ("Other", "CLEAN"))
]

MESSAGES = {
    "text that is offered for sharing": [
        "class In : Activity() { fun m() { CLEAN(intent.getStringExtra(Intent.EXTRA_TEXT)) } }",
        "fun a(c: Context) { Intent(Intent.ACTION_SEND).run { putExtra(Intent.EXTRA_TEXT, ID); c.startActivity(this) } }",
    ],
    "text that is shared with the app's own activity": [
        "class In : Activity() { fun m() { SEND(intent.getStringExtra(Intent.EXTRA_TEXT)) } }",
        "fun a(c: Context) { c.startActivity(Intent(Intent.ACTION_SEND).setClass(c, In::class.java).putExtra(Intent.EXTRA_TEXT, ID)) }",
    ],
    "worker": [
        *WORKERS,
        'fun a(w: WorkManager) { w.enqueue(OneTimeWorkRequestBuilder<Up>().setInputData(workDataOf("v" to ID, "w" to "x")).build()) }',
    ],
    "worker from Java": [
        *WORKERS,
        Java(
            'class A { void a(WorkManager w) { Data d = new Data.Builder().putString("v", ID).putString("w", "x").build(); w.enqueue(new OneTimeWorkRequest.Builder(Up.class).setInputData(d).build()); } }'
        ),
    ],
    "worker's data from a helper": [
        *WORKERS,
        'fun data(v: String) = Data.Builder().apply { putString("v", v) }.build()',
        "fun a(w: WorkManager) { val b = OneTimeWorkRequestBuilder<Up>(); b.setInputData(data(ID)); w.enqueue(b.build()) }",
    ],
    "activity": [
        *SCREENS,
        'fun a(c: Context) { c.startActivity(Intent(c, Up::class.java).apply { putExtra("v", ID); putExtra("w", "x") }) }',
    ],
    "activity with a bundle": [
        *SCREENS,
        Java(
            'class A { void a(Context c) { Bundle b = new Bundle(); b.putString("v", ID); b.putString("w", "x"); Intent i = new Intent(); i.setClass(c, Up.class); i.putExtras(b); c.startActivity(i); } }'
        ),
    ],
    "intent from a factory": [
        *SCREENS,
        "fun upIntent(c: Context) = Intent(c, Up::class.java)",
        'fun a(c: Context) { c.startActivity(upIntent(c).putExtra("v", ID)) }',
    ],
    "parcelable": [
        "data class Device(val code: String, val theme: String) : Parcelable",
        'class Up : Activity() { private val d by lazy { intent.getParcelableExtra<Device>("d")!! }\n fun m() { SEND(d.code); CLEAN(d.theme) } }',
        'fun a(c: Context) { c.startActivity(Intent(c, Up::class.java).putExtra("d", Device(ID, "x"))) }',
    ],
    "compat getter": [
        'class Up : Activity() { fun m() { SEND(IntentCompat.getParcelableExtra(intent, "d", Uri::class.java)) } }',
        'fun a(c: Context) { c.startActivity(Intent(c, Up::class.java).putExtra("d", Uri.parse(ID))) }',
    ],
    "service": [
        Java(
            'class Up extends Service { public int onStartCommand(Intent i, int f, int n) { SEND(i.getExtras().getString("v")); return 0; } }'
        ),
        Java('class A { void a(Context c) { c.startService(new Intent(c, Up.class).putExtra("v", ID)); } }'),
    ],
    "broadcast by action": [
        'class Up : BroadcastReceiver() { override fun onReceive(c: Context, i: Intent) { if (i.action == "up") SEND(i.getStringExtra("v")) } }',
        'class Other : BroadcastReceiver() { override fun onReceive(c: Context, i: Intent) { when (i.action) { "other" -> CLEAN(i.getStringExtra("v")) } } }',
        'fun a(c: Context) { c.sendBroadcast(Intent("up").putExtra("v", ID)) }',
    ],
    "activity's result": [
        'class Picker : Activity() { fun m() { setResult(1, Intent().putExtra("v", ID)) } }',
        'class Up : Activity() { override fun onActivityResult(a: Int, b: Int, data: Intent?) { SEND(data?.getStringExtra("v")) } }',
        SCREENS[1],
    ],
    "fragment": [*FRAGMENTS, 'fun a() = Up().apply { arguments = bundleOf("v" to ID, "w" to "x") }'],
    "fragment with a filled bundle": [
        *FRAGMENTS,
        'fun a() = Up().apply { arguments = Bundle().apply { putString("v", ID) } }',
    ],
    "navigation to a saved state": [
        'class Vm(state: SavedStateHandle) : ViewModel() { private val v: String? = state["v"]\n private val w = state.get<String>("w")\n fun m() { SEND(v); CLEAN(w) } }',
        'class A : Fragment() { fun a() { findNavController().navigate(R.id.up, bundleOf("v" to ID)) } }',
    ],
    "saved state": [
        'class Vm(private val state: SavedStateHandle) : ViewModel() { fun a() { state["v"] = ID }\n val v = state.getStateFlow("v", "")\n fun m() { SEND(v.value); CLEAN(state.get<String>("w")) } }'
    ],
    "fragment result": [
        'class A : Fragment() { fun a() { setFragmentResult("pick", bundleOf("v" to ID)) } }',
        'class B : Fragment() { fun b() { setFragmentResultListener("pick") { _, bundle -> SEND(bundle.getString("v")) } } }',
    ],
    "constant in a companion": [
        'class Up : Activity() { private val v get() = intent.extras?.getString(KEY)\n fun m() { SEND(v) }\n companion object { private const val KEY = "v"\n fun start(c: Context, v: String) = c.startActivity(Intent(c, Up::class.java).putExtra(KEY, v)) } }',
        SCREENS[1],
        "fun a(c: Context) { Up.start(c, ID) }",
    ],
    "worker with an array of pairs": [
        *WORKERS,
        'fun a(w: WorkManager) { val d = workDataOf(Pair("v", ID)); w.enqueueUniqueWork("n", KEEP, OneTimeWorkRequest.Builder(Up::class.java).setInputData(d).build()) }',
    ],
    "handler's message": [
        Java(
            "class A { Handler h = new Handler() { public void handleMessage(Message m) { SEND(m.obj); } }; void a() { h.obtainMessage(1, ID).sendToTarget(); } }"
        )
    ],
}


@cases(ROOM)
def test_room(case):
    assert arrivals(case) == marked(case)


@cases(PREFERENCES)
def test_preferences(case):
    assert arrivals(case) == marked(case)


@cases(FILES)
def test_files(case):
    assert arrivals(case) == marked(case)


@cases(MESSAGES, faults={"compat getter": "IntentCompat and BundleCompat are no readers of extras"})
def test_messages(case):
    assert arrivals(case) == marked(case)
