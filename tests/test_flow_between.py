"""Whether a device ID reaches an SDK across methods. `ID` reads it, and `SEND(x)` hands x over."""

# A case reads best on one line.
# ruff: noqa: E501

import re

import pytest
from apps import SOURCES, java
from tables import FIREBASE, cases, proven, segments

SHARED = ("device_id", "third_party", FIREBASE)
WORK = 'Log.d("t", "step"); if (s == null) return; s = s.trim();'


def app(*classes, imports=""):
    """A file for each class, which is given whole."""
    files = {}
    for text in classes:
        text = re.sub(r"\bID\b", "android.os.Build.getSerial()", text)
        text = text.replace("SEND", "FirebaseAnalytics.getInstance(null).setDefaultEventParameters")
        head, _, members = text.partition("{")
        files |= java(re.search(r"(?:class|interface|enum|record) (\w+)", head)[1], members[:-1], imports, head)
    return files


SINK = "interface Sink { void take(String s); }"
LOUD = "class Loud implements Sink { public void take(String s) { SEND(s); } }"
QUIET = "class Quiet implements Sink { public void take(String s) { } }"
BEAN = "class P { String id, theme; void setId(String s) { id = s; } String getId() { return id; } String getTheme() { return theme; } }"
BASE = "class A { void go(String s) { SEND(s); } }"
ARRIVES = {
    "return": ["class A { String id() { return ID; } }", "class B { void m(A a) { SEND(a.id()); } }"],
    "argument": ["class A { void m(B b) { b.go(1, ID); } }", "class B { void go(int n, String s) { SEND(s); } }"],
    "varargs": ['class A { void m() { go("a", "b", ID); } void go(String... all) { SEND(all[2]); } }'],
    "field": ["class A { String id; void m() { id = ID; } void n() { SEND(this.id); } }"],
    "static field": ["class A { static final String X = ID; }", "class B { void m() { SEND(A.X); } }"],
    "list field": ["class A { List<String> l; void m() { l.add(ID); } void n() { SEND(l.get(0)); } }"],
    "list behind a getter": ["class A { List<String> l; List<String> all() { return l; } void m() { all().add(ID); } void n() { SEND(l.get(0)); } }"],
    "outer field": ["class A { String id; void m() { id = ID; } class I { void n() { SEND(A.this.id); } } }"],
    "overload": ["class A { void m() { go(ID); } void go(int n) { } void go(String s) { SEND(s); } }"],
    "inherited method": ["class A { void go(String s) { SEND(s); } }", "class B extends A { void m() { go(ID); } }"],
    "inherited field": ["class A { String id; void m() { id = ID; } }", "class B extends A { void n() { SEND(id); } }"],
    **{f"anonymous heir calls {to}go": [BASE, f"class B {{ void n() {{ new A() {{ void m() {{ {to}go(ID); }} }}; }} }}"] for to in ("", "this.", "super.")},
    "heir round another anonymous class": [BASE, "class B { Object o = new A() { Runnable r = new Runnable() { public void run() { go(ID); } }; }; }"],
    "anonymous heir fills a field": ["class A { String id; void n() { SEND(id); } }", "class B { A a = new A() {{ id = ID; }}; }"],
    "outer method behind a private one": ["class A { private void go(String s) { } }", "class B { void go(String s) { SEND(s); } A a = new A() { void m() { go(ID); } }; }"],
    "override": ["abstract class A { abstract void go(String s); void m() { go(ID); } }", "class B extends A { void go(String s) { SEND(s); } }"],
    "super call": ["class A { void go(String s) { SEND(s); } }", "class B extends A { void go(String s) { super.go(ID); } }"],
    "injected interface": [SINK, LOUD, "class A { @Inject Sink sink; void m() { sink.take(ID); } }"],
    "injected provider": [SINK, LOUD, "class A { @Inject javax.inject.Provider<Sink> sink; void m() { sink.get().take(ID); } }"],
    "interface returns": ["interface I { String id(); }", "class A implements I { public String id() { return ID; } }", "class B { void m(I i) { SEND(i.id()); } }"],
    "generic interface": ["interface I<T> { void go(T t); }", "class A implements I<String> { public void go(String s) { SEND(s); } }", "class B { void m(I<String> i) { i.go(ID); } }"],
    "default method": ["interface I { default void go(String s) { SEND(s); } }", "class A implements I { void m() { go(ID); } }"],
    "constructor": ["class A { A(String s) { SEND(s); } }", "class B { void m() { new A(ID); } }"],
    "this and super constructors": ["class A { A(String s) { SEND(s); } }", "class B extends A { B() { this(ID); } B(String s) { super(s); } }"],
    "record": ["record R(String id) { }", "class A { void m() { go(new R(ID)); } void go(R r) { SEND(r.id()); } }"],
    "singleton": ["class S { static S one; String id; static S get() { return one; } }", "class A { void m() { S.get().id = ID; } }", "class B { void n() { SEND(S.get().id); } }"],
    "enum singleton": ["enum S { ONE; void go(String s) { SEND(s); } }", "class A { void m() { S.ONE.go(ID); } }"],
    "bean": [BEAN, "class A { void m(B b) { P p = new P(); p.setId(ID); b.go(p); } }", "class B { void go(P p) { SEND(p.getId()); } }"],
    "serialized bean": [BEAN, "class A { void m() { P p = new P(); p.setId(ID); SEND(new com.google.gson.Gson().toJson(p)); } }"],
    "Lombok bean": ["@lombok.Data class P { String id; }", "class A { void m() { P p = new P(); p.setId(ID); SEND(p.getId()); } }"],
    "own builder": ["class P { String id; P id(String s) { id = s; return this; } void go() { SEND(id); } }", "class A { void m() { new P().id(ID).go(); } }"],
    "helper returns it": ['class A { String wrap(String s) { return "<" + s; } void m() { SEND(wrap(ID)); } }'],
    "out parameter": ['class A { void fill(Bundle b) { b.putString("a", ID); } void m() { Bundle b = new Bundle(); fill(b); SEND(b.toString()); } }'],
    "lambda listener": [SINK, "class A { Sink l; void on(Sink s) { l = s; } void m() { l.take(ID); } }", "class B { void n(A a) { a.on(s -> SEND(s)); } }"],
    "list of listeners": [SINK, "class A { List<Sink> all; void on(Sink s) { all.add(s); } void m() { for (Sink l : all) l.take(ID); } }", "class B { void n(A a) { a.on(this::go); } void go(String s) { SEND(s); } }"],
    "JDK consumer": ["class A { void ask(java.util.function.Consumer<String> c) { c.accept(ID); } }", "class B { void n(A a) { a.ask(s -> SEND(s)); } }"],
    "LiveData getter": ["class A { androidx.lifecycle.MutableLiveData<String> d; androidx.lifecycle.LiveData<String> get() { return d; } void m() { d.postValue(ID); } }", "class B { void n(A a) { a.get().observe(null, s -> SEND(s)); } }"],
    "thrown to the caller": ['class A { void m() { throw new IllegalStateException("bad " + ID); } void n() { try { m(); } catch (Exception e) { SEND(e.getMessage()); } } }'],
    "own logger": ['class L { static void e(String s) { Log.e("t", s); SEND(s); } }', 'class A { void m() { L.e("bad " + ID); } }'],
    "recursion": ["class A { void m() { go(ID, 3); } void go(String s, int n) { if (n > 0) go(s, n - 1); else SEND(s); } }"],
    "delegates cost no hop": ["class A { String a() { return ID; } String b() { return a(); } String c() { return b(); } void m() { d(c()); } void d(String s) { e(s); } void e(String s) { f(s); } void f(String s) { SEND(s); } }"],
    "third hop": [f"class A {{ void m() {{ a(ID); }} void a(String s) {{ {WORK} b(s); }} void b(String s) {{ {WORK} SEND(s); }} }}"],
    "own intent extra": ['class A { void m(Context c) { c.startActivity(new Intent(c, B.class).putExtra("id", ID)); } }', 'class B extends android.app.Activity { void n() { SEND(getIntent().getStringExtra("id")); } }'],
    "read back from preferences": ['class A { void m(SharedPreferences p) { p.edit().putString("id", ID).apply(); } }', 'class B { void n(SharedPreferences p) { SEND(p.getString("id", "")); } }'],
    "handler message": ["class A { android.os.Handler h = new android.os.Handler() { public void handleMessage(android.os.Message m) { SEND((String) m.obj); } }; void m() { h.obtainMessage(1, ID).sendToTarget(); } }"],
    "own toString": ["class P { String id; P(String s) { id = s; } public String toString() { return id; } }", 'class A { void m() { SEND("p " + new P(ID)); } }'],
    "list of beans": [BEAN, "class A { List<P> all; void m() { P p = new P(); p.setId(ID); all.add(p); } void n() { all.forEach(p -> SEND(p.getId())); } }"],
    "constructor reference": ["class P { P(String s) { SEND(s); } }", "class A { void m() { Optional.of(ID).map(P::new); } }"],
    "enum constant body": ["enum E { ONE { void go(String s) { SEND(s); } }; abstract void go(String s); }", "class A { void m(E e) { e.go(ID); } }"],
    "supplier argument": ["class A { void go(java.util.function.Supplier<String> f) { SEND(f.get()); } void m() { go(() -> ID); } }"],
    "bounded type variable": [SINK, LOUD, "class A<T extends Sink> { T sink; void m() { sink.take(ID); } }"],
    "field of a generic base": [SINK, LOUD, "class G<T> { T sink; }", "class A extends G<Loud> { void m() { sink.take(ID); } }"],
    "six delegates": ["class A { void m() { a(ID); } " + " ".join(f"void {a}(String s) {{ {b}(s); }}" for a, b in zip("abcdef", "bcdefg", strict=True)) + " void g(String s) { SEND(s); } }"],
}  # fmt: skip
STAYS = {
    "other overload of a typed value": ["class A { void m() { String s = ID; go(s); } void go(int n) { SEND(\"\" + n); } void go(String s) { } }"],
    "other overload": ["class A { void m() { go(ID); } void go(int n) { SEND(\"\" + n); } void go(String s) { } }"],
    "other parameter": ['class A { void m() { go(ID, "x"); } void go(String a, String b) { SEND(b); } }'],
    "same name in another class": ["class A { void m() { go(ID); } void go(String s) { } }", "class B { void go(String s) { SEND(s); } }"],
    "field of another class": ["class A { String id; void m() { id = ID; } }", "class B { String id; void n() { SEND(id); } }"],
    "shadowed field": ["class A { String id; void m() { id = ID; } void n(String id) { SEND(id); } }"],
    "sibling implementation": [SINK, LOUD, QUIET, "class A { void m() { Sink s = new Quiet(); s.take(ID); } }"],
    "sibling in a final field": [SINK, LOUD, QUIET, "class A { private final Sink s = new Quiet(); void m() { s.take(ID); } }"],
    "overridden away": ["class A { void go(String s) { SEND(s); } }", "class B extends A { void go(String s) { } void m() { go(ID); } }"],
    "sibling of an anonymous heir": ["class A { void go(String s) { } }", "class B extends A { void go(String s) { SEND(s); } }", "class C { A a = new A() { void m() { go(ID); } }; }"],
    "result of an anonymous heir's sibling": ['class A { String id() { return ""; } }', "class B extends A { String id() { return ID; } }", "class C { A a = new A() { void m() { SEND(id()); } }; }"],
    "outer method behind an inherited one": ["class A { void go(String s) { } }", "class B { void go(String s) { SEND(s); } A a = new A() { void m() { go(ID); } }; }"],
    "other field of a bean": [BEAN, "class A { void m() { P p = new P(); p.setId(ID); SEND(p.getTheme()); } }"],
    "other component of a record": ["record R(String id, String theme) { }", 'class A { void m() { SEND(new R(ID, "dark").theme()); } }'],
    "helper called with other text": ['class A { String wrap(String s) { return "<" + s; } void m() { Log.d("t", wrap(ID)); } void n() { SEND(wrap("x")); } }'],
    "helper redacts": ['class A { String hide(String s) { return "***"; } void m() { SEND(hide(ID)); } }'],
    "result unused": ['class A { String id() { return ID; } void m() { id(); SEND("x"); } }'],
    "listener of another object": [SINK, "class A { void ask(Sink l) { l.take(ID); } void theme(Sink l) { l.take(\"dark\"); } }", "class B { void n(A a) { a.ask(s -> { }); a.theme(s -> SEND(s)); } }"],
    "cyclic inheritance": ["class A extends B { void m() { go(ID); } }", "class B extends A { }"],
}  # fmt: skip


