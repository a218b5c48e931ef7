"""Data in wrappers and injected objects. marked_apps.py explains the markers."""

# A file of an app reads best on one line.
# ruff: noqa: E501

from marked_apps import Java, arrivals, marked
from tables import cases

TRACKER = "interface Tracker { fun track(value: String) }"
LOUD = "class Loud @Inject constructor() : Tracker { override fun track(value: String) { SEND(value) } }"
UNBOUND = "class Unbound @Inject constructor() : Tracker { override fun track(value: String) { CLEAN(value) } }"
QUIET = "class Quiet @Inject constructor() : Tracker { override fun track(value: String) { } }"
USER = "class Screen @Inject constructor(private val tracker: Tracker) { fun open() { tracker.track(ID) } }"
BINDS = "@Module abstract class M { @Binds abstract fun bind(impl: Loud): Tracker }"
J_TRACKER = Java("interface Tracker { void track(String value); }")
J_LOUD = Java("class Loud implements Tracker { @Inject Loud() { } public void track(String value) { SEND(value); } }")
J_UNBOUND = Java("class Unbound implements Tracker { public void track(String value) { CLEAN(value); } }")
J_BINDS = Java("@Module abstract class M { @Binds abstract Tracker bind(Loud impl); }")
ALL = [TRACKER, LOUD, UNBOUND]
J_ALL = [J_TRACKER, J_LOUD, J_UNBOUND]

