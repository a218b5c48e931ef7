"""What a file declares: its classes, with their methods and fields."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from prigen_ci.facts.code import Expr, Function, Statement, TypeName, exprs_in, parts_of, statements_in

CONSTRUCTOR = "<init>"


@dataclass(eq=False)
class Method:
    """A method or constructor. A field's initializer is one too, named after the field."""

    name: str
    owner: Class
    line: int
    end_line: int
    text: bytes
    load: Callable[[], Function]
    callable: bool = True
    is_accessor: bool = False
    """It is a property's getter or setter, and not a function that only has such a name."""

    @cached_property
    def function(self) -> Function:
        return self.load()

    @cached_property
    def exprs(self) -> Sequence[Expr]:
        return exprs_in(self.function.body)

    @property
    def is_opened(self) -> bool:
        return "function" in self.__dict__

    @property
    def is_read(self) -> bool:
        return "exprs" in self.__dict__

    @property
    def code(self) -> Iterator[tuple[Statement, Expr]]:
        """Every expression in the body, beside its statement."""
        return ((each, expr) for each in statements_in(self.function.body) for expr in parts_of(each.exprs))

    @cached_property
    def named(self) -> dict[str, list[Expr]]:
        """The body's calls, references and names, by name. A `new` goes by its class's simple name."""
        found: dict[str, list[Expr]] = {}
        for expr in self.exprs:
            if expr.kind in {"call", "reference", "name", "member"}:
                found.setdefault(expr.name, []).append(expr)
            elif expr.type and expr.kind in ("new", "class"):
                found.setdefault(expr.type.name.rpartition(".")[2], []).append(expr)
        return found

    def statement_of(self, expr: Expr) -> Statement:
        return next(statement for statement, each in self.code if each is expr)

    @property
    def order(self) -> tuple[str, str, str, int]:
        """Sorts by name before place, so that moving code reorders as little as it can."""
        return self.owner.name, self.name, self.owner.file.path, self.line

    def __repr__(self) -> str:
        return f"{self.owner.name}.{self.name}"


@dataclass(eq=False)
class Field:
    name: str
    owner: Class
    type: TypeName | None
    """None where it is left to inference."""
    final: bool = False
    private: bool = False
    initializer: Method | None = None
    component: bool = False
    """Part of a record or a primary constructor, which fills it and gives it a getter."""
    extension: bool = False
    """Code reads it as if it were another class's."""

    @property
    def value(self) -> Expr | None:
        """What the declaration assigns."""
        return self.initializer.function.body[-1].exprs[0].args[0] if self.initializer else None

    def __repr__(self) -> str:
        return f"{self.owner.name}.{self.name}"


@dataclass(eq=False)
class Class:
    name: str
    file: File
    outer: Class | None
    supertypes: Sequence[TypeName] = ()
    annotations: Sequence[str] = ()
    interface: bool = False
    alias: TypeName | None = None
    """The type that it is only another name for."""
    variables: dict[str, TypeName | None] = field(default_factory=dict)
    """Its type variables, each with its bound."""
    methods: dict[str, list[Method]] = field(default_factory=dict)
    fields: dict[str, Field] = field(default_factory=dict)
    inner: dict[str, Class] = field(default_factory=dict)
    bodies: list[Method] = field(default_factory=list)
    """Methods, constructors and initializers, in the file's order."""

    @cached_property
    def qualified(self) -> str:
        prefix = self.outer.qualified if self.outer else self.file.package
        return f"{prefix}.{self.name}" if prefix else self.name

    def outward(self) -> Iterator[Class]:
        """This class, then each one round it."""
        current: Class | None = self
        while current:
            yield current
            current = current.outer

    def __repr__(self) -> str:
        return self.name


@dataclass(eq=False)
class File:
    path: str
    package: str = ""
    imports: dict[str, str] = field(default_factory=dict)
    """Each imported class or static member: simple name to qualified name."""
    wildcards: list[str] = field(default_factory=list)
    top: dict[str, Class] = field(default_factory=dict)
    classes: list[Class] = field(default_factory=list)
    """Every named class, nested ones too."""
    problem: Callable[[bool], str] = lambda thorough: ""
    """Why some of the file is missing from the facts: in all of it if thorough, else in the parts that were read."""
    kotlin: bool = False
    facade: Class | None = None
    """The class that holds the functions and properties outside any class."""

    @cached_property
    def methods(self) -> Sequence[Method]:
        return [method for owner in self.classes for method in owner.bodies]
