"""The state of one walk: which places hold the data, and what has been found."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from prigen_ci.facts.code import Expr, Function, Statement, Variable, root_of
from prigen_ci.facts.declarations import Field, Method
from prigen_ci.flow.values import (
    ANY_KEY,
    WHOLE,
    Entry,
    Exit,
    ExitKind,
    Flow,
    Outcome,
    Parts,
    Place,
    Stored,
    Taint,
    Touch,
    join,
)
from prigen_ci.program.program import Program
from prigen_ci.program.search import Site

Summarize = Callable[[Method, Entry], Flow]
_NESTING = ("put", "add", "putBundle")
_CONTAINERS = ("java.util.", "org.json.", "com.google.gson.", "android.os.Bundle")


class State:
    def __init__(self, program: Program, method: Method, entry: Entry, summarize: Summarize | None) -> None:
        self.program = program
        self.resolver = program.resolver
        self.libraries = program.catalog.libraries
        self.method = method
        self.scope = method.owner
        self.entry = entry
        self.summarize = summarize
        self.flow = Flow()
        self.held: dict[Place, Taint] = {place: Taint(parts) for place, parts in entry.seeds}
        self.late: dict[Variable, Taint] = {}
        """Variables that one function fills and another, perhaps written above it, reads."""
        self.local_results: dict[Function, Taint] = {}
        self.initialized: Taint | None = None
        """What calls without a receiver put into the object, as in `new HashMap() {{ put(k, v); }}`."""
        self.watched = {name for place, _ in entry.seeds for name in _names(place)}
        """Only a name in here can give data out of nothing, so no other has to be resolved."""
        self.statement = Statement("do", method.line, method.line, method.function)
        self.thrown: Taint | None = None

    def run_function(self, function: Function, arguments: Taint | None = None) -> Taint | None:
        """Walks a lambda or an anonymous class's method where it stands. Gives what it returns."""
        raise NotImplementedError

    def site(self, expr: Expr) -> Site:
        return Site(expr, self.method)

    def touch(self, expr: Expr, *roles: str) -> None:
        touch = self.flow.touches.get(self.statement) or self.flow.touches.setdefault(self.statement, Touch())
        touch.roles.update(roles)
        if expr not in touch.exprs:
            touch.exprs.append(expr)

    def through_here(self, value: Taint) -> Taint:
        return Taint(value.parts, value.trail | {self.statement})

    def leave(
        self,
        kind: ExitKind,
        value: Taint,
        seeds: Iterable[tuple[Place, Parts]],
        method: Method | None = None,
        call: Expr | None = None,
        owned: bool = False,
    ) -> None:
        exit = Exit(kind, self.statement, self.through_here(value).trail, frozenset(seeds), method, call, owned)
        self.flow.exits[self.statement, method, frozenset(place for place, _ in exit.seeds)] = exit

    def give_back(self, slot: int, value: Taint) -> None:
        """The data goes to the caller, in the result, an exception or a parameter."""
        self.flow.outcomes[slot] = join([self.flow.outcomes.get(slot), self.through_here(value)]) or value
        self.leave("return", value, [(Outcome(self.method, slot), value.parts)])

    def add(self, place: Place, value: Taint) -> None:
        self.held[place] = join([self.held.get(place), self.through_here(value)]) or value
        if isinstance(place, Variable) and place.observed:
            self.late[place] = self.held[place]

    def read_field(self, field: Field, expr: Expr, target: Taint | None) -> Taint | None:
        # A Kotlin object that was just made may have filled a property by itself.
        self_filled = field.owner.file.kotlin and not field.component
        shared = None if expr.target and not self_filled and self.is_fresh(expr.target) else self.held.get(field)
        if target and target.parts:
            rest = frozenset(part for part in target.parts if not _same_class(part, field))
            target = Taint(rest, target.trail) if field in target.parts else None
        return join([shared, target])

    def write_field(self, field: Field, target: Expr | None, value: Taint) -> None:
        self.watched.update(_names(field))
        if target is None or target.kind in ("this", "super"):
            self.flow.stored[field] = join([self.flow.stored.get(field), self.through_here(value)]) or value
        elif root_of(target).variable:
            self.put_into(target, value.inside(field))
        if not (target and self.is_fresh(target)):
            self.add(field, value)
        if not self.follows(target, field):
            self.leave("field", value, [(field, value.parts)])

    def put_into(self, container: Expr, value: Taint) -> None:
        """The object that an expression stands for now holds the data too."""
        root = root_of(container)
        if root.variable:
            self._fill_variable(root.variable, value)
        elif root.kind in ("name", "member") and (field := self.resolver.field(root, self.scope)):
            self.write_field(field, root.target, value)
        elif root.kind == "member" and root.target and not self.resolver.type(root.target, self.scope).static:
            self.put_into(root.target, value)
        elif held := self._behind_getter(container):
            self.write_field(held, None, value)

    def _fill_variable(self, variable: Variable, value: Taint) -> None:
        known = variable in self.held
        self.add(variable, value)
        if not variable.name and [each.kind for each in variable.values] == ["member"]:
            self.put_into(variable.values[0], value)  # The subject of `a.b.apply { }` is `a.b` itself.
        for other in () if known else self._sharing(variable):
            self.put_into(other, value)
        if variable.parameter_of is self.method.function and not known:
            self.give_back(list(self.method.function.parameters).index(variable), value)

    def _sharing(self, variable: Variable) -> list[Expr]:
        """What changes along with a variable's object: another name for it, a stream under it, a container round it."""
        found = [value for value in variable.values if value.variable]
        found += [each.args[0] for each in variable.values if each.kind == "new" and each.args and _wraps(each)]
        for name in _NESTING:
            calls = [
                call for call in self.method.named.get(name, ()) if call.args and call.args[-1].variable is variable
            ]
            found += [
                call.target
                for call in calls
                if call.target and call.line <= self.statement.line and self._is_container(call)
            ]
        return [each for each in found if each.variable or each.kind == "name"]

    def _is_container(self, call: Expr) -> bool:
        return self.resolver.call(call, self.scope).receiver.name.startswith(_CONTAINERS)

    def _behind_getter(self, container: Expr) -> Field | None:
        """The field that `getItems()` returns, in `getItems().add(x)`."""
        if container.kind != "call":
            return None
        for callee in self.resolver.call(container, self.scope).methods:
            self.program.tracker.note(callee)
            body = callee.function.body
            if body and body[-1].kind == "return" and body[-1].exprs and body[-1].exprs[0].kind in ("name", "member"):
                return self.resolver.field(body[-1].exprs[0], callee.owner)
        return None

    def is_fresh(self, expr: Expr) -> bool:
        """Whether the object was made in this method."""
        root = root_of(expr)
        if root.variable:
            made = [root_of(value) for value in root.variable.values if value.kind != "constant"]
            return bool(made) and all(each.kind == "new" for each in made)
        return root.kind == "new"

    def follows(self, target: Expr | None, member: Field | Method) -> bool:
        """Whether this walk or its caller keeps track of the very object whose member is used."""
        if target is None or target.kind in ("this", "super"):
            return self.entry.owned and member.owner in self.program.classes.lineage(self.scope)
        return self.is_fresh(target) and self.program.classes.is_inert(member.owner)

    def own_object(self) -> Taint | None:
        """`this`, as a value."""
        lineage = self.program.classes.lineage(self.scope)
        fields = [(p, value) for p, value in self.held.items() if isinstance(p, Field) and p.owner in lineage]
        return join(value.inside(field) for field, value in fields)

    def under_key(self, value: Taint, key: Expr) -> Taint:
        """The value once it is put into a map, a bundle or a JSON object."""
        if (text := self.program.marks.text(self.site(key))) is not None:
            return value.inside(text)
        chosen_by_caller = key.variable and key.variable.parameter_of is self.method.function
        return value.inside(ANY_KEY) if chosen_by_caller else value

    def look_up(self, container: Taint, key: Expr) -> Taint | None:
        keys = {part for part in container.parts if isinstance(part, str)}
        text = self.program.marks.text(self.site(key))
        if not keys or (text is None and keys != {ANY_KEY}):
            return container
        return Taint(container.parts - keys, container.trail) if text in keys else None


