"""The front end reads what the grammar alone gets wrong, and gives the facts that Java gives."""

import pytest
from apps import MANIFEST, NOTHING_DECLARED
from kotlin_apps import builder, java, kotlin, reached, segments

from prigen_ci.facts.code import TypeName
from prigen_ci.kotlin.syntax import Syntax
from prigen_ci.kotlin.types import type_named
from prigen_ci.limits import TOO_DEEP
from prigen_ci.model.tokens import statement_tokens

LEAK = 'fun leak(tm: TelephonyManager) {\n Log.d("t", tm.deviceId)\n}'
AWKWARD = {
    "late constructor": f"class A\n@VisibleForTesting\ninternal constructor(val a: Int) {{\n{LEAK}\n}}",
    "late parenthesis": f"class A<T>\n/** Made. */\n(val a: T) {{\n{LEAK}\n}}",
    "delegation": f"class A(b: B) : B by b {{\n init {{ }}\n{LEAK}\n}}",
    "annotations": f"@Module\n@InstallIn(A::class)\nobject M {{\n{LEAK}\n}}",
    "one-line enum": f"enum class E {{ A {{ override fun f() {{}} }}, B; fun g() {{}} }}\n{LEAK}",
    "keywords as names": f"fun f(dynamic: Int) {{\n put(dynamic)\n open()\n g {{ override -> override.a }}\n}}\n{LEAK}",
    "comment between statements": f"fun f() {{\n x\n /* a /* b */ */ y\n val z = 1\n}}\n{LEAK}",
    "guard": f"fun f() {{\n when (x) {{\n is A if b -> 1\n }}\n}}\n{LEAK}",
    "long type arguments": f"fun f(): Map<\n A,\n B,\n> = make<\n A,\n B,\n>(1)\n{LEAK}",
    "suspend lambda": f"val a = suspend {{ 1 }}\n{LEAK}",
    "late catch": f"fun f() {{\n try\n {{\n }}\n catch (e: A)\n {{\n }}\n catch (e: B)\n {{\n }}\n}}\n{LEAK}",
    "get as a name": f"fun f() {{\n val a = 1\n get<B>().go()\n}}\n{LEAK}",
    "set as a name": f"fun f() {{\n val set = g()\n set has 1\n}}\n{LEAK}",
    "dollars": f'val a = $$"$a"\n{LEAK}',
    "quotes in a template": f'val a = "${{f("// @A")}}" + \'"\'\n{LEAK}',
    "context parameters": f"context(a: A)\n{LEAK}",
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_code_is_read_whole(name):
    files = kotlin(AWKWARD[name])
    (text,) = files.values()
    assert Syntax(text.encode()).unreadable == []
    assert reached(files) == {("device_id", "log")}
    assert text.split("\n")[segments(files)[0].source.line - 1] == ' Log.d("t", tm.deviceId)'


@pytest.mark.parametrize(
    "text", ["class A {\n val a = 1\n @B(", "class A {\n var a = 1\n set(", "fun f( {", 'val a = "${']
)
def test_a_file_that_is_cut_off_is_named(text):
    assert Syntax(text.encode()).unreadable[0].reason.startswith("partly parsed")


def test_code_that_is_too_deep_is_named():
    assert Syntax(b"val a = " + b"(" * 4000 + b"1" + b")" * 4000).unreadable == [(1, 1, TOO_DEEP)]


def test_a_long_concatenation_is_not_deep():
    code = 'fun f(tm: TelephonyManager) {\n Log.d("t", tm.imei' + ' + "a"' * 4000 + ")\n}"
    assert reached(kotlin(code)) == {("device_id", "log")}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Int?", TypeName("int")),
        ("MutableList<out a.B?>", TypeName("List", (TypeName("a.B"),))),
        ("ByteArray", TypeName("[]", (TypeName("byte"),))),
        ("((id: String) -> Unit)?", TypeName("Function", (TypeName("String"), TypeName("void")))),
        ("suspend A.() -> B", TypeName("ExtensionFunction", (TypeName("A"), TypeName("B")))),
    ],
)
def test_types_are_spelled_as_in_java(written, expected):
    assert type_named(written) == expected


def tokens(files):
    made = builder(files)
    steps = [step for segment in made.all_segments() for step in segment.steps]
    return [statement_tokens(made.program, s, *touch) for s in steps for touch in s.flow.touches.items()]


def test_the_model_sees_the_same_in_both_languages():
    in_java = """class App {
        void keep(TelephonyManager tm, TextView view, SharedPreferences prefs) {
            var id = tm.getDeviceId();
            if (id != null) { view.setText("id " + id); }
            prefs.edit().putString("id", id).apply();
        }
    }"""
    in_kotlin = """class App {
        fun keep(tm: TelephonyManager, view: TextView, prefs: SharedPreferences) {
            val id = tm.deviceId
            id?.let { view.text = "id $it" }
            prefs.edit().putString("id", id).apply()
        }
    }"""
    assert tokens(kotlin(in_kotlin)) == tokens(java(in_java, "App")) != []


def test_a_file_that_no_word_points_to_is_not_parsed():
    made = builder(kotlin(LEAK) | kotlin("class Other", "Other"))
    assert list(made.all_segments())
    assert [path.rpartition("/")[2] for path in made.program.files.opened] == ["App.kt"]


def test_a_member_is_found_among_many_files_with_its_name():
    files = kotlin("class Who(tm: TelephonyManager) {\n val id = tm.deviceId\n}")
    files |= kotlin(
        "class Model(tm: TelephonyManager) {\n private val me = Who(tm)\n val shown = listOf(me)\n}", "Model"
    )
    files |= kotlin('fun show(model: Model) = model.shown.map { Log.d("t", it.id) }', "Screen")
    for number in range(12):
        files |= kotlin(f"fun other{number}(view: TextView) = view.id", f"Other{number}")
    assert reached(files) == {("device_id", "log")}


def test_a_conversion_from_java_passes(repo):
    old = java("class App { void f(TelephonyManager tm, TextView v) { v.setText(tm.getDeviceId()); } }", "App")
    repo.commit(old)
    assert repo.run("init").code == 0
    repo.commit({})
    new = kotlin("class App {\n fun f(tm: TelephonyManager, v: TextView) {\n v.text = tm.deviceId\n }\n}")
    repo.commit(dict.fromkeys(old) | new)
    run = repo.check("--base", "HEAD~1")
    assert (run.code, run.json["not_analyzed"]) == (0, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("fun show(j: J, v: TextView) { }", "fun show(j: J, v: TextView) {\n v.text = j.key\n}"),
        (
            "fun find() = Any()\nfun show(v: TextView) {\n v.text = find().key\n}",
            "fun find() = J()\nfun show(v: TextView) {\n v.text = find().key\n}",
        ),
    ],
)
def test_a_kotlin_change_reaches_a_source_in_unchanged_java(repo, before, after):
    source = java("class J { TelephonyManager tm; String getKey() { return tm.getDeviceId(); } }", "J")
    repo.commit(source | kotlin(before) | {MANIFEST: NOTHING_DECLARED})
    repo.check()
    repo.commit(kotlin(after))
    assert {each["data"] for each in repo.check("--base", "HEAD~1").findings()} == {"device_id"}
