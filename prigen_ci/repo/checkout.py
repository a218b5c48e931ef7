"""Takes blobs from the working tree where it holds just those bytes. Git needs four times as long to unpack them."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from prigen_ci.limits import MAX_FILE_BYTES

_PATIENCE = 40
"""When so many more files differ than agree, the rest likely differ too, as after a change of line ends."""


def blob_id(data: bytes) -> str:
    digest = hashlib.sha1(b"blob %d\0" % len(data), usedforsecurity=False)
    digest.update(data)
    return digest.hexdigest()


def checked_out(root: Path, blobs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, bytes]]:
    """Of some paths with their blob ids, those that have this very content on disk."""

    @cache
    def is_inside(folder: str) -> bool:
        outer, _, name = folder.rpartition("/")
        return not folder or (name != ".." and is_inside(outer) and not Path(root, folder).is_symlink())

    patience = _PATIENCE if os.name == "posix" else 0
    for path, blob in blobs:
        if not patience:
            return
        data = None
        with suppress(OSError):
            data = _content(f"{root}/{path}") if is_inside(path.rpartition("/")[0]) else None
        if data is not None and blob_id(data) == blob:
            patience += 1
            yield path, data
        else:
            patience -= 1


def _content(file: str) -> bytes:
    """It neither follows a link nor waits for a pipe."""
    handle = os.open(file, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    try:
        return os.read(handle, min(os.fstat(handle).st_size, MAX_FILE_BYTES))
    finally:
        os.close(handle)
