"""Data is followed through Kotlin's newer syntax, through the app's own operators, and through delegation."""

import pytest
from kotlin_apps import java, kotlin, reached

from prigen_ci.kotlin.syntax import Syntax

LOGGED = {("device_id", "log")}
LOG = 'Log.d("t", "$x")'
FIX = "data class Fix(val name: String, val id: String)"
MAKE_FIX = 'Fix("", tm.imei)'
SENDER = (
    f"interface Api {{ fun send(x: String) }}\nclass Loud : Api {{\n override fun send(x: String) {{ {LOG} }}\n}}\n"
)
QUIET = "class Quiet : Api {\n override fun send(x: String) { }\n}\n"


def logged(statements, outside=""):
    files = kotlin(f"fun work(tm: TelephonyManager) {{\n{statements}\n}}\nfun log(x: Any?) {{ {LOG} }}\n{outside}")
    (text,) = files.values()
    assert Syntax(text.encode()).unreadable == []
    return reached(files) == LOGGED


def box(*members):
    return "class Box {\n" + "\n".join(members) + "\n}"


FOLLOWED = {
    "backing field": (
        "val b = Box()\nb.keep(tm.imei)\nb.show()",
        box(
            "val ids: List<String>\n field = mutableListOf<String>()",
            'fun keep(id: String) { ids.add(id) }\nfun show() { Log.d("t", ids[0]) }',
        ),
    ),
    "source in a backing field": (
        "",
        'class A(tm: TelephonyManager) {\n val id: CharSequence field = tm.imei\n fun show() { Log.d("t", id) }\n}',
    ),
    "backing field of a narrower type": (
        "Box().keep(tm.imei)",
        f"class Pen {{\n fun write(x: String) {{ {LOG} }}\n}}\n"
        + box("val pen: Any\n private field = Pen()", "fun keep(id: String) { pen.write(id) }"),
    ),
    "backing field without a value": (
        "Box().keep(tm.imei)",
        f"class Pen {{\n fun write(x: String) {{ {LOG} }}\n}}\n"
        + box("val pen: Any\n field: Pen", "init { pen = Pen() }", "fun keep(id: String) { pen.write(id) }"),
    ),
    "source on a context parameter": ("", '@A\ncontext(t: TelephonyManager)\nprivate fun f() { Log.d("t", t.imei) }'),
    "source on a context receiver": ("", 'context(TelephonyManager)\nfun f() { Log.d("t", imei) }'),
    "context by with": ("with(tm.imei) { say() }", f"context(x: String)\nfun say() {{ {LOG} }}"),
    "context by context": (
        'context(Box(), tm.imei) { say("") }',
        f"class Box\ncontext(x: String, _: Box) fun say(y: String) {{ {LOG} }}",
    ),
    "argument after a context": (
        "with(Box()) { say(x = tm.imei) }",
        f"class Box\ncontext(b: Box)\nfun say(y: Int = 0, x: String) {{ {LOG} }}",
    ),
    "context passed on": (
        "with(tm.imei) { one() }",
        f"context(_: String)\nfun one() = two()\ncontext(x: String)\nfun two() {{ {LOG} }}",
    ),
    "context of an extension": ("with(tm.imei) { 1.say() }", f"context(x: String)\nfun Int.say() {{ {LOG} }}"),
    "context of a property": ("with(tm.imei) { log(key) }", "context(x: String)\nval key: String get() = x"),
    "contextOf": ("context(tm.imei) { log(contextOf<String>()) }", ""),
    "context function type": (
        "give(tm) { log(contextOf<String>()) }",
        "fun give(tm: TelephonyManager, block: context(String) () -> Unit) { context(tm.imei) { block() } }",
    ),
    "parameter of a context function type": (
        "give(tm) { log(it) }",
        "class Box\nfun give(tm: TelephonyManager, block: suspend context(Box) (String) -> Unit) {\n"
        " with(Box()) { block(tm.imei) }\n}",
    ),
    "destructuring by name": (f"(val id, val name) = {MAKE_FIX}\nlog(id)", FIX),
    "destructuring over lines": (f"val f = {MAKE_FIX}\n(\n val id: String,\n var name,\n) = f\nlog(id)", FIX),
    "renaming": (f"(val key = id) = {MAKE_FIX}\nlog(key)", FIX),
    "short renaming": (f"val (key = id, name) = {MAKE_FIX}\nlog(key)", FIX),
    "by name in a loop": (f"for ((val id) in listOf({MAKE_FIX})) log(id)", FIX),
    "by name in a lambda": (f"{MAKE_FIX}.let {{ (val id) -> log(id) }}", FIX),
    "brackets": (f"val [a, b] = {MAKE_FIX}\nlog(b)", FIX),
    "brackets with keywords": (f"[val id, val b] = {MAKE_FIX}\nlog(b)", FIX),
    "brackets in a lambda": (f"listOf({MAKE_FIX}).map {{ [a, b] -> log(b) }}", FIX),
    "typed destructuring": (f"listOf({MAKE_FIX}).map {{ (a, b): Fix -> log(b) }}", FIX),
    "anonymous suspend fun": ("val f = suspend fun(x: String) { log(x) }\nf(tm.imei)", ""),
    "anonymous suspend fun as an argument": ("listOf(tm.imei).map(suspend fun(x: String) = log(x))", ""),
    "two dollars": ('val id = tm.imei\nlog($$"$a $$id")', ""),
    "two dollars and braces": ('log($$"""${ $${tm.imei}""")', ""),
    "three dollars where two open": ('val id = tm.imei\nlog($$"$$$id")', ""),
    "backslash in a raw string": ('val id = tm.imei\nlog("""\\$id""")', ""),
    "quotes that open a raw string": ('val id = tm.imei\nlog(""""";"$id";""""")', ""),
    "guard": ("when (val a: Any = 1) {\n is Int if log(tm.imei) == Unit -> { }\n}", ""),
    "comma in an index": ("log(mapOf(1 to tm.imei)[\n 1,\n])", ""),
    "reference on a nullable type": ("log(tm.imei.takeUnless(String?::isNullOrBlank))", ""),
    "joined annotations": ("log(tm.imei)", '@A@B("b")\nclass C\nannotation class D(val a: IntArray = [])'),
    "late arguments of a superclass": (
        "B(tm.imei)",
        f"open class A<T>(x: T) {{\n init {{ {LOG} }}\n}}\nclass B(y: String) : A<String>\n (y) {{\n}}",
    ),
    "delegation": ("Wrap(Loud()).send(tm.imei)", SENDER + "class Wrap(inner: Api) : Api by inner"),
    "delegation with a body": (
        "Wrap(Loud()).send(tm.imei)",
        SENDER + "class Wrap(val a: Api) : Api by a{\n fun b() { }\n}",
    ),
    "delegation inside": (
        "Wrap().go(tm.imei)",
        SENDER + "class Wrap : Api by Loud() {\n fun go(y: String) = send(y)\n}",
    ),
    "inherited delegation": ("Sub().send(tm.imei)", SENDER + "open class Wrap : Api by Loud()\nclass Sub : Wrap()"),
    "delegation of an object": ("Wrap.send(tm.imei)", SENDER + "object Wrap : Api by Loud()"),
    "delegation of an anonymous object": ("val a = object : Api by Loud() { }\na.send(tm.imei)", SENDER),
    "delegated property": (
        "log(Wrap(Real(tm)).id)",
        "interface Who { val id: String }\nclass Wrap(who: Who) : Who by who\n"
        "class Real(val tm: TelephonyManager) : Who {\n override val id get() = tm.imei\n}",
    ),
    "delegated list": (
        "Ids(mutableListOf()).add(tm.imei)",
        'class Ids(val all: MutableList<String>) : MutableList<String> by all {\n fun show() { Log.d("t", "$all") }\n}',
    ),
    "plusAssign of a property": (
        "A().box += tm.imei",
        "class A { val box = Box() }\n" + box(f"operator fun plusAssign(x: String) {{ {LOG} }}"),
    ),
    "plus for +=": ("var b = Box()\nb += tm.imei", box(f"operator fun plus(x: String): Box {{ {LOG}; return this }}")),
    "a run of plus": ('Box() + "a" + tm.imei', box(f"operator fun plus(x: String): Box {{ {LOG}; return this }}")),
    "result of an operator": ("log(Box() * tm)", box("operator fun times(t: TelephonyManager) = t.imei")),
    "lambda as an operand": (
        "val b = Box()\nb += { log(it) }",
        box("lateinit var tm: TelephonyManager", "operator fun plusAssign(f: (String) -> Unit) { f(tm.imei) }"),
    ),
    "extension operator": ('File("a") / tm.imei', f"operator fun File.div(x: String) {{ {LOG} }}"),
    "extension set": ('Bundle()["a"] = tm.imei', f"operator fun Bundle.set(key: String, x: String) {{ {LOG} }}"),
    "extension invoke": ("val b = Box()\nb(tm.imei)", f"class Box\noperator fun Box.invoke(x: String) {{ {LOG} }}"),
    "unary on a string": (
        "Box().apply { +tm.imei }",
        box(f"operator fun String.unaryPlus() {{ val x = this; {LOG} }}"),
    ),
    "invoke of an object": ("Say(tm.imei)", f"object Say {{\n operator fun invoke(x: String) {{ {LOG} }}\n}}"),
    "invoke of a companion": (
        "Box(tm.imei)",
        box(f"companion object {{\n operator fun invoke(x: String) {{ {LOG} }}\n}}"),
    ),
    "in a when": (
        "val id = tm.imei\nwhen (id) {\n in Box() -> { }\n}",
        box(f"operator fun contains(x: String): Boolean {{ {LOG}; return true }}"),
    ),
    "iterator": (
        "for (id in Box()) log(id)",
        box("lateinit var tm: TelephonyManager", "operator fun iterator() = listOf(tm.imei).iterator()"),
    ),
    "next": (
        "for (id in Box()) log(id)",
        box("lateinit var tm: TelephonyManager", "operator fun iterator() = this", "operator fun next() = tm.imei"),
    ),
    "component": (
        "val (id) = Box()\nlog(id)",
        box("lateinit var tm: TelephonyManager", "operator fun component1() = tm.imei"),
    ),
    "getValue": (
        "val id by Box()\nlog(id)",
        box("lateinit var tm: TelephonyManager", "operator fun getValue(a: Any?, p: Any) = tm.imei"),
    ),
}
NOT_FOLLOWED = {
    "one dollar of two": ('val id = tm.imei\nlog($$"$id ${id} ${")', ""),
    "two dollars of three": ('val id = tm.imei\nlog($$$"""$$id $${id}""")', ""),
    "the other name": ('(val name, val id) = Fix(id = tm.imei, name = "")\nlog(name)', FIX),
    "a name and not its position": (f"(val id, val name) = {MAKE_FIX}\nlog(name)", FIX),
    "another context": ("context(Box(), tm.imei) { say() }", f"class Box\ncontext(x: Box)\nfun say() {{ {LOG} }}"),
    "a call that is named context": ("context(tm.imei)\nval a = 1", "fun context(x: String) { }"),
    "an override of the delegate": (
        "Wrap(Loud()).send(tm.imei)",
        SENDER + "class Wrap(a: Api) : Api by a {\n override fun send(x: String) { }\n}",
    ),
    "another delegate": ("Wrap().send(tm.imei)", SENDER + QUIET + "class Wrap : Api by Quiet()"),
    "a string's own plus": (
        'val a = "a" + tm.imei\nval b = unknown() + tm.imei',
        f"class Box\noperator fun Box.plus(x: String) {{ {LOG} }}",
    ),
    "a function that is no operator": (
        "val b = mutableListOf<String>()\nb += tm.imei",
        f"fun MutableList<String>.plusAssign(x: String) {{ {LOG} }}",
    ),
    "a constructor beside invoke": (
        "Box(tm.imei)",
        f"class Box(a: String) {{\n operator fun invoke(x: String) {{ {LOG} }}\n}}",
    ),
}


