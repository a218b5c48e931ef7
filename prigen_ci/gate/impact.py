"""Which sources a change can affect, judged by what their segments needed when they were last built."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from prigen_ci.facts.declarations import CONSTRUCTOR, File, Method
from prigen_ci.java.tokens import same_code
from prigen_ci.program.files import SourceFile
from prigen_ci.program.mentions import words_of
from prigen_ci.program.tracking import Need

MANY_FILES = 120
"""Past this many changed files, building everything is quicker than working out what to build."""


class Needs(NamedTuple):
    """What the segments of one start depend on. Each is a set, written as lines."""

    bodies: bytes
    searched: bytes
    holders: bytes
    """The words that code needs beside a searched name, to mean the member that was searched for."""
    names: bytes
    """The words of those bodies. A declaration of such a name may change what they mean."""


def needs_of(found: set[Need]) -> Needs:
    methods = {each for each in found if isinstance(each, Method)}
    searched = {each.encode() for each in found if isinstance(each, str)}
    holders = set[bytes]().union(*[each for each in found if isinstance(each, frozenset)])
    names = set[bytes]().union(*map(_words, methods))
    return Needs(_lines({_key(method) for method in methods}), _lines(searched), _lines(holders), _lines(names))


@lru_cache(maxsize=2048)
def _words(method: Method) -> set[bytes]:
    return words_of(method.text)


def _lines(items: Iterable[bytes]) -> bytes:
    return b"\n%b\n" % b"\n".join(items)


def _any_line(wanted: set[bytes], lines: bytes) -> bool:
    return any(b"\n%b\n" % each in lines for each in wanted)


def _key(method: Method) -> bytes:
    return f"{method.owner.file.path}:{method.owner.name}.{method.name}".encode(errors="replace")


@dataclass
class Impact:
    """What differs between two versions of some files."""

    bodies: set[bytes] = field(default_factory=set)
    around: set[bytes] = field(default_factory=set)
    """The words of those bodies."""
    words: set[bytes] = field(default_factory=set)
    """The words of their changed lines, and of changed declarations."""
    declared: set[bytes] = field(default_factory=set)
    types: set[bytes] = field(default_factory=set)
    """The words of changed declarations. Unchanged code may now reach such a class through them."""
    everything: bool = False

    def reaches(self, needs: Needs) -> bool:
        searched, holders = needs.searched.split(), needs.holders.split()
        return (
            self.everything
            or _any_line(self.bodies, needs.bodies)
            or _any_line(self.declared, needs.names)
            or not self.words.isdisjoint(searched)
            or not self.types.isdisjoint(holders)
            or not (self.around.isdisjoint(searched) or self.words.isdisjoint(holders))
        )

    def add(self, old: File, new: File) -> None:
        """A file that is new or gone is compared with an empty one."""
        imports = {name.encode() for name, _ in old.imports.items() ^ new.imports.items()}
        moved = (old.package, sorted(old.wildcards)) != (new.package, sorted(new.wildcards))
        before, after = _Outline(old), _Outline(new)
        for name in before.classes.keys() & after.classes.keys():
            # What a class inherits shows in code that names neither it nor its members.
            header = before.classes[name]
            self.everything |= moved or header != after.classes[name] or not imports.isdisjoint(words_of(header))
        for name, header in before.classes.items() ^ after.classes.items():
            self._declare(name.rpartition(".")[2], header)
        for member in before.members | after.members:
            if member not in before.members or member not in after.members or imports & words_of(member.head):
                self._declare(member.name, member.head)
        for key in before.bodies.keys() | after.bodies.keys():
            was, now = before.bodies.get(key, b""), after.bodies.get(key, b"")
            self._compare(key, was if old.kotlin or not same_code(was, now) else now, now, imports)
        if (old.kotlin or new.kotlin) and self.around:
            # A scope function changes what the lines inside it mean, so whole bodies count.
            self.words |= _as_java(self.around)

    def _compare(self, key: bytes, old: bytes, new: bytes, imports: set[bytes]) -> None:
        around = words_of(old + b" " + new) if old != new or imports else set()
        if old != new or imports & around:
            self.bodies.add(key)
            self.around |= around
            lines, later = Counter(old.split(b"\n")), Counter(new.split(b"\n"))
            edited = b" ".join((lines - later) + (later - lines))
            # Moved lines, and the mark of a comment or a text block, change what other lines mean.
            spreads = not edited or imports & around or any(mark in edited for mark in (b"/*", b"*/", b'"""'))
            self.words |= around if spreads else words_of(edited)

    def _declare(self, name: str, head: bytes) -> None:
        capital = name[:1].upper() + name[1:]
        bare = name.removeprefix("get").removeprefix("set")
        spellings = {name, f"get{capital}", f"set{capital}", f"is{capital}", bare[:1].lower() + bare[1:]}
        self.declared |= {each.encode() for each in spellings}
        self.words.add(name.encode())
        self.words |= words_of(head)
        self.types |= words_of(head)


def impact_of(pairs: Sequence[tuple[SourceFile | None, SourceFile | None]]) -> Impact:
    """Each pair is a file before and after."""
    impact = Impact(everything=len(pairs) > MANY_FILES)
    for old, new in pairs:
        if not impact.everything:
            impact.add(old.facts if old else File(""), new.facts if new else File(""))
    return impact


def _as_java(words: set[bytes]) -> set[bytes]:
    """A search for an accessor finds its property, and one for `invoke` finds a call without a name."""
    names = [each for word in words for each in (word[:1].upper() + word[1:], word.upper(), word.removeprefix(b"is"))]
    return {b"invoke", *words, *(verb + name for verb in (b"get", b"set") for name in names)}


class _Member(NamedTuple):
    owner: str
    name: str
    head: bytes


class _Outline:
    def __init__(self, file: File) -> None:
        self.classes = {
            c.qualified: repr((c.supertypes, c.variables, c.interface, c.annotations, c.alias)).encode()
            for c in file.classes
        }
        self.members = set(_members(file))
        self.bodies: dict[bytes, bytes] = {}
        for method in file.methods:
            self.bodies[_key(method)] = self.bodies.get(_key(method), b"") + method.text + b"\n"


def _members(file: File) -> Iterator[_Member]:
    for owner in file.classes:
        for each in owner.fields.values():
            value = each.initializer.text if each.initializer else b""
            yield _Member(owner.qualified, each.name, repr((each.type, each.final, each.private)).encode() + value)
        for method in (method for overloads in owner.methods.values() for method in overloads):
            f = method.function
            head = (
                [p.type for p in f.parameters],
                f.returns,
                f.annotations,
                f.variadic,
                f.abstract,
                f.private,
                f.static,
                f.throws,
                # Kotlin calls name their arguments, and a result's type may be left to the body.
                ([p.name for p in f.parameters], f.optional, f.returns or method.text) if file.kotlin else (),
            )
            yield _Member(
                owner.qualified, owner.name if method.name == CONSTRUCTOR else method.name, repr(head).encode()
            )
