"""Data in objects, streams and state holders. marked_apps.py explains the markers."""

# A file of an app reads best on one line.
# ruff: noqa: E501

from marked_apps import Java, arrivals, marked
from tables import cases

STATE = 'data class Ui(val code: String = "", val theme: String = "")'
PAGE = 'class Page(var text: String = "", var theme: String = "")'
J_PAGE = Java(
    "class Page { String text, theme; Page() { } Page(String t) { text = t; } void setText(String t) { text = t; } String getText() { return text; } String getTheme() { return theme; } }"
)
RESULT = "sealed class Res<out T> { data class Ok<T>(val value: T) : Res<T>()\n data class Bad(val why: String) : Res<Nothing>() }"

STREAMS = {
    "state flow with copy": [
        STATE,
        "class Vm : ViewModel() { private val _ui = MutableStateFlow(Ui())\n val ui = _ui.asStateFlow()\n fun load() { _ui.update { it.copy(code = ID) } } }",
        "suspend fun m(vm: Vm) { vm.ui.collect { SEND(it.code); CLEAN(it.theme) } }",
    ],
    "value with copy": [
        STATE,
        "class Vm : ViewModel() { val ui = MutableStateFlow(Ui())\n fun load() { ui.value = ui.value.copy(code = ID) }\n fun m() { SEND(ui.value.code); CLEAN(ui.value.theme) } }",
    ],
    "copy that blanks": [
        STATE,
        'fun m() { val a = Ui(code = ID); val b = a.copy(code = ""); CLEAN(b.code); CLEAN(b); SEND(a.copy(theme = "x").code) }',
    ],
    "copy that blanks in a helper": [
        STATE,
        'fun Ui.redacted() = copy(code = "")',
        "fun m() { CLEAN(Ui(ID).redacted()); SEND(Ui(theme = ID).redacted()) }",
    ],
    "copy in the class itself": [
        "data class Ui(val code: String, val theme: String) { fun themed(t: String) = copy(theme = t) }",
        'fun m() { val a = Ui(ID, "").themed("x"); SEND(a.code); CLEAN(a.theme); SEND(Ui("", "").themed(ID).theme) }',
    ],
    "copy that moves": [
        STATE,
        'fun m() { val a = Ui(code = ID); val b = a.copy(code = "", theme = a.code); CLEAN(b.code); SEND(b.theme) }',
    ],
    "nested copy": [
        STATE,
        "data class Outer(val ui: Ui = Ui(), val other: Ui = Ui())",
        "fun m(o: Outer) { val n = o.copy(ui = o.ui.copy(code = ID)); SEND(n.ui.code); CLEAN(n.ui.theme); CLEAN(n.other.code) }",
    ],
    "reducer in a base class": [
        STATE,
        "abstract class Base<S>(first: S) : ViewModel() { private val _s = MutableStateFlow(first)\n val state: StateFlow<S> = _s\n protected fun setState(f: S.() -> S) { _s.value = _s.value.f() } }",
        "class Vm : Base<Ui>(Ui()) { fun load() { setState { copy(code = ID) } } }",
        "fun m(vm: Vm) { SEND(vm.state.value.code); CLEAN(vm.state.value.theme) }",
    ],
    "shared flow of events": [
        "sealed interface Ev { data class Seen(val code: String) : Ev\n data class Themed(val name: String) : Ev }",
        "object Bus { private val _e = MutableSharedFlow<Ev>()\n val events = _e.asSharedFlow()\n suspend fun post(e: Ev) = _e.emit(e) }",
        "suspend fun a() { Bus.post(Ev.Seen(ID)) }",
        "fun b() { Bus.events.onEach { when (it) { is Ev.Seen -> SEND(it.code)\n is Ev.Themed -> CLEAN(it.name) } }.launchIn(scope) }",
    ],
    "channel": [
        "class Vm : ViewModel() { private val c = Channel<String>()\n private val d = Channel<String>()\n val out = c.receiveAsFlow()\n suspend fun a() { c.send(ID) }\n suspend fun b() { for (x in d) CLEAN(x) } }",
        "suspend fun m(vm: Vm) { vm.out.collectLatest { SEND(it) } }",
    ],
    "flow behind an interface": [
        "interface Repo { val code: Flow<String>\n val theme: Flow<String> }",
        'class Real @Inject constructor() : Repo { override val code = MutableStateFlow("")\n override val theme = MutableStateFlow("")\n fun a() { code.value = ID } }',
        "suspend fun m(r: Repo) { SEND(r.code.first()); CLEAN(r.theme.first()) }",
    ],
    "combine": [
        STATE,
        'class Vm : ViewModel() { val a = MutableStateFlow("")\n val b = MutableStateFlow("")\n val ui = combine(a, b) { x, y -> Ui(x, y) }.stateIn(viewModelScope, Eagerly, Ui())\n fun load() { a.value = ID } }',
        "fun m(vm: Vm) { SEND(vm.ui.value.code); CLEAN(vm.ui.value.theme) }",
    ],
    "combine on a receiver": [
        STATE,
        "suspend fun m(b: Flow<String>) { b.combine(flowOf(ID)) { x, y -> Ui(y, x) }.collect { SEND(it.code); CLEAN(it.theme) } }",
    ],
    "flow builder": [
        "fun codes() = flow { emit(ID) }.flowOn(io)",
        'suspend fun m() { codes().filter { it.isNotEmpty() }.collect { SEND(it) }\n codes().map { "seen" }.collect { CLEAN(it) } }',
    ],
    "live data": [
        Java(
            "class Vm extends ViewModel { private final MutableLiveData<String> code = new MutableLiveData<>(), theme = new MutableLiveData<>(); LiveData<String> getCode() { return code; } LiveData<String> getTheme() { return theme; } void load() { code.postValue(ID); } }"
        ),
        Java(
            "class S extends Activity { void m() { Vm vm = new ViewModelProvider(this).get(Vm.class); vm.getCode().observe(this, this::show); vm.getTheme().observe(this, t -> CLEAN(t)); } void show(String s) { SEND(s); } }"
        ),
    ],
    "mediator": [
        "class Vm : ViewModel() { val a = MutableLiveData<String>()\n val b = MediatorLiveData<String>().apply { addSource(a) { value = it } }\n fun load() { a.value = ID }\n fun m() { SEND(b.value) } }"
    ],
    "own live data class": [
        "class Once<T> : MutableLiveData<T>() { override fun setValue(t: T?) { super.setValue(t) } }",
        "class Vm : ViewModel() { val a = Once<String>()\n val b = Once<String>()\n fun load() { a.value = ID } }",
        "class S : Activity() { fun m(vm: Vm) { vm.a.observe(this) { SEND(it) }\n vm.b.observe(this) { CLEAN(it) } } }",
    ],
    "event wrapper": [
        "class Event<T>(private val content: T) { fun take(): T? = content }",
        'class Vm : ViewModel() { val a = MutableLiveData<Event<String>>()\n val b = MutableLiveData<Event<String>>()\n fun load() { a.value = Event(ID); b.value = Event("x") } }',
        "class S : Activity() { fun m(vm: Vm) { vm.a.observe(this) { SEND(it.take()) }\n vm.b.observe(this) { CLEAN(it.take()) } } }",
    ],
    "subject": [
        Java(
            "class Vm extends ViewModel { final PublishSubject<String> a = PublishSubject.create(), b = PublishSubject.create(); Vm() { a.map(String::trim).subscribe(v -> SEND(v), e -> CLEAN(e)); b.subscribe(v -> CLEAN(v)); } void load() { a.onNext(ID); } }"
        )
    ],
    "subject fed by a stream": [
        Java(
            "class Vm extends ViewModel { final BehaviorSubject<String> out = BehaviorSubject.create(); void load() { Observable.just(ID).subscribe(out); } void m() { out.subscribe(v -> SEND(v)); } }"
        )
    ],
    "subject fed by a reference": [
        Java(
            "class Vm extends ViewModel { final BehaviorSubject<String> out = BehaviorSubject.create(); void load() { Single.fromCallable(() -> ID).subscribe(out::onNext); } void m() { out.subscribe(v -> SEND(v)); } }"
        )
    ],
    "zip": [
        J_PAGE,
        Java(
            "class A { void m(Observable<String> other) { Observable.zip(Observable.just(ID), other, (a, b) -> new Page(b)).subscribe(p -> CLEAN(p.text)); Observable.combineLatest(other, Observable.just(ID), (a, b) -> b).subscribe(v -> SEND(v)); } }"
        ),
    ],
    "compose state": [
        STATE,
        "class Vm : ViewModel() { var ui by mutableStateOf(Ui())\n private set\n fun load() { ui = ui.copy(code = ID) } }",
        "@Composable fun Screen(vm: Vm) { Body(vm.ui.code, vm.ui.theme) }\n@Composable fun Body(a: String, b: String) { LaunchedEffect(a) { SEND(a); CLEAN(b) } }",
    ],
    "remembered state": [
        '@Composable fun Screen() { var a by remember { mutableStateOf("") }\n val b = remember { mutableStateOf("") }\n Button(onClick = { SEND(a); CLEAN(b.value) }) { }\n LaunchedEffect(Unit) { a = ID } }'
    ],
    "collected state": [
        STATE,
        "class Vm : ViewModel() { val ui = MutableStateFlow(Ui())\n fun load() { ui.value = Ui(ID) } }",
        "@Composable fun Screen(vm: Vm) { val ui by vm.ui.collectAsState()\n val (a, b) = ui\n SEND(a); CLEAN(b) }",
    ],
    "sealed result": [
        RESULT,
        'fun load(): Res<String> = try { Res.Ok(ID) } catch (e: Exception) { Res.Bad("no") }',
        "fun m() { when (val r = load()) { is Res.Ok -> SEND(r.value)\n is Res.Bad -> CLEAN(r.why) } }",
    ],
    "mapped sealed result": [
        RESULT,
        STATE,
        "inline fun <T, R> Res<T>.map(f: (T) -> R): Res<R> = when (this) { is Res.Ok -> Res.Ok(f(value))\n is Res.Bad -> this }\ninline fun <T> Res<T>.onOk(f: (T) -> Unit) { if (this is Res.Ok) f(value) }",
        "fun m() { val r: Res<Ui> = Res.Ok(Ui(ID)); r.map { it.code }.onOk { SEND(it) }\n r.map { it.theme }.onOk { CLEAN(it) } }",
    ],
    "Kotlin's result": ["fun m() { runCatching { ID }.onSuccess { SEND(it) }.onFailure { CLEAN(it) } }"],
    "state with a sealed type": [
        "sealed interface Ui { object Loading : Ui\n data class Ready(val code: String, val theme: String) : Ui }",
        'class Vm : ViewModel() { val ui = MutableStateFlow<Ui>(Ui.Loading)\n fun load() { ui.value = Ui.Ready(ID, "x") } }',
        "fun m(vm: Vm) { (vm.ui.value as? Ui.Ready)?.let { SEND(it.code); CLEAN(it.theme) } }",
        "suspend fun n(vm: Vm) { vm.ui.filterIsInstance<Ui.Ready>().collect { (a, b) -> SEND(a); CLEAN(b) } }",
    ],
    "actions and a reducer": [
        STATE,
        "sealed class Act { class Seen(val code: String) : Act()\n class Themed(val name: String) : Act() }",
        "fun reduce(s: Ui, a: Act) = when (a) { is Act.Seen -> s.copy(code = a.code)\n is Act.Themed -> s.copy(theme = a.name) }",
        "class Vm : ViewModel() { val ui = MutableStateFlow(Ui())\n fun on(a: Act) { ui.update { reduce(it, a) } } }",
        "fun a(vm: Vm) { vm.on(Act.Seen(ID)) }",
        "fun m(vm: Vm) { SEND(vm.ui.value.code); CLEAN(vm.ui.value.theme) }",
    ],
    "two view models of one base": [
        STATE,
        "abstract class Base : ViewModel() { val text = MutableLiveData<String>() }",
        "class A : Base() { fun load() { text.value = ID } }",
        "fun m(a: A) { SEND(a.text.value) }",
    ],
    "flat map": [
        STATE,
        'fun find(code: String) = flowOf(Ui(theme = "x"))',
        "suspend fun m() { flowOf(ID).flatMapLatest { find(it) }.collect { CLEAN(it) }\n flowOf(1).flatMapLatest { flowOf(ID) }.collect { SEND(it) } }",
    ],
    "start value": [
        "suspend fun m(f: Flow<String>) { f.onStart { emit(ID) }.collect { SEND(it) } }",
        "suspend fun n(f: Flow<String>) { f.transform { emit(ID) }.collect { SEND(it) } }",
        "suspend fun o() { flowOf(ID).transform { emit(it) }.collect { SEND(it) } }",
    ],
    "pairs in a stream": [
        "suspend fun m(f: Flow<String>) { f.map { it to ID }.collect { (a, b) -> CLEAN(a); SEND(b) } }",
        "suspend fun n(f: Flow<String>) { f.combine(flowOf(ID)) { a, b -> Pair(a, b) }.collect { CLEAN(it.first); SEND(it.second) } }",
    ],
    "switch map": [
        Java(
            "class Vm extends ViewModel { final MutableLiveData<String> a = new MutableLiveData<>(); final LiveData<String> b = Transformations.map(a, v -> v.trim()); void load() { a.setValue(ID); } void m() { b.observeForever(v -> SEND(v)); } }"
        )
    ],
    "emitter": [
        Java(
            "class A { Single<String> code() { return Single.create(e -> e.onSuccess(ID)); } void m() { code().doOnSuccess(v -> SEND(v)).ignoreElement().subscribe(); } }"
        )
    ],
}