@pytest.mark.parametrize("name", FOLLOWED)
def test_data_is_followed(name):
    assert logged(*FOLLOWED[name])


@pytest.mark.parametrize("name", NOT_FOLLOWED)
def test_data_is_not_invented(name):
    assert not logged(*NOT_FOLLOWED[name])


def test_an_imported_operator_leaves_strings_alone():
    padding = kotlin("operator fun Padding.plus(other: Padding) = Padding()", "Pad", "com.example.ui")
    code = 'fun f(tm: TelephonyManager, p: Padding) { Log.d("t", "id ${tm.imei}" + p + unknown()) }'
    assert reached(padding | kotlin(code, imports=["com.example.ui.plus"])) == LOGGED


WITH_OPERAND = {
    **{"b + ID": "plus", "b - ID": "minus", "b * ID": "times", "b / ID": "div", "b % ID": "rem"},
    **{"b += ID": "plusAssign", "b -= ID": "minusAssign", "b %= ID": "remAssign", "b..ID": "rangeTo"},
    **{"b..<ID": "rangeUntil", "b >= ID": "compareTo", "ID in b": "contains"},
    **{"b[ID]": "get", "b(ID)": "invoke"},
}


@pytest.mark.parametrize("code", WITH_OPERAND)
def test_an_operator_calls_the_apps_function(code):
    function = f"operator fun {WITH_OPERAND[code]}(x: String) {{ {LOG} }}"
    assert logged(f"val b = Box()\n{code.replace('ID', 'tm.imei')}", box(function))


@pytest.mark.parametrize(
    "code, name", [("-b", "unaryMinus"), ("+b", "unaryPlus"), ("!b", "not"), ("b++", "inc"), ("--b", "dec")]
)
def test_a_unary_operator_calls_the_apps_function(code, name):
    assert logged(
        f"var b = Box(tm.imei);\n{code}", f"class Box(val x: String) {{\n operator fun {name}() {{ {LOG} }}\n}}"
    )


def test_a_java_method_is_an_operator_by_its_name():
    files = java('class Box { void plusAssign(String x) { Log.d("t", x); } }', "Box")
    assert reached(files | kotlin("fun f(tm: TelephonyManager, b: Box) { b += tm.imei }")) == LOGGED


@pytest.mark.parametrize(
    "files",
    [
        kotlin("val a = LocationListener { count++ }"),
        kotlin("val a = OnNmeaMessageListener { count++ }"),
        kotlin("val a = object : LocationListener { fun onLocationChanged() { } }"),
        java("class A implements LocationListener { void onLocationChanged() { } }", "A"),
    ],
)
def test_a_listener_that_takes_nothing_reads_nothing(files):
    assert reached(files) == set()
