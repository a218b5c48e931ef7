"""Random apps in Java and Kotlin whose behaviors are known: routes of any length, with a file for each method."""

# A template reads best on one line.
# ruff: noqa: E501

from dataclasses import dataclass, replace

from kotlin_apps import java, kotlin
from tables import FIREBASE

SOURCES = {
    "device_id": "android.os.Build.getSerial()",
    "phone_number": "tm.getLine1Number()",
    "location": '"" + place.getLatitude()',
    None: '"nothing"',
}
SINKS = {
    ("third_party", FIREBASE): "FirebaseAnalytics.getInstance(null).setDefaultEventParameters(%s)",
    ("third_party", "Sentry"): "io.sentry.Sentry.captureMessage(%s)",
    None: "java.util.Objects.requireNonNull(%s)",
}
LINKS = {
    "argument": ("void take(String s) { PASS(s); }", "fun take(s: String) { PASS(s) }"),
    "result": (
        "String id(String s) { return s.trim(); } void take(String s) { PASS(id(s)); }",
        "fun id(s: String) = s.trim()\nfun take(s: String) { PASS(id(s)) }",
    ),
    "field": (
        "String id; void take(String s) { id = s; } void later() { PASS(id); }",
        'var id = ""\nfun take(s: String) { id = s }\nfun later() { PASS(id) }',
    ),
    "object": (
        "static class Box { String id, other; } void take(String s) { Box b = new Box(); b.id = s; open(b); } void open(Box b) { PASS(b.id); }",
        'class Box(val id: String, val other: String)\nfun take(s: String) { unpack(Box(s, "")) }\nfun unpack(b: Box) { PASS(b.id) }',
    ),
    "listener": (
        "interface L { void on(String s); } L l; void start() { l = new L() { public void on(String s) { PASS(s); } }; } void take(String s) { l.on(s); }",
        "interface L { fun on(s: String) }\nclass Own : L { override fun on(s: String) { PASS(s) } }\nval l: L = Own()\nfun take(s: String) { l.on(s) }",
    ),
    "recursion": (
        "String a(String s) { return s.isEmpty() ? s : b(s); } String b(String s) { return a(s); } void take(String s) { PASS(b(s)); }",
        "fun a(s: String): String = if (s.isEmpty()) s else b(s)\nfun b(s: String) = a(s)\nfun take(s: String) { PASS(b(s)) }",
    ),
    "dead end": ('void take(String s) { PASS("x"); }', 'fun take(s: String) { PASS("x") }'),
}
"""How a class gets data from `take` to `PASS`, in Java and in Kotlin."""


@dataclass(frozen=True)
class Part:
    """A singleton. It reads `data` if it has no link, and calls the part at `to`, or else the sink."""

    is_kotlin: bool
    link: str | None = None
    data: str | None = None
    to: int | None = None
    sink: tuple | None = None
    extracted: int = 0
    """How many methods stand between its code and that call."""

    def file(self, number):
        name = f"Part{number}"
        call = SINKS[self.sink] if self.to is None else f"Part{self.to}.INSTANCE.take(%s)"
        return kotlin(self._kotlin(name, call), name) if self.is_kotlin else java(self._java(name, call), name)

    def _members(self, code, call, helper):
        calls = [*(f"step{step}(%s)" for step in range(self.extracted)), call]
        helpers = [helper % (step, calls[step + 1] % "s") for step in range(self.extracted)]
        return "\n".join([code.replace("PASS", calls[0].removesuffix("(%s)")), *helpers])

    def _java(self, name, call):
        reader = f"void read(TelephonyManager tm, Location place) {{ PASS({SOURCES[self.data]}); }}"
        members = self._members(
            LINKS[self.link][0] if self.link else reader, call, "private void step%d(String s) { %s; }"
        )
        return f"public class {name} {{\nstatic final {name} INSTANCE = new {name}();\n{members}\n}}"

    def _kotlin(self, name, call):
        reader = f"fun read(tm: TelephonyManager, place: Location) {{ PASS({SOURCES[self.data]}) }}"
        members = self._members(
            LINKS[self.link][1] if self.link else reader, call, "private fun step%d(s: String) { %s }"
        )
        return f"class {name} {{\ncompanion object {{\n@JvmField val INSTANCE = {name}()\n}}\n{members}\n}}"


@dataclass(frozen=True)
class App:
    parts: tuple

    def files(self):
        return {path: text for number, part in enumerate(self.parts) for path, text in part.file(number).items()}

    def behaviors(self):
        found = set()
        for source in (part for part in self.parts if part.data):
            part = source
            while part.to is not None and part.link != "dead end":
                part = self.parts[part.to]
            if part.sink and part.link != "dead end":
                found.add((source.data, *part.sink))
        return found

    def with_methods_extracted(self, random):
        return App(tuple(replace(part, extracted=random.randrange(4)) for part in self.parts))


def _part(random, earlier, is_source):
    """It calls an earlier part, so routes join and none goes round."""
    takers = [number for number, part in enumerate(earlier) if part.link]
    to = random.choice(takers[-3:]) if takers and random.random() < 0.8 else None
    sink = random.choices(list(SINKS), (3, 3, 1))[0]
    if is_source:
        return Part(random.random() < 0.5, data=random.choice(list(SOURCES)), to=to, sink=sink)
    return Part(random.random() < 0.5, random.choice(list(LINKS)), to=to, sink=sink)


def drawn(random, routes=4):
    parts = []
    for is_source in [False, False, True] * routes:
        parts.append(_part(random, parts, is_source))
    return App(tuple(parts))


def mutated(app, random):
    """With two parts written anew, perhaps in the other language."""
    parts = list(app.parts)
    for number in random.sample(range(len(parts)), 2):
        parts[number] = _part(random, parts[:number], not parts[number].link)
    return App(tuple(parts))
