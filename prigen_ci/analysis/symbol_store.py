"""Gives the symbols of a tree's files. A blob is parsed for them once, and then found in the cache."""

from __future__ import annotations

import logging
from collections.abc import Sequence

from prigen_ci.analysis.cache import Cache
from prigen_ci.analysis.pool import spread
from prigen_ci.limits import MAX_FILE_BYTES, TOO_LARGE
from prigen_ci.program.parsing import read_symbols
from prigen_ci.repo.scope import NotAnalyzed
from prigen_ci.repo.trees import MISSING, Tree
from prigen_ci.symbols.file_symbols import FileSymbols

_WORTH_A_POOL = 60
_MAX_RECENT = 300
_Table = dict[tuple[str, str], tuple[object, ...]]
"""By blob id and file name, since a file's name decides its language and the class of its top-level members."""

log = logging.getLogger(__name__)


class SymbolStore:
    """The cache has a large table that is seldom written, and a small one with what was read since."""

    def __init__(self, cache: Cache, name: object) -> None:
        self._cache, self._name = cache, name
        self._recent: _Table = cache.get(("recent symbols", name)) or {}
        self._known: _Table = (cache.get(("symbols", name)) or {}) | self._recent
        self._used: _Table = {}
        self._has_new = False

    def of(self, tree: Tree, paths: Sequence[str]) -> tuple[dict[str, FileSymbols], list[NotAnalyzed]]:
        """The files, and those that had to be left out."""
        keys = {path: (tree.entries[path].blob, path.rpartition("/")[2]) for path in paths}
        unread, skipped = [], []
        for path, data in sorted(tree.read([path for path, key in keys.items() if key not in self._known])):
            if data is None or len(data) > MAX_FILE_BYTES:
                skipped.append(NotAnalyzed(path, MISSING if data is None else TOO_LARGE))
            else:
                unread.append((path, data))
        log.info("%d of %d files have to be parsed", len(unread), len(paths))
        for (path, _), symbols in zip(unread, spread(_read, unread, _WORTH_A_POOL), strict=True):
            self._known[keys[path]] = self._recent[keys[path]] = symbols
            self._has_new = True
        found = {path: self._known[key] for path, key in keys.items() if key in self._known}
        self._used.update((keys[path], symbols) for path, symbols in found.items())
        return {path: FileSymbols._make(symbols) for path, symbols in found.items()}, skipped

    def save(self) -> None:
        if self._has_new:
            if len(self._recent) > _MAX_RECENT:
                self._cache.put(("symbols", self._name), self._used)
                self._recent = {}
            self._cache.put(("recent symbols", self._name), self._recent)
            self._has_new = False


def _read(file: tuple[str, bytes]) -> tuple[object, ...]:
    return tuple(read_symbols(*file))
