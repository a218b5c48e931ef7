"""A manifest's own sources, sinks, SDKs and first parties."""

# A case reads best on one line.
# ruff: noqa: E501

from apps import MANIFEST, NOTHING_DECLARED, java
from tables import FIREBASE, cases, imports, proven

IMPORTS = imports("org.acme.Band", "org.acme.Wire", "org.acme.ads.Pixel")
SEND = "fa.setDefaultEventParameters({});"
GET = 'http.newCall(new Request.Builder().url("https://{}/" + tm.getImei()).build());'
PULSE, ID = ("sensors", "third_party", FIREBASE), ("device_id", "third_party")

# The addition, the code, and what is proven without it and with it.
ADDITIONS = {
    "source call": ("sources: [{data: sensors, type: org.acme.Band, calls: [pulse]}]", SEND.format("band.pulse()"), None, PULSE),
    "source field": ("sources: [{data: sensors, type: org.acme.Band, fields: [PULSE]}]", SEND.format("Band.PULSE"), None, PULSE),
    "source instance field": ("sources: [{data: sensors, type: org.acme.Band, fields: [rate]}]", SEND.format("band.rate"), None, PULSE),
    "source callback": ("sources: [{data: sensors, type: org.acme, callbacks: [onPulse]}]", "new Band.Listener() { public void onPulse(String p) { fa.setDefaultEventParameters(p); } };", None, PULSE),
    "source in the app": ("sources: [{data: sensors, type: com.example.app.Own, calls: [pulse]}]", SEND.format("new Own().pulse()"), None, PULSE),
    "source of another type": ("sources: [{data: sensors, type: org.acme.Wire, calls: [pulse]}]", SEND.format("band.pulse()"), None, None),
    "sink": ("sinks: [{type: org.acme.Wire, calls: [push], destination: server}]", "Wire.push(tm.getImei());", None, ("device_id", "server")),
    "sink pattern": ('sinks: [{type: org.acme, calls: ["pu*"], recipient: Acme}]', "Wire.push(tm.getImei());", None, (*ID, "Acme")),
    "sink in the app": ("sinks: [{type: com.example.app.Own, calls: [push], destination: server}]", "new Own().push(tm.getImei());", None, ("device_id", "server")),
    "sink of another name": ("sinks: [{type: org.acme.Wire, calls: [push], destination: server}]", "Wire.check(tm.getImei());", None, None),
    "SDK": ("sdks: [{name: Acme, packages: [org.acme.ads], purposes: [advertisement]}]", "Pixel.fire(tm.getImei());", None, (*ID, "Acme")),
    "SDK of a longer package": ("sdks: [{name: Acme, packages: [org.acme.ad]}]", "Pixel.fire(tm.getImei());", None, None),
    "SDK host": ("sdks: [{name: Acme, hosts: [acme.io]}]", GET.format("t.acme.io"), (*ID, "t.acme.io"), (*ID, "Acme")),
    "own host": ("first_party: {hosts: [acme.io]}", GET.format("t.acme.io"), (*ID, "t.acme.io"), ("device_id", "server")),
    "host that only ends alike": ("first_party: {hosts: [acme.io]}", GET.format("notacme.io"), (*ID, "notacme.io"), (*ID, "notacme.io")),
    "own package": ("first_party: {packages: [com.google.firebase]}", SEND.format("tm.getImei()"), (*ID, FIREBASE), None),
}  # fmt: skip


def app(body):
    method = f"void m(Band band, TelephonyManager tm, FirebaseAnalytics fa, OkHttpClient http) {{ {body} }}"
    return java("A", method, IMPORTS) | java("Own", "native String pulse(); native void push(String s);")


@cases(ADDITIONS)
def test_an_addition_changes_what_is_proven(repo, case):
    addition, body, before, after = case
    assert proven(repo, app(body)) == {before} - {None}
    assert proven(repo, {}, addition) == {after} - {None}


def test_an_added_sdk_gives_its_purpose(repo):
    addition, body, *_ = ADDITIONS["SDK"]
    repo.write(app(body) | {MANIFEST: NOTHING_DECLARED + addition})
    assert [each["purpose"] for each in repo.check().findings() if each["recipients"]] == ["advertisement"]


@cases({name: ADDITIONS[name] for name in ("source call", "sink", "SDK")})
def test_an_addition_holds_for_a_change(repo, case):
    repo.commit(app("") | {MANIFEST: NOTHING_DECLARED + case[0]})
    repo.stage(app(case[1]))
    assert case[3] in {
        (each["data"], *each["destinations"], *each["recipients"]) for each in repo.check("--staged").findings()
    }
