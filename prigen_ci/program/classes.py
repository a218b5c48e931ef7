"""What a written type means, and what a class inherits."""

from __future__ import annotations

from collections.abc import Sequence
from posixpath import commonpath
from typing import NamedTuple

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.catalog.kotlin import kotlin_libraries
from prigen_ci.facts.code import ARRAY, TypeName
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, File, Method
from prigen_ci.program.files import Files

_PLATFORM = ("java.", "javax.", "android.", "androidx.", "kotlin.", "kotlinx.")
BUILDER = "kotlin.Builder"
"""The type of a lambda's receiver that keeps whatever it is given."""


class Type(NamedTuple):
    name: str = ""
    """Qualified where that is known. Empty where nothing is."""
    classes: tuple[Class, ...] = ()
    """Its declarations in the repository: several where product flavors each have one."""
    args: tuple[Type, ...] = ()
    exact: bool = True
    """False for a value that a library's `name` gave, whose own type is unknown."""
    static: bool = False
    """True where the expression is the class or package itself."""

    @property
    def simple(self) -> str:
        return self.name.rpartition(".")[2]


def type_of_class(*classes: Class) -> Type:
    return Type(classes[0].qualified, classes)


def nearest(found: Sequence[Class], user: File) -> Sequence[Class]:
    """Of several classes with one name, a file means those in the nearest module or source set."""
    if len(found) < 2:
        return found
    nearness = [len(commonpath([f"/{each.file.path}", f"/{user.path}"])) for each in found]
    return [each for each, near in zip(found, nearness, strict=True) if near == max(nearness)]


