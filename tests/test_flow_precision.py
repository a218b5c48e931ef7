"""Ways that real apps have, on which the data must not be taken for something that only stands beside it."""

import pytest
from kotlin_apps import java, kotlin, reached

FIELDS = "TelephonyManager tm; FirebaseAnalytics metrics; SharedPreferences prefs; Map<String, String> map;"


def sends(members):
    members = members.replace("ID", "tm.getImei()").replace("SEND(", 'metrics.setUserProperty("k", ')
    return any(
        data == "device_id" and "Firebase" in to for data, to in reached(java(f"class A {{ {FIELDS} {members} }}", "A"))
    )


KEYED = 'void fill() { map.put(ID, "seen"); } '


@pytest.mark.parametrize(
    ("members", "arrives"),
    [
        (KEYED + "void m(String key) { SEND(map.get(key)); }", False),
        (KEYED + "void m() { for (Map.Entry<String, String> e : map.entrySet()) SEND(e.getValue()); }", False),
        (KEYED + "void m() { for (Map.Entry<String, String> e : map.entrySet()) SEND(e.getKey()); }", True),
        (KEYED + "void m() { for (String key : map.keySet()) SEND(key); }", True),
        (KEYED + "void m() { SEND(new JSONObject(map).toString()); }", True),
        ('void m() { SEND(prefs.getString("seen" + ID, "no")); }', False),
        ('void m() { SEND(prefs.getString("id", ID)); }', True),
        ("static java.text.DecimalFormat f; void one() { f.format(ID); } void m() { SEND(f.format(1)); }", False),
        ("com.other.Client client; void m() { SEND(client.find(ID).execute().toString()); }", False),
    ],
)
def test_a_key_a_formatter_and_a_response_are_not_the_data(members, arrives):
    assert sends(members) == arrives


@pytest.mark.parametrize(("annotation", "is_source"), [("@Serializable", False), ("", True)])
def test_the_coordinates_of_a_parsed_document_are_not_the_users(annotation, is_source):
    code = f"""{annotation} class Article(val place: Location?)
    fun m(article: Article) {{ Log.d("t", "${{article.place?.latitude}}") }}"""
    assert (("location", "log") in reached(kotlin(code))) == is_source
