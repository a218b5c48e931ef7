"""A file's declarations and bodies as text, so that two versions can be compared and their words looked up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from prigen_ci.facts.declarations import CONSTRUCTOR, Field, File, Method
from prigen_ci.gate.needs import key_of
from prigen_ci.program.files import SourceFile
from prigen_ci.program.mentions import words_of


class Declared(NamedTuple):
    owner: str
    name: str
    head: bytes
    value: bytes = b""
    """That of a field whose type does not depend on it. Its words count only as those of a body."""


class Outline:
    def __init__(self, source: SourceFile | None) -> None:
        file = source.facts if source else File("")
        self.classes = {
            c.qualified: _text((c.supertypes, c.variables, c.interface, c.annotations, c.alias)) for c in file.classes
        }
        self.members: set[Declared] = set()
        has_getters = bool(source and source.generates_getters)
        for owner in file.classes:
            self.members.update(each for field in owner.fields.values() for each in _field(field, has_getters))
            self.members.update(_method(each) for overloads in owner.methods.values() for each in overloads)
        self.bodies: dict[bytes, bytes] = {}
        for method in file.methods:
            key = key_of(method)
            self.bodies[key] = self.bodies.get(key, b"") + method.text + b"\n"


def changed_members(before: Outline, after: Outline, imports: set[bytes], infers: bool) -> set[Declared]:
    """Where types are inferred, a member also changes with those that its value names."""
    members = before.members | after.members
    reimported = {each for each in members if imports and imports & words_of(each.head + each.value)}
    changed = last = before.members ^ after.members | reimported
    while last and infers:
        names = {each.name.encode() for each in last}
        last = {each for each in members - changed if not names.isdisjoint(words_of(each.head))}
        changed = changed | last
    return changed


def _field(field: Field, has_getters: bool) -> Iterator[Declared]:
    owner, value = field.owner, field.initializer.text if field.initializer else b""
    may_infer = owner.file.kotlin or not field.type
    head = field.type, field.final, field.private, has_getters, value if may_infer else b""
    yield Declared(owner.qualified, field.name, _text(head))
    if value and not may_infer:
        yield Declared(owner.qualified, field.name, b"", value)


def _method(method: Method) -> Declared:
    owner, f = method.owner, method.function
    head = (
        [p.type for p in f.parameters],
        f.returns,
        f.annotations,
        (f.variadic, f.abstract, f.private, f.static, f.throws),
        # Kotlin calls name their arguments, and a result's type may be left to the body.
        ([p.name for p in f.parameters], f.optional, f.returns or method.text) if owner.file.kotlin else (),
    )
    return Declared(owner.qualified, owner.name if method.name == CONSTRUCTOR else method.name, _text(head))


def _text(part: object) -> bytes:
    """Unlike `repr`, it adds no word such as `name`, and joins no word to the escape of a tab before it."""
    if isinstance(part, dict):
        part = list(part.items())
    if isinstance(part, list | tuple):
        return b"(%b)" % b",".join(map(_text, part))
    return part if isinstance(part, bytes) else str(part).encode(errors="replace")