def seeds_of(function: Function, arguments: Sequence[Taint | None]) -> list[tuple[Place, Parts]]:
    """The parameters that get the data. Extra arguments go into the last one."""
    last = len(function.parameters) - 1
    merged = [*arguments[:last], join(arguments[last:])] if last >= 0 else []
    return [(parameter, value.parts) for parameter, value in zip(function.parameters, merged, strict=False) if value]


def field_seeds(receiver: Taint | None) -> list[tuple[Place, Parts]]:
    """The fields of a receiver that hold the data."""
    parts = receiver.parts if receiver else WHOLE
    fields = [part for part in parts if isinstance(part, Field)]
    return [(field, frozenset(part for part in parts if not _same_class(part, field))) for field in fields]


def _wraps(made: Expr) -> bool:
    """Whether a `new` is a writer or a stream round a local one."""
    inner = made.args[0].variable.type if made.args[0].variable else None
    return bool(inner and inner.name.endswith(("Writer", "OutputStream")))


def _same_class(part: Field | str, field: Field) -> bool:
    return isinstance(part, Field) and part.owner is field.owner


def _names(place: Place) -> list[str]:
    if isinstance(place, Field):
        capital = place.name[:1].upper() + place.name[1:]
        return [place.name, f"get{capital}", f"is{capital}"]
    if isinstance(place, Outcome):
        return [place.method.name]
    return [place.store] if isinstance(place, Stored) else []
