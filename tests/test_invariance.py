"""An edit that changes nothing that the app does never turns a pass into a failure."""

from random import Random

from apps import MANIFEST, NOTHING_DECLARED
from bench import changes
from rewrites import comment, move, reformat, rename, reorder, rewritten
from tables import cases


@cases({name: (name, change) for name, change in changes.load().items()})
def test_a_harmless_edit_passes(repo, case):
    name, change = case
    files = {path: text for path, text in (change["base"] | change["head"]).items() if text is not None}
    repo.write(files)
    assert repo.run("init").code == 0
    declared = (repo.path / MANIFEST).read_text()
    # With nothing declared, --base passes only if it sees that base had every behavior.
    repo.commit({MANIFEST: NOTHING_DECLARED})
    failed = []
    for rewrite in (reformat, comment, reorder, rename, move):
        edit = rewritten(files, rewrite, Random(f"{name} {rewrite.__name__}"))
        repo.write(edit)
        runs = {"--base": repo.check("--base", "HEAD", "--strict")}
        repo.write({MANIFEST: declared})
        runs["whole tree"] = repo.check("--strict")
        failed += [(rewrite.__name__, mode, run.code) for mode, run in runs.items() if run.code]
        repo.write({path: None for path, text in edit.items() if text} | files | {MANIFEST: NOTHING_DECLARED})
    assert failed == []