OBJECTS = {
    "another object": [PAGE, 'fun m() { val a = Page(ID); val b = Page("x"); SEND(a.text); CLEAN(b.text) }'],
    "any object is weak": [
        PAGE,
        "fun a(p: Page) { p.text = ID }\nfun b(p: Page, i: Intent) { p.text = i.action }",
        "fun m(p: Page) { WEAK(p.text); CLEAN(p.theme) }",
    ],
    "every write holds it": [PAGE, "fun a(p: Page) { p.text = ID }", "fun m(p: Page) { SEND(p.text) }"],
    "its name tells": [
        'class Page { var serial = "" }',
        "fun a(p: Page) { p.serial = ID }\nfun b(p: Page, i: Intent) { p.serial = i.action }",
        "fun m(p: Page) { SEND(p.serial) }",
    ],
    "object in a singleton": [
        PAGE,
        "object Now { val page = Page()\n val other = Page() }",
        "fun a() { Now.page.text = ID }\nfun b(p: Page, i: Intent) { p.text = i.action }",
        "fun m() { SEND(Now.page.text); CLEAN(Now.page.theme) }",
    ],
    "overwritten": [PAGE, 'fun m() { val p = Page(ID); SEND(p.text); p.text = "x"; CLEAN(p.text); CLEAN(p) }'],
    "overwritten in one branch": [PAGE, 'fun m(b: Boolean) { val p = Page(ID); if (b) p.text = "x"; SEND(p.text) }'],
    "overwritten by a setter": [
        J_PAGE,
        Java("class A { void m() { Page p = new Page(); p.setText(ID); p.setText(null); CLEAN(p.getText()); } }"),
    ],
    "overwritten in apply": [PAGE, 'fun m() { val p = Page(ID); p.apply { text = "" }\n CLEAN(p.text) }'],
    "overwritten two deep": [
        PAGE,
        "class Book(val page: Page)",
        'fun m() { val b = Book(Page(ID)); b.page.text = ""; CLEAN(b.page.text) }',
    ],
    "overwritten in one of a list": [
        PAGE,
        'fun m() { val all = listOf(Page(), Page(ID)); all[0].text = ""; SEND(all[1].text) }',
    ],
    "overwritten key": [
        Java(
            'class A { void m() { Bundle b = new Bundle(); b.putString("a", ID); b.putString("a", "x"); CLEAN(b); Map<String, String> m = new HashMap<>(); m.put("a", ID); m.remove("a"); CLEAN(m); m.put("b", ID); m.remove("a"); SEND(m); } }'
        )
    ],
    "another name for the object": [
        J_PAGE,
        Java("class A { void m() { Page a = new Page(); Page b = a; b.text = ID; SEND(a.text); } }"),
    ],
    "filled in a list": [
        PAGE,
        "fun m() { val all = listOf(Page()); for (p in all) p.text = ID; SEND(all) }",
        "fun n() { val all = listOf(Page()); all.forEach { it.text = ID }\n SEND(all) }",
    ],
    "pair": [
        'fun two() = Pair(ID, "x")',
        "fun m() { val (a, b) = two(); SEND(a); CLEAN(b) }\nfun n() { SEND(two().first); CLEAN(two().second) }",
    ],
    "triple and to": [
        'fun m() { val t = Triple("x", ID, 1); SEND(t.second); CLEAN(t.third); val p = "k" to ID; CLEAN(p.first); SEND(p.second) }'
    ],
    "keys of a map": [
        'fun m() { val m = mapOf("a" to ID, "b" to "x"); SEND(m["a"]); CLEAN(m["b"]); m.forEach { (k, v) -> SEND(v) } }'
    ],
    "keys of a map that is made of pairs": [
        "fun m(all: List<String>) { val m = all.associate { it to ID }\n CLEAN(m.entries.first().key); SEND(m.entries.first().value) }"
    ],
    "member of a library's object": [
        "import org.osmdroid.util.GeoPoint\nfun m(l: Location) { val p = GeoPoint(l.latitude, l.longitude); show(p) }\nfun show(p: GeoPoint) { SEND(p.latitude) }"
    ],
    "field of a library's object": [
        Java("class A { void m() { Message m = Message.obtain(); m.obj = ID; SEND(m.obj); } }")
    ],
    "property reference": [
        STATE,
        "fun m() { val all = listOf(Ui(ID)); SEND(all.map(Ui::code)); CLEAN(all.map(Ui::theme)) }",
    ],
    "reference to a computed property": [
        'class P(private val a: String) { val code get() = a\n val theme get() = "x" }',
        "fun m() { val all = listOf(P(ID)); SEND(all.map(P::code)); CLEAN(all.map(P::theme)) }",
    ],
    "getter reference": [
        J_PAGE,
        Java(
            "class A { void m() { List<Page> all = List.of(new Page(ID)); SEND(all.stream().map(Page::getText).toList()); CLEAN(all.stream().map(Page::getTheme).toList()); } }"
        ),
    ],
    "constructor reference": [
        STATE,
        "fun m() { val all = listOf(ID).map(::Ui); SEND(all[0].code); CLEAN(all[0].theme) }",
    ],
    "setter reference": [
        J_PAGE,
        Java(
            "class A { void m() { Page p = new Page(); Optional.of(ID).ifPresent(p::setText); SEND(p.text); CLEAN(p.theme); } }"
        ),
    ],
    "reference in a variable": ["fun go(s: String) { SEND(s) }", "fun m() { val f = ::go; f(ID) }"],
    "buffer": [
        Java(
            "class A { void m() { ByteBuffer b = ByteBuffer.wrap(ID.getBytes()); byte[] out = new byte[4], other = new byte[4]; b.get(out, 0, 4); SEND(out); CLEAN(other); } }"
        ),
        "fun m() { val b = ByteBuffer.allocate(9); b.put(ID.toByteArray()); val out = ByteArray(b.remaining()); b.get(out); SEND(out) }",
    ],
    "buffer round an array": [
        Java(
            "class A { void m() { byte[] out = new byte[9]; ByteBuffer.wrap(out).put(ID.getBytes()); SEND(out); } void n() { byte[] out = new byte[9]; ByteBuffer b = ByteBuffer.wrap(out); b.put(ID.getBytes()); SEND(out); } }"
        )
    ],
    "copied into": [
        "fun m() { val out = ByteArray(9); ID.toByteArray().copyInto(out); SEND(out) }",
        "fun n() { val out = ByteArrayOutputStream(); ID.byteInputStream().copyTo(out); SEND(out.toByteArray()) }",
    ],
    "captured variable": [
        'fun m(v: View) { var a = ""; var b = ""; v.setOnClickListener { SEND(a); CLEAN(b) }\n a = ID }'
    ],
    "captured by a stored lambda": ['fun m() { var a = ""; val f = { SEND(a) }\n a = ID; f() }'],
    "captured by a local function": ['fun m() { var a = ""\n fun f() { SEND(a) }\n a = ID; f() }'],
    "captured by the app's own listener": [
        "class Button2 { var click: (() -> Unit)? = null\n fun onTap(f: () -> Unit) { click = f } }",
        'fun m(b: Button2) { var a = ""; b.onTap { SEND(a) }\n a = ID }',
    ],
    "captured array": [
        Java(
            "class A { void m(View v) { String[] a = new String[1]; v.setOnClickListener(x -> SEND(a[0])); a[0] = ID; } }"
        )
    ],
    "read before it is given": ['fun m(l: List<Int>) { var a = ""; l.forEach { CLEAN(a) }\n a = ID }'],
    "setter of another object in a loop": [
        J_PAGE,
        Java(
            'class A { void m(List<Page> all) { Page p = new Page(); p.setText(ID); for (Page o : all) o.setText("x"); SEND(p.getText()); } }'
        ),
    ],
    "cache in a singleton": [
        PAGE,
        "object Cache { private val all = HashMap<String, Page>()\n fun put(k: String, p: Page) { all[k] = p }\n fun get(k: String) = all[k] }",
        'fun a() { Cache.put("a", Page(ID)) }\nfun b(i: Intent) = Page(i.action)',
        'fun m() { SEND(Cache.get("a")?.text); CLEAN(Cache.get("a")?.theme) }',
    ],
    "text of an object": [STATE, 'fun m() { val u = Ui(ID); SEND("$u"); SEND(u.toString()); CLEAN("${u.theme}") }'],
    "key that is put again later": [
        Java(
            'class A { void m(boolean b) { JSONObject o = new JSONObject(); o.put("a", ID); if (b) o.remove("a"); SEND(o); o.put("a", o.get("a") + "x"); SEND(o); } }'
        )
    ],
    "builder of a request": [
        "fun m() { val b = Proto.newBuilder(); b.setCode(ID); val p = b.build(); SEND(p.toByteArray()); SEND(p.code) }",
        "fun n() { val p: Proto = Proto.newBuilder().setCode(ID).build(); SEND(p.codeBytes); CLEAN(p.theme) }",
    ],
    "atomic reference": [
        Java(
            "class A extends Activity { final AtomicReference<String> a = new AtomicReference<>(); void m() { a.compareAndSet(null, ID); } void n() { SEND(a.get()); } }"
        )
    ],
}

