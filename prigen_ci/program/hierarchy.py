"""Which classes inherit from a class, and which methods override a method."""

from __future__ import annotations

from collections.abc import Sequence

from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Method
from prigen_ci.program.classes import Classes


class Hierarchy:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        remembered = classes.files.tracker.cache
        self.heirs = remembered(self._heirs)
        self.overridden = remembered(self._overridden)
        self.implementations = remembered(self._implementations)

    def _heirs(self, owner: Class) -> Sequence[Class]:
        """Every named class that inherits from it, directly or not."""
        found: dict[Class, None] = {}
        names = [owner.name]
        for name in names:
            for file in self._classes.files.answering("extending", name):
                for candidate in file.classes:
                    is_heir = owner in self._classes.lineage(candidate)[1:]
                    if is_heir:
                        found[candidate] = None
                    if (is_heir or candidate.alias) and candidate.name not in names:
                        names.append(candidate.name)
        return list(found)

    def _overridden(self, method: Method) -> Sequence[Method]:
        """The method and the declarations that it stands for, also in an heir that adds an interface to it."""
        if not _can_be_overridden(method):
            return [method]
        users = [method.owner, *self.heirs(method.owner)]
        inherited = [other for user in users for other in self._classes.methods(user, method.name)]
        above = [other for other in inherited if method.owner not in self._classes.lineage(other.owner)]
        return [method, *dict.fromkeys(other for other in above if _alike(other, method))]

    def _implementations(self, method: Method, receiver: Class) -> Sequence[Method]:
        """What a call of the method can run on an object of the receiver's class or of an heir."""
        if not _can_be_overridden(method):
            return [method]
        found = (self.implementation_in(owner, method) for owner in (receiver, *self.heirs(receiver)))
        return list(dict.fromkeys(filter(None, found)))

    def receivers(self, method: Method, classes: Sequence[Class]) -> tuple[Class, ...]:
        """A class that leaves an interface's method to a delegate stands for any class with that interface."""
        delegating = [owner for owner in classes if any(each.delegates for each in self._classes.lineage(owner))]
        is_left = method.owner.interface and any(not self.implementation_in(owner, method) for owner in delegating)
        return (*classes, method.owner) if is_left else tuple(classes)

    def implementation_in(self, owner: Class, method: Method) -> Method | None:
        """The nearest body that the class has for the method."""
        bodies = [other for other in self._classes.methods(owner, method.name) if not other.function.abstract]
        if method in bodies:  # Another overload of its own class is no override.
            bodies = [other for other in bodies if other is method or other.owner is not method.owner]
        return next((other for other in bodies if _alike(other, method)), None)


def _can_be_overridden(method: Method) -> bool:
    return method.name != CONSTRUCTOR and not method.function.private and not method.function.static


def _alike(one: Method, other: Method) -> bool:
    """Whether two methods of one name can have the same signature. A type variable fits any type."""
    ours, theirs = _parameter_types(one), _parameter_types(other)
    return len(ours) == len(theirs) and all(not a or not b or a == b for a, b in zip(ours, theirs, strict=True))


def _parameter_types(method: Method) -> list[str]:
    names = [
        parameter.type.name.rpartition(".")[2] if parameter.type else "" for parameter in method.function.parameters
    ]
    return ["" if len(name) < 2 or name in method.owner.variables else _BOXED.get(name, name) for name in names]


_BOXED = {name: name.lower() for name in ("Long", "Double", "Float", "Boolean", "Short", "Byte")} | {"Integer": "int"}