@cases(ARRIVES)
def test_the_data_arrives(repo, case):
    assert SHARED in proven(repo, app(*case))


@cases(STAYS)
def test_the_data_does_not_arrive(repo, case):
    assert SHARED not in proven(repo, app(*case))


@pytest.mark.parametrize("name", ["go", "*"])
def test_a_static_import_from_another_module(repo, name):
    (text,) = app("public class B { public static void go(String s) { SEND(s); } }").values()
    module = {"lib/src/main/java/org/lib/B.java": text.replace("com.example.app", "org.lib")}
    assert SHARED in proven(
        repo, module | app("class A { void m() { go(ID); } }", imports=f"import static org.lib.B.{name};")
    )


@pytest.mark.parametrize("loud", ["free", "paid"])
def test_each_flavor_of_a_class_is_followed(repo, loud):
    files = app("class A { void m() { B.go(ID); } }")
    for flavor in ("free", "paid"):
        ((path, text),) = app(f"class B {{ static void go(String s) {{ {'SEND(s);' * (flavor == loud)} }} }}").items()
        files[path.replace("main", flavor)] = text
    assert SHARED in proven(repo, files)


@pytest.mark.parametrize("length", [2, 5, 300])
def test_a_route_of_any_length_has_three_hops(repo, length):
    steps = " ".join(f"void s{n}(String s) {{ {WORK} s{n + 1}(s); }}" for n in range(1, length))
    found = segments(
        repo, app(f"class A {{ void m() {{ s1(ID); }} {steps} void s{length}(String s) {{ {WORK} SEND(s); }} }}")
    )
    (sent,) = [segment for segment in found if segment["recipients"]]
    assert [hop["method"] for hop in sent["route"]] == ["m", *(f"s{n}" for n in range(1, length + 1))]
    assert [hop["method"] for hop in sent["hops"]] == ["m", "s1", f"s{length}"]
    assert not any(segment["travelling"] for segment in found)


