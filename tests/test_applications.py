"""Two application modules under one manifest share no data, unless the build may put them into one APK."""

import pytest
from apps import MANIFEST, NOTHING_DECLARED, SOURCES, java
from kotlin_apps import kotlin

APPLICATION = "apply plugin: 'com.android.application'\n"


def module(name, files):
    return {path.replace("app/", f"{name}/", 1): text for path, text in files.items()}


def sender(send="fa.setDefaultEventParameters(id);"):
    return java(
        "Send", f'void go(SharedPreferences p, FirebaseAnalytics fa) {{ String id = p.getString("k", ""); {send} }}'
    )


KEEPER = java("Keep", 'void go(SharedPreferences p, TelephonyManager tm) { p.edit().putString("k", tm.getImei()); }')
BASE = {MANIFEST: NOTHING_DECLARED, "app/build.gradle": APPLICATION, "wear/build.gradle": APPLICATION}


def is_shared(repo, *mode):
    return any(each["recipients"] for each in repo.check(*mode).findings())


@pytest.mark.parametrize("mode", [[], ["--staged"]], ids=str)
@pytest.mark.parametrize(
    ("keeping", "sending", "shared"),
    [
        ("app", "wear", False),
        ("app", "app", True),
        ("app", "lib", True),
        ("lib", "wear", True),
        *(("app", f"wear{ending}", True) for ending in ("-lib", ".lib", "0", "lib")),
    ],
)
def test_data_reaches_its_own_application_and_common_code(repo, keeping, sending, shared, mode):
    repo.commit(BASE | module(keeping, KEEPER))
    repo.stage(module(sending, sender()))
    assert is_shared(repo, *mode) == shared


@pytest.mark.parametrize(
    ("scripts", "shared"),
    [
        ({"wear/build.gradle": None, "wear/build.gradle.kts": 'plugins { id("com.android.application") }'}, False),
        ({"wear/build.gradle": "plugins {\nalias(libs.plugins.androidApplication)\n}"}, False),
        ({"app/build.gradle": APPLICATION + "dependencies { wearApp project(':wear') }"}, False),
        ({"wear/build.gradle": "apply plugin: 'com.android.dynamic-feature'"}, True),
        ({"wear/build.gradle": "// " + APPLICATION}, True),
        ({"wear/build.gradle": "plugins { id 'com.android.application' apply false }"}, True),
        ({"wear/build.gradle": f"if (alone) {APPLICATION.strip()} else apply plugin: 'com.android.library'"}, True),
        ({"app/build.gradle": APPLICATION + "dependencies { implementation(project(':wear')) }"}, True),
        ({"app/build.gradle": APPLICATION + "android.sourceSets.main.java.srcDirs += [\n'../wear/src/main']"}, True),
        ({"app/build.gradle": APPLICATION + "sourceSets.main { kotlin { directories += '../wear/src/main' } }"}, True),
        ({"old/settings.gradle": "", "old/build.gradle": "java.srcDir 'src/wear'"}, False),
        ({"app/settings.gradle": "", "app/build.gradle": APPLICATION + "java.srcDir '../wear/src/main'"}, True),
        ({"buildSrc/settings.gradle": "", "buildSrc/Shared.kt": 'srcDir("$rootDir/wear/src/main")'}, True),
        ({"shared.gradle": 'def other = "$rootDir/wear"\njava.srcDir "$other/src/main/java"'}, True),
    ],
)
def test_a_module_is_apart_only_if_the_build_surely_says_so(repo, scripts, shared):
    repo.write(BASE | KEEPER | module("wear", sender()))
    repo.write(scripts)
    assert is_shared(repo) == shared


def test_a_result_of_one_application_does_not_serve_another(repo):
    repo.commit(BASE | KEEPER | module("wear", KEEPER) | sender(""))
    repo.run("scan")
    repo.commit(module("wear", sender("")))
    codes = []
    for change in (sender("f();"), module("wear", sender()), sender()):
        repo.stage(change)
        warm = repo.check("--staged")
        assert warm == repo.check("--staged", "--no-cache")
        codes.append(warm.code)
        repo.commit({})

    assert codes == [0, 1, 1]


def test_a_module_that_becomes_a_library_is_not_judged_from_the_cache(repo):
    repo.commit(BASE | KEEPER | module("wear", sender("")))
    repo.run("scan")
    repo.commit({"wear/build.gradle": "apply plugin: 'com.android.library'"})
    repo.stage(module("wear", sender()))
    assert is_shared(repo, "--staged")


def test_kotlin_in_an_application_is_judged_and_its_syntax_errors_are_named(repo):
    leak = "fun go(tm: TelephonyManager, fa: FirebaseAnalytics) { fa.setDefaultEventParameters(tm.imei) }"
    files = kotlin(f"{leak}\nfun broken() {{ f(,,) }}")
    assert all(path.startswith(SOURCES) for path in files)
    repo.commit(BASE | files)
    assert is_shared(repo)
    assert [each["path"] for each in repo.check().json["not_analyzed"]] == [*files]


def test_a_script_that_joins_two_applications_is_judged_as_adding_the_route(repo):
    repo.commit(BASE | KEEPER | module("wear", sender()))
    repo.run("scan")
    repo.stage({"wear/build.gradle": "apply plugin: 'com.android.library'"})
    assert is_shared(repo, "--staged")
