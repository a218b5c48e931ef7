"""Which sources a change can affect, judged by what their segments needed when they were last built."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from prigen_ci.facts.declarations import File, Method
from prigen_ci.gate.needs import Needs, any_line, key_of
from prigen_ci.gate.outlines import Outline, changed_members
from prigen_ci.java.tokens import same_code
from prigen_ci.program.files import SourceFile, holders_in
from prigen_ci.program.mentions import Member, has_word, words_of
from prigen_ci.program.namespaces import inside, named_in, namespace_of
from prigen_ci.program.tracking import MemberSearch

MANY_FILES = 120
"""Past this many changed files, building everything is quicker than working out what to build."""


@dataclass
class Impact:
    """What differs between two versions of some files."""

    bodies: set[bytes] = field(default_factory=set)
    edited: dict[SourceFile, list[Method]] = field(default_factory=dict)
    """Those bodies, before and after."""
    around: set[bytes] = field(default_factory=set)
    """Their words."""
    words: set[bytes] = field(default_factory=set)
    """The words of their changed lines, and of changed declarations."""
    declared: set[bytes] = field(default_factory=set)
    types: set[bytes] = field(default_factory=set)
    """The words of changed declarations. Unchanged code may now reach such a class through them."""
    references: set[tuple[str, str]] = field(default_factory=set)
    """The namespace of a file, and one that it has begun or ceased to name."""
    everything: bool = False

    def reaches(self, needs: Needs) -> bool:
        return (
            self.everything
            or any_line(self.bodies, needs.bodies)
            or any_line(self.declared, needs.names)
            or any_line(self.types, needs.types)
            or any_line(self.words, needs.words)
            or any(map(self._has_literal, needs.literals.strip().splitlines()))
            or any(map(self._is_found_by, needs.searches_for(self.around)))
            or self._moves_borders(needs)
        )

    def _moves_borders(self, needs: Needs) -> bool:
        """Whether a search would now look in other namespaces."""
        named_now = {named.encode() for _, named in self.references}
        return any_line(named_now, needs.namespaces) and any(
            named in namespaces and user not in namespaces
            for namespaces in {search.namespaces for search in needs.all_searches()}
            for user, named in self.references
        )

    def _has_literal(self, literal: bytes) -> bool:
        methods = (method for methods in self.edited.values() for method in methods)
        return words_of(literal) <= self.around and any(literal in method.text for method in methods)

    def _is_found_by(self, search: MemberSearch) -> bool:
        at_home = [file for file in self.edited if file.path == search.home]
        return any(_finds(search, file, self.edited[file]) for file in at_home + inside(self.edited, search.namespaces))

    def add(self, earlier: SourceFile | None, later: SourceFile | None) -> None:
        """A file that is new or gone is compared with an empty one."""
        old, new = (each.facts if each else File("") for each in (earlier, later))
        self.references |= _references(earlier) ^ _references(later)
        imports = {name.encode() for name, _ in old.imports.items() ^ new.imports.items()}
        moved = (old.package, sorted(old.wildcards)) != (new.package, sorted(new.wildcards))
        before, after = Outline(earlier), Outline(later)
        for name in before.classes.keys() & after.classes.keys():
            # What a class inherits shows in code that names neither it nor its members.
            header = before.classes[name]
            self.everything |= moved or header != after.classes[name] or not imports.isdisjoint(words_of(header))
        for name, header in before.classes.items() ^ after.classes.items():
            self._declare(name.rpartition(".")[2], header)
        for member in changed_members(before, after, imports, new.kotlin):
            self._declare(member.name, member.head)
        for key in before.bodies.keys() | after.bodies.keys():
            was, now = before.bodies.get(key, b""), after.bodies.get(key, b"")
            self._compare(key, was if old.kotlin or not same_code(was, now) else now, now, imports)
        for file in filter(None, (earlier, later)):
            self._note_edited(file, [each for each in file.facts.methods if key_of(each) in self.bodies])

    def _note_edited(self, file: SourceFile, methods: list[Method]) -> None:
        if methods:
            self.edited[file] = methods
        if methods and file.kotlin:  # A scope function changes what the lines inside it mean, so whole bodies count.
            spelled = _as_java(words_of(b" ".join(each.text for each in methods)))
            self.words |= spelled
            self.around |= spelled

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
            impact.add(old, new)
    return impact


def _references(file: SourceFile | None) -> set[tuple[str, str]]:
    return {(namespace_of(file.package), each) for each in named_in(file)} if file else set()


def _finds(search: MemberSearch, file: SourceFile, methods: Sequence[Method]) -> bool:
    """Whether the search would look at one of the methods. Kotlin is judged by its words alone."""
    name = search.name.encode()
    if file.kotlin:
        return any(name in _as_java(words_of(method.text)) for method in methods)
    holding = {method for method in methods if has_word(method.text, name)}
    if not holding or not search.family:
        return bool(holding)
    kin = [each for each in search.family if has_word(file.text, each.encode())]
    holders = search.holders.union(*[holders_in([file], each) for each in kin])  # The file may declare new ones.
    return not holding.isdisjoint(file.users(Member(search.name, holders=holders), "inside" if kin else "apart"))


def _as_java(words: set[bytes]) -> set[bytes]:
    """A search for an accessor finds its property, and one for `invoke` finds a call without a name."""
    names = [each for word in words for each in (word[:1].upper() + word[1:], word.upper(), word.removeprefix(b"is"))]
    return {b"invoke", *words, *(verb + name for verb in (b"get", b"set") for name in names)}