@pytest.mark.parametrize("name", ["AAA", "C150x", "Zzz"])
def test_one_new_caller_among_300_is_caught(repo, name):
    callers = [f"class C{n} {{ void m(TextView v) {{ v.setText(Ids.id() + {n}); }} }}" for n in range(300)]
    repo.write(app("class Ids { static String id() { return ID; } }", *callers))
    assert repo.run("init").code == 0
    repo.commit({})
    repo.commit(app(f"class {name} {{ void m() {{ new AdRequest.Builder().addKeyword(Ids.id()); }} }}"))
    for mode in (["--base", "HEAD~1"], []):
        errors = repo.check(*mode).findings()
        assert {(each["location"]["path"], *each["recipients"]) for each in errors} == {
            (f"{SOURCES}/{name}.java", "Google AdMob")
        }


@cases({name: ARRIVES[name] for name in ("singleton", "bean", "list of listeners", "interface returns")})
def test_file_order_changes_nothing(repo, case):
    def outline(order):
        files = {f"m{n}/{path}": text for n, (path, text) in zip(order, app(*case).items(), strict=True)}
        found = segments(repo, files)
        repo.write(dict.fromkeys(files))
        return sorted(
            ([hop["method"] for hop in each["hops"]], each["recipients"], each["practices"]) for each in found
        )

    assert outline([1, 2, 3]) == outline([3, 2, 1]) != []


@pytest.mark.parametrize(
    ("copied", "members", "body"),
    [
        ("org.json.JSONObject", "JSONObject put(String k, Object v) { return null; }", 'SEND(new JSONObject().put("a", ID));'),
        ("android.telephony.TelephonyManager", 'String getImei() { return ""; }', "SEND(tm.getImei());"),
    ],
)  # fmt: skip
def test_a_copy_of_a_platform_class_hides_nothing(repo, copied, members, body):
    package, _, name = copied.rpartition(".")
    copy = {f"server/src/{copied.replace('.', '/')}.java": f"package {package}; public class {name} {{ {members} }}"}
    assert SHARED in proven(repo, copy | app(f"class A {{ void m(TelephonyManager tm) {{ {body} }} }}"))