WRAPPERS = {
    "twelve layers": [
        *(f"object L{n} {{ fun go(a: String, b: String) {{ println(); L{n + 1}.go(b, a) }} }}" for n in range(12)),
        "object L12 { fun go(a: String, b: String) { SEND(a); CLEAN(b) } }",
        'fun m() = L0.go(ID, "x")',
    ],
    "returns are matched to calls": [
        "fun tidy(s: String) = inner(s).trim()\nfun inner(s: String) = s.lowercase()",
        'fun a() { SEND(tidy(ID)) }\nfun b() { CLEAN(tidy("x")) }',
    ],
    "template method": [
        "abstract class Base { fun log(v: String) { if (v.isNotEmpty()) emit(v) }\n protected abstract fun emit(v: String) }",
        "class A : Base() { override fun emit(v: String) { SEND(v) } }",
        "fun m(a: A) { a.log(ID) }",
    ],
    "template method of another heir": [
        "abstract class Base { fun log(v: String) { emit(v) }\n protected abstract fun emit(v: String) }",
        "class A : Base() { override fun emit(v: String) { SEND(v) } }",
        "class B : Base() { override fun emit(v: String) { CLEAN(v) } }",
        "fun m(a: A) { a.log(ID) }",
    ],
    "use case base class": [
        "abstract class UseCase<P, R> { suspend operator fun invoke(p: P): Result<R> = runCatching { execute(p) }\n protected abstract suspend fun execute(p: P): R }",
        "class Register : UseCase<String, Unit>() { override suspend fun execute(p: String) { SEND(p) } }",
        "class Search : UseCase<String, Unit>() { override suspend fun execute(p: String) { CLEAN(p) } }",
        "class Vm(private val register: Register) { suspend fun m() { register(ID) } }",
    ],
    "result of a use case base class": [
        "abstract class UseCase<R> { suspend operator fun invoke(): Result<R> = runCatching { guarded() }\n private suspend fun guarded(): R = execute()\n protected abstract suspend fun execute(): R }",
        "class Code : UseCase<String>() { override suspend fun execute() = ID }",
        'class Theme : UseCase<String>() { override suspend fun execute() = "x" }',
        "suspend fun m(code: Code, theme: Theme, any: UseCase<String>) { SEND(code()); CLEAN(theme()); SEND(any()) }",
    ],
    "mutual recursion": [
        "fun a(s: String, t: String, n: Int): String = if (n == 0) s else b(s, t, n - 1)\nfun b(s: String, t: String, n: Int): String = a(s, t, n)",
        'fun m() { SEND(a(ID, "", 3)); CLEAN(a("", ID, 3)) }',
    ],
    "callback": [
        'class Repo { fun load(done: (String) -> Unit) { done(ID) }\n fun theme(done: (String) -> Unit) { done("dark") } }',
        "fun m(r: Repo) { r.load { SEND(it) }\n r.theme { CLEAN(it) } }",
    ],
    "callback handed on": [
        "class Repo { fun load(done: (String) -> Unit) { inner(done) }\n private fun inner(done: (String) -> Unit) { done(ID) } }",
        "fun m(r: Repo) { r.load { SEND(it) } }",
    ],
    "shared helper with a callback": [
        "fun <T> retry(value: T, block: (T) -> Unit) { block(value) }",
        'fun a() { retry(ID) { SEND(it) } }\nfun b() { retry("x") { CLEAN(it) } }',
    ],
    "helper that returns its lambda's result": [
        "suspend fun <T> safely(block: suspend () -> T): T? = try { block() } catch (e: Exception) { null }",
        'suspend fun a() { SEND(safely { ID }) }\nsuspend fun b() { CLEAN(safely { "x" }) }',
    ],
    "shared Java callback type": [
        Java("interface Done<T> { void on(T value); }"),
        Java('class Repo { void id(Done<String> d) { d.on(ID); } void theme(Done<String> d) { d.on("x"); } }'),
        Java(
            "class A { void m(Repo r) { r.id(v -> SEND(v)); } void n(Repo r) { r.theme(new Done<String>() { public void on(String v) { CLEAN(v); } }); } }"
        ),
    ],
    "shared Java helper with a callback": [
        Java("interface Done { void on(String value); }"),
        Java("class Util { static void check(String v, Done d) { if (v != null) d.on(v); } }"),
        Java('class A { void m() { Util.check(ID, v -> SEND(v)); } void n() { Util.check("x", v -> CLEAN(v)); } }'),
    ],
    "event with properties": [
        'sealed class Event(val name: String, val props: Map<String, Any> = emptyMap()) { class Login(id: String) : Event("login", mapOf("id" to id)) }',
        "object Analytics { fun log(e: Event) { CLEAN(e.name); SEND(e.props) } }",
        "fun m() { Analytics.log(Event.Login(ID)) }",
    ],
    "event with a getter": [
        "interface Event { val name: String\n val props: Map<String, Any> }",
        'data class Login(val id: String) : Event { override val name = "login"\n override val props get() = mapOf("id" to id) }',
        "object Analytics { fun log(e: Event) { CLEAN(e.name); SEND(e.props) } }",
        "fun m() { Analytics.log(Login(ID)) }",
    ],
    "event that overrides a property": [
        "interface Event { val name: String\n val props: Map<String, Any> }",
        'class Login(id: String) : Event { override val name = "login"\n override val props = mapOf("id" to id) }',
        "object Analytics { fun log(e: Event) { CLEAN(e.name); SEND(e.props) } }",
        "fun m() { Analytics.log(Login(ID)) }",
    ],
    "pairs as varargs": [
        "fun track(name: String, vararg props: Pair<String, Any>) { CLEAN(name); SEND(props.toMap()) }",
        'fun m() { track("x", "id" to ID) }',
    ],
    "builder lambda": [
        "class Props { val all = mutableMapOf<String, String>()\n fun put(k: String, v: String) { all[k] = v } }",
        "fun track(block: Props.() -> Unit) { val p = Props(); p.block(); SEND(p.all) }",
        'fun m() { track { put("id", ID) } }',
    ],
    "builder lambda with apply": [
        'class Props { var id = ""\n var theme = "" }',
        "fun track(block: Props.() -> Unit) { val p = Props().apply(block); SEND(p.id); CLEAN(p.theme) }",
        "fun m() { track { id = ID } }",
    ],
    "Java builder": [
        Java(
            "class E { final String id, kind; E(Builder b) { id = b.id; kind = b.kind; } static class Builder { String id, kind; Builder id(String v) { id = v; return this; } Builder kind(String v) { kind = v; return this; } E build() { return new E(this); } } }"
        ),
        Java(
            'class A { void m() { go(new E.Builder().id(ID).kind("x").build()); } void go(E e) { SEND(e.id); CLEAN(e.kind); } }'
        ),
    ],
    "composite": [
        *ALL,
        "class Many(private vararg val all: Tracker) : Tracker { override fun track(value: String) = all.forEach { it.track(value) } }",
        "class A { private val t: Tracker = Many(Loud())\n fun m() { t.track(ID) } }",
    ],
    "registered trackers": [
        *J_ALL,
        Java(
            "class Hub { static final List<Tracker> all = new ArrayList<>(); static void add(Tracker t) { all.add(t); } static void log(String v) { for (Tracker t : all) t.track(v); } }"
        ),
        Java("class A { void start() { Hub.add(new Loud()); } void m() { Hub.log(ID); } }"),
    ],
    "interface delegation": [
        *ALL,
        "class Wrapper(inner: Tracker) : Tracker by inner",
        "fun m() { Wrapper(Loud()).track(ID) }",
    ],
    "delegation behind the interface": [
        *ALL,
        "class Wrapper @Inject constructor(inner: Loud) : Tracker by inner",
        "@Module abstract class M { @Binds abstract fun bind(impl: Wrapper): Tracker }",
        USER,
    ],
    "delegation that is overridden": [
        TRACKER,
        UNBOUND,
        "class Wrapper(inner: Tracker) : Tracker by inner { override fun track(value: String) { } }",
        "fun m() { Wrapper(Unbound()).track(ID) }",
    ],
    "operators": [
        "class Bag { operator fun set(k: String, v: String) { CLEAN(k); SEND(v) }\n operator fun invoke(v: String) { SEND(v) }\n infix fun with(v: String) { SEND(v) } }",
        'fun m(b: Bag) { b["k"] = ID; b(ID); b with ID }',
    ],
    "function in a constructor": [
        "class Reporter(private val send: (String) -> Unit) { fun go() { send(ID) } }",
        'class Other(private val send: (String) -> Unit) { fun go() { send("x") } }',
        "fun m() { Reporter { SEND(it) }.go(); Other { CLEAN(it) }.go() }",
    ],
    "supplier in a constructor": [
        "class Reporter(private val id: () -> String, private val theme: () -> String) { fun go() { SEND(id()); CLEAN(theme()) } }",
        'fun m() = Reporter({ ID }, { "x" }).go()',
    ],
    "Java supplier": [
        Java(
            "class Reporter { private final Supplier<String> s; Reporter(Supplier<String> s) { this.s = s; } void go() { SEND(s.get()); } }"
        ),
        Java("class A { Reporter r = new Reporter(() -> ID); void m() { r.go(); } }"),
    ],
    "delegate of a sealed event's base": [
        "abstract class Event(val name: String) { open fun props(): Map<String, Any> = emptyMap() }",
        'class Login(private val id: String) : Event("login") { override fun props() = mapOf("id" to id) }',
        'class Shown(private val id: String) : Event("shown") { override fun props() = mapOf("x" to 1) }',
        "fun log(e: Event) { SEND(e.props()); CLEAN(e.name) }",
        "fun m() { log(Login(ID)) }",
    ],
    "argument of the superclass": [
        "open class Event(val name: String, val value: String)",
        'class Login(id: String) : Event("login", id)',
        "fun m() { val e = Login(ID); SEND(e.value); CLEAN(e.name) }",
    ],
    "mapper between layers": [
        "data class Dto(val a: String, val b: String)\ndata class Model(val code: String, val theme: String)",
        "fun Model.toDto() = Dto(a = code, b = theme)",
        'fun m() { val all = listOf(Model(ID, "x")).map { it.toDto() }\n SEND(all[0].a); CLEAN(all[0].b) }',
        'fun n() { val all = listOf(Model(ID, "x")).map(Model::toDto); SEND(all[0].a); CLEAN(all[0].b) }',
    ],
    "default argument": ["fun log(name: String, who: String = ID) { SEND(who); CLEAN(name) }", 'fun m() { log("x") }'],
    "default of a constructor": [
        "class Request(val name: String, val who: String = ID)",
        'fun m() { val r = Request("x"); SEND(r.who); CLEAN(r.name) }',
    ],
    "lazy property": [
        'class Info @Inject constructor() { val code by lazy { ID }\n val theme by lazy { "x" } }',
        "class A @Inject constructor(private val i: Info) { fun m() { SEND(i.code); CLEAN(i.theme) } }",
    ],
    "initializer of a plain class": [
        'class Info { val code = ID\n val theme = "x" }',
        "fun m() { SEND(Info()) }",
        "fun n() { CLEAN(Info().theme) }",
    ],
    "Java initializer of a plain class": [
        Java("class Info { String code = ID; }"),
        Java("class A { void m() { SEND(new Gson().toJson(new Info())); } }"),
    ],
    "lambda that goes to a library": [
        "fun <T, R> each(all: List<T>, f: (T) -> R): List<R> = all.map(f)",
        "fun m() { each(listOf(ID)) { SEND(it) } }",
    ],
    "listener with two methods": [
        Java("interface Cb { void ok(String v); void bad(String why); }"),
        Java('class Repo { void load(String in, Cb cb) { if (in != null) cb.ok(in); else cb.bad("no"); } }'),
        Java(
            'class A { void m(Repo r) { r.load(ID, new Cb() { public void ok(String v) { SEND(v); } public void bad(String w) { CLEAN(w); } }); } void n(Repo r) { r.load("x", new Cb() { public void ok(String v) { CLEAN(v); } public void bad(String w) { } }); } }'
        ),
    ],
    "presenter and view": [
        Java("interface Shows { void show(String v); }"),
        Java(
            "class Presenter { private Shows view; void attach(Shows v) { view = v; } void load() { view.show(ID); } }"
        ),
        Java(
            "class S extends Activity implements Shows { Presenter p; void m() { p.attach(this); } public void show(String v) { SEND(v); } }"
        ),
    ],
    "suspended callback": [
        "suspend fun code(): String = suspendCancellableCoroutine { c -> thread { c.resume(ID) } }",
        'suspend fun m() = coroutineScope { val a = async { code() }\n val b = async { "x" }\n SEND(a.await()); CLEAN(b.await()); SEND(withContext(io) { code() }) }',
    ],
    "callback flow": [
        "fun codes() = callbackFlow { val l = Runnable { trySend(ID) }\n awaitClose { } }",
        "suspend fun m() { codes().collect(::go) }\nfun go(s: String) { SEND(s) }",
    ],
    "queue that is flushed": [
        "@Singleton class Hub @Inject constructor() { private val queue = mutableListOf<Pair<String, String>>()\n fun log(name: String, v: String) { queue += name to v }\n fun flush() { for ((name, v) in queue) { CLEAN(name); SEND(v) } } }",
        'fun m(h: Hub) { h.log("x", ID) }',
    ],
    "pairs that become a bundle": [
        "fun log(vararg props: Pair<String, String>) { val b = bundleOf(*props); SEND(b) }",
        'fun m() { log("a" to ID) }',
        'fun n() { val all = listOf("a" to ID).toMap(); SEND(all["a"]); for ((k, v) in all) SEND(v)\n all.entries.forEach { SEND(it.value) } }',
    ],
    "value class": [
        "@JvmInline value class Code(val text: String)",
        "fun go(c: Code) { SEND(c.text) }",
        "fun m() { go(Code(ID)) }",
    ],
    "type alias of a function": [
        "typealias Send = (String) -> Unit",
        "fun via(v: String, send: Send) = send(v)",
        'fun m() { via(ID) { SEND(it) }\n via("x") { CLEAN(it) } }',
    ],
    "fun interface": [
        "fun interface Sink { fun take(v: String) }",
        "fun via(v: String, s: Sink) = s.take(v)",
        'fun m() { via(ID) { SEND(it) }\n via("x", Sink { CLEAN(it) }) }',
    ],
}