class Classes:
    def __init__(self, files: Files, catalog: Catalog) -> None:
        self.files = files
        self.catalog = catalog
        self._aliases: list[Class] = []
        remembered = files.tracker.cache
        self.simple = remembered(self._simple)
        self.supertypes = remembered(self._supertypes)
        self.lineage = remembered(self._lineage)
        self.ancestors = remembered(self._ancestors)
        self.is_shared = remembered(self._is_shared)
        self.field = remembered(self._field)
        self.qualified = remembered(self._qualified)

    def resolve(self, written: TypeName | None, scope: Class, inherited: bool = True) -> Type:
        if written is None:
            return Type()
        args = tuple([self.resolve(arg, scope, inherited) for arg in written.args])
        if written.name == ARRAY:
            return Type(ARRAY, args=args)
        first, *rest = written.name.split(".")
        if rest and first[:1].islower():
            return self.qualified(written.name, scope.file)._replace(args=args)
        found = self.simple(first, scope, inherited)
        for name in rest:
            found = self.nested(found, name, inherited)
        if found.classes and (meant := found.classes[0].alias):
            return self._unaliased(meant, found.classes[0])
        return found._replace(args=args) if args else found

    def _unaliased(self, meant: TypeName, alias: Class) -> Type:
        if alias in self._aliases:
            return Type()
        self._aliases.append(alias)
        found = self.resolve(meant, alias, inherited=False)
        self._aliases.pop()
        return found

    def nested(self, outer: Type, name: str, inherited: bool = True) -> Type:
        owners = [each for owner in outer.classes for each in (self.lineage(owner) if inherited else [owner])]
        inner = [owner.inner[name] for owner in owners if name in owner.inner]
        return type_of_class(*inner) if inner else Type(f"{outer.name}.{name}")

    def _qualified(self, name: str, user: File) -> Type:
        parts = name.split(".")
        for count in range(len(parts) - 1, 0, -1):
            if classes := self.top_level(".".join(parts[:count]), parts[count], user):
                found = type_of_class(*classes)
                for inner in parts[count + 1 :]:
                    found = self.nested(found, inner, inherited=False)
                return found
        return Type(name)

    def top_level(self, package: str, name: str, user: File) -> Sequence[Class]:
        if not self.files.ask("has_package", package) or self._is_platforms(package, name):
            return ()
        return nearest([file.top[name] for file in self.files.answering("declaring_class", package, name)], user)

    def _is_platforms(self, package: str, name: str) -> bool:
        """A device runs its own class, whatever copy or stub of it the repository has."""
        if package == "org.json" or package.startswith("java."):
            return True
        in_android = package.startswith("android.") and not package.startswith("android.support.")
        return in_android and f"{package}.{name}" in self.catalog.known_names

    def _simple(self, name: str, scope: Class, inherited: bool) -> Type:
        file = scope.file
        for enclosing in scope.outward():
            for owner in self.lineage(enclosing) if inherited and name not in file.imports else [enclosing]:
                if name in owner.inner:
                    return type_of_class(owner.inner[name])
        if name in file.top:
            return type_of_class(file.top[name])
        if name in file.imports:
            return self.qualified(file.imports[name], file)
        if classes := self.top_level(file.package, name, file):
            return type_of_class(*classes)
        if file.kotlin and name in kotlin_libraries().imported:
            return Type(kotlin_libraries().imported[name])
        return self._from_wildcard(name, file) if name[:1].isupper() else Type(name)

    def _from_wildcard(self, name: str, file: File) -> Type:
        candidates = [f"{wildcard}.{name}" for wildcard in (*file.wildcards, "java.lang")]
        for candidate in candidates:
            if (found := self.qualified(candidate, file)).classes or candidate in self.catalog.known_names:
                return found
        foreign = [each for each in candidates[:-1] if not self.files.ask("has_package", each.rpartition(".")[0])]
        nested = [each for each in foreign if each.split(".")[-2][:1].isupper()]
        libraries = [each for each in foreign if not each.startswith(_PLATFORM)]
        likely = nested or libraries or (foreign if len(foreign) == 1 else [])
        return Type(likely[0] if likely and len(name) > 1 else name)

    def _supertypes(self, owner: Class) -> Sequence[Type]:
        return [self.resolve(written, owner, inherited=False) for written in owner.supertypes]

    def _lineage(self, owner: Class) -> Sequence[Class]:
        """The class, then all that it inherits from in the repository, nearest first."""
        found = [owner]
        for each in found:
            found += [parent for base in self.supertypes(each) for parent in base.classes if parent not in found]
        return found

    def _ancestors(self, owner: Class) -> tuple[str, ...]:
        """The library types that a class inherits from."""
        return tuple(base.name for each in self.lineage(owner) for base in self.supertypes(each) if not base.classes)

    def names_of(self, type: Type) -> tuple[str, ...]:
        """Every name by which a catalog entry could mean this type."""
        if not type.classes:
            return (type.name,)
        own = [each.qualified for owner in type.classes for each in self.lineage(owner)]
        return (*own, *(name for owner in type.classes for name in self.ancestors(owner)))

    def is_inert(self, owner: Class) -> bool:
        """Whether no framework calls into the class, so that its objects can be followed one by one."""
        return all(name.rpartition(".")[2] in self.catalog.libraries.inert for name in self.ancestors(owner))

    def _is_shared(self, owner: Class) -> bool:
        """Whether code shares its objects instead of handing them round, as with a singleton or a view model."""
        injection = self.catalog.injection
        if owner.singleton or not self.is_inert(owner) or any(name in injection.scopes for name in owner.annotations):
            return True
        if any("Inject" in method.function.annotations for method in owner.methods.get(CONSTRUCTOR, ())):
            return True
        own = [field for field in owner.fields.values() if field.static and field.type == (owner.name, ())]
        return any("instance" in field.name.lower() or not field.final for field in own)

    def is_place(self, field: Field) -> bool:
        """Whether all who read the field get what anyone wrote to it."""
        return field.static or self.is_shared(field.owner)

    def _field(self, owner: Class, name: str) -> Field | None:
        return next((each.fields[name] for each in self.lineage(owner) if name in each.fields), None)

    def methods(self, owner: Class, name: str) -> list[Method]:
        return [method for each in self.lineage(owner) for method in each.methods.get(name, ())]