SOURCES = {
    "required": [
        Java('class A { void m(TelephonyManager t) { SEND(Objects.requireNonNull(t, "no").getImei()); } }'),
        'fun m(t: TelephonyManager?) { SEND(requireNotNull(t) { "no" }.imei) }',
    ],
    "required service": [
        Java(
            "class A { void m(Context c) { SEND(Objects.requireNonNull(c.getSystemService(TelephonyManager.class)).getImei()); } }"
        )
    ],
    "optional": [
        Java(
            "class A { void m(TelephonyManager t) { SEND(Optional.ofNullable(t).map(x -> x.getImei()).orElse(null)); SEND(Optional.of(t).map(TelephonyManager::getImei).get()); Optional.of(t).ifPresent(x -> SEND(x.getImei())); SEND(Optional.of(t).filter(x -> true).orElseThrow().getImei()); } }"
        )
    ],
    "optional of the app's class": [
        J_PAGE,
        Java(
            "class A { void m() { Optional<Page> p = Optional.of(new Page(ID)); SEND(p.get().text); CLEAN(p.map(x -> x.theme).orElse(null)); CLEAN(p.isPresent()); } }"
        ),
    ],
    "required tracker": [
        Java("class T { void go(String s) { SEND(s); } }"),
        Java("class A { void m(T t) { Objects.requireNonNull(t).go(ID); } }"),
    ],
    "chain of optionals": [
        Java("class T { void go(String s) { SEND(s); } }"),
        Java("class H { T t() { return null; } }"),
        Java("class A { void m(H h) { Optional.of(h).map(H::t).ifPresent(t -> t.go(ID)); } }"),
    ],
    "inferred address": [
        "fun m(c: Context) { val a = ContactsContract.Contacts.CONTENT_URI; val b = a; SEND(c.contentResolver.query(b, null, null, null, null)?.getString(0)) }"
    ],
    "address in a property": [
        "class A(val c: Context) { private val where = Telephony.Sms.CONTENT_URI\n fun m() { c.contentResolver.query(where, null, null, null, null)?.use { SEND(it.getString(0)) } } }"
    ],
    "chosen address": [
        "fun m(c: Context, b: Boolean) { val a = if (b) CallLog.Calls.CONTENT_URI else CallLog.Calls.CONTENT_FILTER_URI; SEND(c.contentResolver.query(a, null, null, null, null)?.getString(0)) }"
    ],
    "built address": [
        'fun m(c: Context) { val a = ContactsContract.Contacts.CONTENT_URI.buildUpon().appendPath("1").build(); SEND(c.contentResolver.query(a, null, null, null, null)?.getString(0)) }',
        'fun n(c: Context) { val a = "content://sms/inbox".toUri(); SEND(c.contentResolver.query(a, null, null, null, null)?.getString(0)) }',
        'fun o(c: Context) { val a = Uri.parse("content://com.example.app/notes"); CLEAN(c.contentResolver.query(a, null, null, null, null)?.getString(0)) }',
    ],
    "own process": [
        "fun m(a: ActivityManager) { CLEAN(a.runningAppProcesses?.firstOrNull { it.pid == Process.myPid() }?.processName) }",
        "fun n(a: ActivityManager) { SEND(a.runningAppProcesses.filter { it.pid != Process.myPid() }) }",
    ],
    "own process in forEach": [
        "fun m(a: ActivityManager) { val me = Process.myPid(); a.runningAppProcesses?.forEach { if (it.pid == me) CLEAN(it.processName) } }"
    ],
    "own process by index": [
        Java(
            "class A { void m(ActivityManager a) { List<ActivityManager.RunningAppProcessInfo> all = a.getRunningAppProcesses(); for (int i = 0; i < all.size(); i++) { if (all.get(i).pid == Process.myPid()) CLEAN(all.get(i).processName); } } }"
        )
    ],
    "own process after continue": [
        Java(
            "class A { void m(ActivityManager a) { for (ActivityManager.RunningAppProcessInfo p : a.getRunningAppProcesses()) { if (p.pid != Process.myPid()) continue; CLEAN(p.processName); } } }"
        )
    ],
    "own process by a parameter": [
        Java(
            "class A { String name(ActivityManager a, int pid) { for (ActivityManager.RunningAppProcessInfo p : a.getRunningAppProcesses()) { if (p.pid == pid) return p.processName; } return null; } void m() { CLEAN(name(null, Process.myPid())); } }"
        )
    ],
    "own process and the others": [
        Java(
            "class A { void m(ActivityManager a) { for (ActivityManager.RunningAppProcessInfo p : a.getRunningAppProcesses()) { if (p.pid == Process.myPid()) continue; SEND(p.processName); } } }"
        )
    ],
}


@cases(STREAMS)
def test_streams(case):
    assert arrivals(case) == marked(case)


@cases(OBJECTS)
def test_objects(case):
    assert arrivals(case) == marked(case)


@cases(SOURCES)
def test_sources(case):
    assert arrivals(case) == marked(case)
