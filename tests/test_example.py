from apps import ROOT, prigen


def test_the_example_app_fails_on_its_ad_request():
    run = prigen("check", "-C", ROOT / "examples" / "tides")

    assert run.code == 1
    assert "error: location is shared with Google AdMob for advertisement" in run.out
    assert "setLocation(whereabouts.lastFix())" in run.out
    assert "recipients: [Google AdMob]" in run.out
    assert "Failed: 1 error, 0 warnings" in run.out