INJECTION = {
    "binds": [*ALL, USER, BINDS],
    "binds a no-op": [TRACKER, UNBOUND, QUIET, USER, BINDS.replace("Loud", "Quiet")],
    "provides": [*ALL, USER, "@Module object M { @Provides fun tracker(): Tracker = Loud() }"],
    "provides its parameter": [*ALL, USER, "@Module object M { @Provides fun tracker(impl: Loud): Tracker = impl }"],
    "provides by build type": [
        *ALL,
        QUIET,
        USER,
        "@Module object M { @Provides fun tracker(a: Provider<Loud>): Tracker = if (BuildConfig.DEBUG) Quiet() else a.get() }",
    ],
    "provides an object expression": [
        TRACKER,
        UNBOUND,
        USER,
        "@Module object M { @Provides fun tracker(): Tracker = object : Tracker { override fun track(value: String) { SEND(value) } } }",
    ],
    "provides a no-op of an open class": [
        "open class Tracker { open fun track(value: String) { } }",
        "class Unbound : Tracker() { override fun track(value: String) { CLEAN(value) } }",
        USER,
        "@Module object M { @Provides fun tracker(): Tracker = Tracker() }",
    ],
    "set": [
        *ALL,
        "@Module interface M { @Binds @IntoSet fun a(impl: Loud): Tracker }",
        "class Hub @Inject constructor(private val all: Set<@JvmSuppressWildcards Tracker>) { fun m() { all.forEach { it.track(ID) } } }",
    ],
    "map": [
        *ALL,
        '@Module interface M { @Binds @IntoMap @StringKey("a") fun a(impl: Loud): Tracker }',
        "class Hub @Inject constructor(private val all: Map<String, @JvmSuppressWildcards Provider<Tracker>>) { fun m() { for ((_, t) in all) t.get().track(ID) } }",
    ],
    "map's values": [
        *ALL,
        '@Module interface M { @Binds @IntoMap @StringKey("a") fun a(impl: Loud): Tracker }',
        "class Hub @Inject constructor(private val all: Map<String, Tracker>) { fun m() { all.values.forEach { it.track(ID) } } }",
    ],
    "elements into a set": [
        *ALL,
        "@Module object M { @Provides @ElementsIntoSet fun a(impl: Loud): Set<Tracker> = setOf(impl) }",
        "class Hub @Inject constructor(private val all: Set<Tracker>) { fun m() { for (t in all) t.track(ID) } }",
    ],
    "set beside a single binding": [
        *ALL,
        "@Module interface M { @Binds @IntoSet fun a(impl: Unbound): Tracker\n @Binds fun b(impl: Loud): Tracker }",
        USER,
    ],
    "composite of a set": [
        *ALL,
        "class Many @Inject constructor(private val all: Set<Tracker>) : Tracker { override fun track(value: String) { all.forEach { it.track(value) } } }",
        "@Module interface M { @Binds @IntoSet fun a(impl: Loud): Tracker\n @Binds fun b(impl: Many): Tracker }",
        USER,
    ],
    "named": [
        *ALL,
        '@Module interface M { @Binds @Named("remote") fun a(impl: Loud): Tracker\n @Binds @Named("local") fun b(impl: Unbound): Tracker }',
        'class S @Inject constructor(@Named("remote") private val t: Tracker) { fun m() { t.track(ID) } }',
    ],
    "qualifier": [
        *ALL,
        "@Qualifier annotation class Remote\n@Qualifier annotation class Local",
        "@Module interface M { @Binds @Remote fun a(impl: Loud): Tracker\n @Binds @Local fun b(impl: Unbound): Tracker }",
        "class S : Activity() { @Inject @Remote lateinit var t: Tracker\n fun m() { t.track(ID) } }",
    ],
    "lazy": [
        *ALL,
        BINDS,
        "class S @Inject constructor(private val t: Lazy<Tracker>) { fun m() { t.get().track(ID) } }",
    ],
    "field": [*ALL, BINDS, "class S : Activity() { @Inject lateinit var t: Tracker\n fun m() { t.track(ID) } }"],
    "Java field": [
        *J_ALL,
        J_BINDS,
        Java("class S extends Activity { @Inject Provider<Tracker> t; void m() { t.get().track(ID); } }"),
    ],
    "Java set": [
        *J_ALL,
        Java("@Module class M { @Provides @IntoSet static Tracker a() { return new Loud(); } }"),
        Java(
            "class Hub { private final Set<Tracker> all; @Inject Hub(Set<Tracker> all) { this.all = all; } void m() { for (Tracker t : all) t.track(ID); } }"
        ),
    ],
    "Java map": [
        *J_ALL,
        Java('@Module class M { @Provides @IntoMap @StringKey("a") static Tracker a() { return new Loud(); } }'),
        Java("class Hub { @Inject Map<String, Tracker> all; void m() { all.values().forEach(t -> t.track(ID)); } }"),
    ],
    "entry point": [
        *ALL,
        BINDS,
        "@EntryPoint interface Entry { fun tracker(): Tracker }",
        "fun m(c: Context) { EntryPointAccessors.fromApplication(c, Entry::class.java).tracker().track(ID) }",
    ],
    "provided value": [
        '@Module object M { @Provides @Named("device") fun id(): String = ID\n @Provides @Named("theme") fun theme(): String = "x" }',
        'class S @Inject constructor(@Named("device") private val a: String, @Named("theme") private val b: String) { fun m() { SEND(a); CLEAN(b) } }',
    ],
    "provided value in a Java field": [
        Java("@Qualifier @interface Serial { }"),
        Java("@Module class M { @Provides @Serial String id() { return ID; } }"),
        Java(
            "class S extends Activity { @Inject @Serial String a; @Inject String b; void m() { SEND(a); CLEAN(b); } }"
        ),
    ],
    "provided object": [
        "data class Device(val code: String, val theme: String)",
        '@Module object M { @Provides fun device() = Device(ID, "x") }',
        'fun other() = Device(readLine(), "")',
        "class S @Inject constructor(private val d: Device) { fun m() { SEND(d.code); CLEAN(d.theme) } }",
    ],
    "anvil": [TRACKER, UNBOUND, USER, "@ContributesBinding(AppScope::class) " + LOUD],
    "anvil plugins": [
        TRACKER,
        "@ContributesMultibinding(AppScope::class) " + LOUD,
        "interface PluginPoint<T> { fun getPlugins(): Collection<T> }",
        "class Hub @Inject constructor(private val p: PluginPoint<Tracker>) { fun m() { p.getPlugins().forEach { it.track(ID) } } }",
    ],
    "koin": [
        *ALL,
        "class S(private val t: Tracker) { fun m() { t.track(ID) } }",
        "val app = module { single<Tracker> { Loud() }\n factory { S(get()) } }",
    ],
    "koin's constructor references": [
        *ALL,
        "class S(private val t: Tracker) : ViewModel() { fun m() { t.track(ID) } }",
        "val app = module { singleOf(::Loud) bind Tracker::class\n viewModelOf(::S) }",
    ],
    "koin's options": [
        *ALL,
        "class S(private val t: Tracker) { fun m() { t.track(ID) } }",
        "val app = module { singleOf(::Loud) { bind<Tracker>() }\n factoryOf(::S) }",
    ],
    "koin's delegate": [
        *ALL,
        "class S : Activity() { private val t: Tracker by inject()\n fun m() { t.track(ID) } }",
        "val app = module { single<Tracker> { Loud() } }",
    ],
    "koin's typed delegate": [
        *ALL,
        "class S : Activity() { private val t by inject<Tracker>()\n fun m() { t.track(ID) } }",
        "val app = module { single { Loud() } bind Tracker::class }",
    ],
    "state of a koin singleton": [
        'class Session { var code = ""\n fun set(v: String) { code = v } }',
        "class A(private val s: Session) { fun m() { s.set(ID) }\n fun n(v: String) { s.set(v.trim()) } }",
        "class B(private val s: Session) { fun m() { SEND(s.code) } }",
        "val app = module { single { Session() } }",
    ],
    "state of a provided singleton": [
        'class Session { var code = "" }',
        "class A @Inject constructor(private val s: Session) { fun m() { s.code = ID }\n fun n(v: Intent) { s.code = v.action } }",
        "class B @Inject constructor(private val s: Session) { fun m() { SEND(s.code) } }",
        "@Module object M { @Provides @Singleton fun s() = Session() }",
    ],
    "abstract class": [
        "abstract class Tracker { abstract fun track(value: String) }",
        LOUD.replace(": Tracker", ": Tracker()"),
        UNBOUND.replace(": Tracker", ": Tracker()"),
        USER,
        BINDS,
    ],
    "binds as an extension": [*ALL, USER, "@Module interface M { @Binds fun Loud.bind(): Tracker }"],
    "chain of bindings": [
        *ALL,
        "interface Remote : Tracker",
        "class Real @Inject constructor(private val t: Loud) : Remote { override fun track(value: String) = t.track(value) }",
        USER,
        "@Module interface M { @Binds fun a(r: Remote): Tracker\n @Binds fun b(r: Real): Remote }",
    ],
    "decorator from a provider": [
        *ALL,
        "class Timed(private val inner: Tracker) : Tracker { override fun track(value: String) = inner.track(value) }",
        USER,
        "@Module object M { @Provides fun t(l: Loud): Tracker = Timed(l) }",
    ],
    "list from a provider": [
        *ALL,
        "@Module object M { @Provides fun all(l: Loud): List<Tracker> = listOf(l) }",
        "class Hub @Inject constructor(private val all: List<Tracker>) { fun m() { all.filter { true }.forEach { it.track(ID) } } }",
    ],
    "qualified property": [
        *ALL,
        '@Module interface M { @Binds @Named("a") fun a(impl: Loud): Tracker\n @Binds fun b(impl: Unbound): Tracker }',
        'class S : Activity() { @Inject @field:Named("a") lateinit var t: Tracker\n fun m() { t.track(ID) } }',
    ],
    "qualified Java parameter": [
        *J_ALL,
        Java(
            '@Module class M { @Provides @Named("a") Tracker a() { return new Loud(); } @Provides Tracker b() { return new Unbound(); } }'
        ),
        Java('class S { final Tracker t; @Inject S(@Named("a") Tracker t) { this.t = t; } void m() { t.track(ID); } }'),
    ],
    "second parameter": [
        *ALL,
        BINDS,
        "@HiltViewModel\nclass S\n@Inject\ninternal constructor(\n  c: Context,\n  private val t: Tracker,\n) : ViewModel() { fun m() { t.track(ID) } }",
    ],
    "koin's list": [
        *ALL,
        "class Hub(private val all: List<Tracker>) { fun m() { all.forEach { it.track(ID) } } }",
        "val app = module { single { Loud() } bind Tracker::class\n single { Hub(getAll()) } }",
    ],
    "service locator": [
        *ALL,
        "object Graph { val tracker: Tracker by lazy { Loud() } }",
        "fun m() { Graph.tracker.track(ID) }",
    ],
    "container on the application": [
        *ALL,
        "interface Deps { val tracker: Tracker }\nclass RealDeps : Deps { override val tracker = Loud() }",
        "fun m(d: Deps) { d.tracker.track(ID) }",
    ],
    "composition local": [
        TRACKER,
        LOUD,
        'val LocalTracker = staticCompositionLocalOf<Tracker> { error("none") }',
        "@Composable fun S() { val t = LocalTracker.current\n t.track(ID) }",
    ],
}


@cases(WRAPPERS)
def test_wrappers(case):
    assert arrivals(case) == marked(case)


@cases(INJECTION)
def test_injection(case):
    assert arrivals(case) == marked(case)
