"""What the segments of one start depend on, packed for the cache."""

from __future__ import annotations

import marshal
import zlib
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from prigen_ci.facts.declarations import CONSTRUCTOR, Method
from prigen_ci.program.mentions import words_of
from prigen_ci.program.tracking import Literal, MemberSearch, Name, Need

_FEW = 8


class Needs(NamedTuple):
    """All but the last are sets, written as lines."""

    bodies: bytes
    names: bytes
    """Their words, and the members that were looked up. A declaration of such a name may change the result."""
    words: bytes
    """Those that the whole program was searched for."""
    literals: bytes
    types: bytes
    """The words through which a declaration can lead code to a class that was searched for."""
    members: bytes
    """The names of the searches."""
    namespaces: bytes
    """Those that any of them looked in."""
    searches: bytes

    def all_searches(self) -> Iterator[MemberSearch]:
        return map(MemberSearch._make, marshal.loads(self.searches))

    def searches_for(self, names: Set[bytes]) -> Iterator[MemberSearch]:
        if not names.isdisjoint(self.members.split()):
            yield from (each for each in self.all_searches() if each.name.encode() in names)


def needs_of(found: set[Need]) -> Needs:
    methods = [each for each in found if isinstance(each, Method)]
    read = [each for each in methods if each.is_opened]  # What only the text decided, no declaration can change.
    searches = [each for each in found if isinstance(each, MemberSearch)]
    types = {each.holders for each in searches}
    return Needs(
        _lines(map(key_of, methods)),
        _lines({each.text.encode() for each in found if isinstance(each, Name)}.union(*map(_words, read))),
        _lines(each.encode() for each in found if isinstance(each, str)),
        _lines(each.text for each in found if isinstance(each, Literal)),
        _lines(set[bytes]().union(*types)),
        _lines({each.name.encode() for each in searches}),
        _lines(map(str.encode, set[str]().union(*{each.namespaces for each in searches}))),
        marshal.dumps(list(map(tuple, searches))),
    )


@lru_cache(maxsize=2048)
def key_of(method: Method) -> bytes:
    """Overloads share one. So may two other methods, which only rebuilds a start for nothing."""
    return b"%x" % zlib.crc32(f"{method.owner.file.path}:{method!r}".encode(errors="replace"))


def any_line(wanted: Set[bytes], lines: bytes) -> bool:
    if len(wanted) > _FEW:
        return not wanted.isdisjoint(lines.split(b"\n"))
    return bool(wanted) and any(b"\n%b\n" % each in lines for each in wanted)


@lru_cache(maxsize=2048)
def _words(method: Method) -> set[bytes]:
    """A constructor calls its superclass's without the name."""
    parents = method.owner.supertypes if method.name == CONSTRUCTOR else ()
    return words_of(method.text) | {each.name.rpartition(".")[2].encode() for each in parents}


def _lines(items: Iterable[bytes]) -> bytes:
    return b"\n%b\n" % b"\n".join(items)
