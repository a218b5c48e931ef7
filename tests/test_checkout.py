"""A blob is taken from the working tree only where that holds the very bytes."""

import os

import pytest
from apps import LEAK, MANIFEST, NOTHING_DECLARED, SOURCES, java

from prigen_ci.limits import MAX_FILE_BYTES
from prigen_ci.repo.checkout import blob_id, checked_out

pytestmark = pytest.mark.skipif(os.name != "posix", reason="elsewhere git gives every blob")
TEXT = b"class A { }"
ON_DISK = {
    "edited to the same length": lambda file, text: file.write_text(text.replace("getDeviceId", "getSomeName")),
    "other line ends": lambda file, text: file.write_text(text, newline="\r\n"),
    "too large": lambda file, text: file.write_text(text + " " * MAX_FILE_BYTES),
    "deleted": lambda file, text: None,
    "a folder": lambda file, text: file.mkdir(),
    "a named pipe": lambda file, text: os.mkfifo(file),
    "a link to itself": lambda file, text: file.symlink_to(file),
}


@pytest.mark.parametrize("name", ON_DISK)
def test_what_is_on_disk_does_not_change_a_staged_verdict(repo, name):
    repo.commit({MANIFEST: NOTHING_DECLARED})
    repo.stage(java("A", LEAK))
    usual, file = repo.check("--staged", "--no-cache"), repo.path / SOURCES / "A.java"
    text = file.read_text()
    file.unlink()
    ON_DISK[name](file, text)

    assert usual.code == 1
    assert repo.check("--staged", "--no-cache") == usual


def test_nothing_outside_is_read(tmp_path):
    root = tmp_path / "app"
    (root / "src").mkdir(parents=True)
    for folder in (tmp_path, root / "src"):
        (folder / "A.java").write_bytes(TEXT)
    (root / "up").symlink_to(tmp_path)
    (root / "B.java").symlink_to(tmp_path / "A.java")
    paths = ["../A.java", "src/../../A.java", "up/A.java", "B.java", "src/A.java"]

    assert dict(checked_out(root, [(path, blob_id(TEXT)) for path in paths])) == {"src/A.java": TEXT}


def test_a_tree_where_every_file_differs_is_left_to_git(tmp_path):
    (tmp_path / "A.java").write_bytes(TEXT)
    blobs = [("A.java", "0" * 40)] * 100 + [("A.java", blob_id(TEXT))]
    assert list(checked_out(tmp_path, blobs)) == []
