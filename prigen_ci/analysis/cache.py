"""Files that outlive a run. Losing one only costs time, so every fault here is a miss."""

from __future__ import annotations

import hashlib
import marshal
import os
import sys
import zlib
from contextlib import suppress
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any

from prigen_ci.versions import analysis_version

MAX_BYTES = 256 * 2**20
_SUFFIX = ".prigen"


class Cache:
    def __init__(self, folder: Path | None, root: Path | None = None) -> None:
        self._folder = folder
        self._root = root

    @classmethod
    def of(cls, root: Path) -> Cache:
        """A repository's part of the user's cache, unless that lies in the tree, where a change could bring its own."""
        folder = _folder().resolve()
        return cls(None if folder.is_relative_to(root) else folder, root)

    def _file(self, key: object) -> Path | None:
        if not self._folder:
            return None
        name = hashlib.sha256(repr((analysis_version(), sys.version, self._root, key)).encode()).hexdigest()[:32]
        return self._folder / (name + _SUFFIX)

    def get(self, key: object) -> Any:
        if file := self._file(key):
            with suppress(OSError, ValueError, EOFError), file.open("rb") as stream:
                data = memoryview(mmap(stream.fileno(), 0, access=ACCESS_READ))
                if data[:4] == _checksum(file, data[4:]):
                    return marshal.loads(data[4:])
        return None

    def put(self, key: object, value: Any) -> None:
        """Writes beside the file and renames, so that no reader and no kill ever meets half of one."""
        if file := self._file(key):
            draft = file.with_suffix(f".{os.getpid()}{_SUFFIX}")
            with suppress(OSError):
                try:
                    data = marshal.dumps(value)
                    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                    draft.write_bytes(_checksum(file, data) + data)
                    draft.replace(file)
                finally:
                    draft.unlink(missing_ok=True)
                _prune(file.parent)


def _folder() -> Path:
    if named := os.environ.get("PRIGEN_CI_CACHE"):
        return Path(named)
    from platformdirs import user_cache_path

    return user_cache_path("prigen-ci")


def _checksum(file: Path, data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, zlib.crc32(file.name.encode())).to_bytes(4)


def _prune(folder: Path) -> None:
    """Keeps the newest files that fit."""
    total = 0
    for status, file in sorted(((f.stat(), f) for f in folder.glob(f"*{_SUFFIX}")), key=lambda each: -each[0].st_mtime):
        total += status.st_size
        if total > MAX_BYTES:
            file.unlink(missing_ok=True)
