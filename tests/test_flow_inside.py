"""Whether a device ID reaches an SDK within one method. `SEND(x)` hands x to it."""

# A case reads best on one line.
# ruff: noqa: E501

from apps import java
from tables import FIREBASE, cases, imports, proven

IMPORTS = imports(
    "java.io.*", "java.util.function.*", "java.util.stream.*", "android.net.Uri", "android.database.Cursor",
    "android.provider.ContactsContract", "io.reactivex.Single", "androidx.lifecycle.*", "com.google.gson.Gson",
    "com.google.android.gms.location.*", "com.google.android.gms.tasks.*",
)  # fmt: skip
CARRIES = {
    "direct": "SEND(id);",
    "chain of variables": "String a = id; String b; b = a; SEND(b);",
    "sent before overwritten": 'SEND(id); id = "";',
    "overwritten on one branch": 'if (flag) id = ""; SEND(id);',
    "overwritten in try": "try { id = load(); } catch (Exception e) { } SEND(id);",
    "overwritten in a loop that may not run": 'while (flag) { id = ""; } SEND(id);',
    "overwritten behind and": "if (flag && (id = load()) != null) { } SEND(id);",
    "next turn of a loop": 'String a = "", b = ""; while (flag) { SEND(b); b = a; a = id; }',
    "break before overwrite": 'String a = ""; while (flag) { a = id; if (flag) break; a = ""; } SEND(a);',
    "continue before overwrite": 'String a = ""; while (flag) { a = id; if (flag) continue; a = ""; } SEND(a);',
    "switch falls through": 'String a = ""; switch (n) { case 1: a = id; case 2: SEND(a); }',
    "switch breaks before default": 'String a = ""; switch (n) { case 1: a = id; break; default: a = ""; } SEND(a);',
    "switch expression": 'SEND(switch (n) { case 1 -> id; default -> ""; });',
    "yield": 'SEND(switch (n) { case 1: yield id; default: yield ""; });',
    "finally": 'String a = ""; try { a = id; load(); a = ""; } finally { SEND(a); }',
    "cast": "Object o = id; SEND((String) o);",
    "pattern": "Object o = id; if (o instanceof String s) SEND(s);",
    "ternary": 'SEND(flag ? "" : id);',
    "concatenation": 'String a = "x"; a += id; a += "y"; SEND(a);',
    "format": 'SEND(String.format("%s", id).trim().toLowerCase());',
    "builder": 'StringBuilder b = new StringBuilder(); b.append("a").append(id); SEND(b.toString());',
    "alias": "StringBuilder a = new StringBuilder(); StringBuilder b = a; b.append(id); SEND(a.toString());",
    "URI builder": 'SEND(new Uri.Builder().appendQueryParameter("a", id).build().toString());',
    "map": 'Map<String, String> m = new HashMap<>(); m.put("a", id); SEND(m.get("a"));',
    "map key": "Map<String, String> m = new HashMap<>(); m.put(id, null); for (String k : m.keySet()) SEND(k);",
    "nested list": 'Map<String, List<String>> m = new HashMap<>(); m.get("a").add(id); SEND(m.toString());',
    "double braces": 'Map<String, String> m = new HashMap<String, String>() {{ put("a", tm.getImei()); }}; SEND(m.toString());',
    "JSON": 'JSONObject o = new JSONObject(); o.put("a", id); SEND(new JSONArray().put(o).toString());',
    "JSON filled after nesting": 'JSONObject o = new JSONObject(), p = new JSONObject(); p.put("o", o); o.put("a", id); SEND(p.toString());',
    "Gson": "SEND(new Gson().toJson(Arrays.asList(id)));",
    "bundle": 'Bundle b = new Bundle(); b.putString("a", id); fa.logEvent("e", b);',
    "array": 'String[] a = new String[2]; a[0] = id; a[1] = ""; SEND(a[0]);',
    "array literal": "for (String s : new String[] {id}) SEND(s);",
    "addAll": "List<String> l = new ArrayList<>(); Collections.addAll(l, id); SEND(l.get(0));",
    "digest": 'java.security.MessageDigest d = java.security.MessageDigest.getInstance("MD5"); d.update(id.getBytes()); SEND(new String(d.digest()));',
    "wrapped stream": "StringWriter w = new StringWriter(); PrintWriter p = new PrintWriter(w); p.print(id); SEND(w.toString());",
    "stream": 'SEND(Stream.of(id).map(String::trim).collect(Collectors.joining(",")));',
    "forEach": "List.of(id).forEach(s -> SEND(s));",
    "optional": "Optional.ofNullable(id).ifPresent(s -> SEND(s));",
    "lambda": "new Thread(() -> SEND(id)).start();",
    "local function": "Consumer<String> f = s -> SEND(s); f.accept(id);",
    "local supplier": "Supplier<String> f = () -> id; SEND(f.get());",
    "anonymous class": "new Thread(new Runnable() { public void run() { SEND(id); } }).start();",
    "local class": "class R implements Runnable { public void run() { SEND(id); } } new R().run();",
    "method reference": "Stream.of(id).forEach(fa::setDefaultEventParameters);",
    "Task": "Tasks.forResult(id).continueWith(t -> t.getResult().trim()).addOnSuccessListener(s -> SEND(s));",
    "Rx": "Single.fromCallable(() -> id).map(s -> s.trim()).subscribe(s -> SEND(s));",
    "Rx emitter": "Single.<String>create(e -> e.onSuccess(id)).subscribe(s -> SEND(s));",
    "future": "java.util.concurrent.CompletableFuture.supplyAsync(() -> id).thenAccept(s -> SEND(s));",
    "LiveData": "MutableLiveData<String> d = new MutableLiveData<>(); d.setValue(id); d.observe(null, s -> SEND(s));",
    "LiveData observed first": "MutableLiveData<String> d = new MutableLiveData<>(); d.observe(null, s -> SEND(s)); d.postValue(id);",
    "exception": 'SEND(new IllegalStateException("bad " + id).getMessage());',
    "caught exception": 'try { throw new IOException("bad " + id); } catch (IOException e) { SEND(e.getMessage()); }',
}  # fmt: skip
DOES_NOT = {
    "beside": 'Log.d("t", id); SEND("guest");',
    "overwritten": 'id = "guest"; SEND(id);',
    "overwritten on both branches": 'if (flag) id = "a"; else id = "b"; SEND(id);',
    "sent before assigned": 'String a = ""; SEND(a); a = id;',
    "branch returns": 'String a = ""; if (flag) { a = id; return; } SEND(a);',
    "other branch": 'String a = ""; if (flag) a = id; else SEND(a);',
    "other case": 'String a = ""; switch (n) { case 1: a = id; break; case 2: SEND(a); }',
    "same name in another block": '{ String a = id; } { String a = ""; SEND(a); }',
    "condition": 'if (id != null) SEND("known");',
    "ternary condition": 'SEND(id.isEmpty() ? "a" : "b");',
    "null test": 'SEND("" + (id == null));',
    "length": 'SEND("" + id.length());',
    "second bundle": 'Bundle a = new Bundle(), b = new Bundle(); a.putString("a", id); fa.logEvent("e", b);',
    "filled after sent": 'Bundle b = new Bundle(); fa.logEvent("e", b); b.putString("a", id);',
    "another key": 'Map<String, String> m = new HashMap<>(); m.put("id", id); m.put("theme", "dark"); SEND(m.get("theme"));',
    "cleared": 'Bundle b = new Bundle(); b.putString("a", id); b.clear(); fa.logEvent("e", b);',
    "mapped away": 'Stream.of(id).map(s -> "x").forEach(s -> SEND(s));',
    "Rx error": "Single.just(id).subscribe(s -> { }, e -> SEND(e.getMessage()));",
    "unrelated exception": "try { Log.d(\"t\", id); } catch (Exception e) { SEND(e.getMessage()); }",
    "accuracy and provider": 'Location l = lm.getLastKnownLocation("gps"); SEND(l.getProvider() + l.getAccuracy());',
    "Task failure": "fused.getLastLocation().addOnFailureListener(e -> SEND(e.getMessage()));",
    "Task success flag": 'fused.getLastLocation().addOnCompleteListener(t -> SEND("" + t.isSuccessful()));',
    "Task exception": 'fused.getLastLocation().addOnCompleteListener(t -> SEND("" + t.getException()));',
}  # fmt: skip
OTHER_DATA = {
    "cursor": ("contacts", "try (Cursor c = cr.query(ContactsContract.Contacts.CONTENT_URI, null, null, null, null)) { while (c.moveToNext()) SEND(c.getString(0)); }"),
    "arithmetic": ("location", 'SEND("" + Math.round(lm.getLastKnownLocation("gps").getLatitude() * 100));'),
    "Task result": ("location", 'fused.getLastLocation().addOnCompleteListener(t -> SEND("" + t.getResult()));'),
    "geocoder": ("location", 'Location l = lm.getLastKnownLocation("gps"); SEND(new Geocoder(null).getFromLocation(l.getLatitude(), l.getLongitude(), 1).get(0).getLocality());'),
}  # fmt: skip


def sent(repo, body):
    members = f"""FirebaseAnalytics fa; LocationManager lm; FusedLocationProviderClient fused; ContentResolver cr;
    String load() {{ return ""; }}
    void m(TelephonyManager tm, boolean flag, int n) throws Exception {{
        String id = tm.getImei();
        {body.replace("SEND", "fa.setDefaultEventParameters")}
    }}"""
    return {each[0] for each in proven(repo, java("A", members, IMPORTS)) if FIREBASE in each}


@cases(CARRIES)
def test_the_data_arrives(repo, case):
    assert sent(repo, case) == {"device_id"}


@cases(OTHER_DATA)
def test_other_data_arrives(repo, case):
    assert sent(repo, case[1]) == {case[0]}


@cases(DOES_NOT)
def test_the_data_does_not_arrive(repo, case):
    assert sent(repo, case) == set()
