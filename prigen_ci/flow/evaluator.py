"""What each kind of expression does with the data."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from prigen_ci.facts.code import Expr, Statement
from prigen_ci.facts.declarations import CONSTRUCTOR, Method
from prigen_ci.flow import calls, handovers
from prigen_ci.flow.state import State, Summarize
from prigen_ci.flow.values import Entry, Place, Stored, Taint, Touch, join
from prigen_ci.program.program import Program
from prigen_ci.program.resolver import is_constant_name

_COMPARISONS = ("==", "!=", "<", ">", "<=", ">=", "is")
_LOGICAL = ("&&", "||", "!")


class Evaluator(State):
    def __init__(self, program: Program, method: Method, entry: Entry, summarize: Summarize | None) -> None:
        super().__init__(program, method, entry, summarize)
        self._reads = entry.source.exprs if entry.source else ()
        self._is_stored = any(isinstance(place, Stored) for place, _ in entry.seeds)
        self._dropped: list[tuple[Place, Taint]] = []
        """What assignments have overwritten. A jump or an exception can leave before they run."""
        self._arriving: dict[Statement, frozenset[Statement]] = {}

    def _at_any_point(self, start: int) -> dict[Place, Taint]:
        return merged([self.held, *({place: value} for place, value in self._dropped[start:])])

    def value(self, expr: Expr) -> Taint | None:
        """The data in an expression's value, after doing what the expression does."""
        reader = _EXPRESSIONS.get(expr.kind)
        value = reader(self, expr) if reader else None
        if value and value.trail:
            self._arriving[self.statement] = self._arriving.get(self.statement, value.trail) | value.trail
        return self._read_source(expr) if expr in self._reads else value

    def _read_source(self, expr: Expr) -> Taint | None:
        assert self.entry.source
        rule, value = self.entry.source.rule, self.through_here(Taint())
        self.touch(expr, "source")
        if rule.destination:
            handovers.built_in(self, expr, value, rule.destination)
            self._into_output(rule.output, value)
            return None
        if rule.fills is not None and rule.fills < len(expr.args):
            self.put_into(expr.args[rule.fills], value)
            return None
        return value

    def _into_output(self, name: str, value: Taint) -> None:
        """A recording is in the file that the method's call of this name sets."""
        reading = self.statement
        for call in (each for each in self.method.named.get(name, ()) if each.args):
            self.statement = self.method.statement_of(call)
            self.touch(call, "output")
            self.put_into(call.args[0], value)
        self.statement = reading

    def _local(self, expr: Expr) -> Taint | None:
        variable, source = expr.variable, self.entry.source
        assert variable
        value = self.held.get(variable) or self.late.get(variable)
        if value is None and source and variable in source.parameters:
            self.flow.touches.setdefault(source.statement, Touch()).roles.add("source")
            return Taint(trail=frozenset([source.statement]))
        return value

    def _member(self, expr: Expr) -> Taint | None:
        target = self.value(expr.target) if expr.target and expr.target.kind != "this" else None
        if not target and expr.name not in self.watched:
            return None
        if field := self.resolver.field(expr, self.scope):
            return self.read_field(field, expr, target)
        if target and self.libraries.gives_nothing(expr.name, self.entry.data):
            self.touch(expr, "metadata")
            return None
        return target

    def _this(self, expr: Expr) -> Taint | None:
        return self.own_object() if self.program.classes.is_inert(self.scope) else None

    def _assign(self, expr: Expr) -> Taint | None:
        target = expr.target
        assert target
        value = self.value(expr.args[0])
        if expr.name != "=":
            value = join([value, self.value(target)])
        elif not target.variable and target.target:
            self.value(target.target)
        if value:
            self.touch(expr, "assign")
        if target.variable or not value:
            self._overwrite(target, value)
        elif field := self.resolver.field(target, self.scope) if target.kind != "element" else None:
            self.touch(expr, "field")
            self.write_field(field, target.target, value)
        elif target.target:
            self.put_into(target.target, value)
        return value

    def _overwrite(self, target: Expr, value: Taint | None) -> None:
        if target.variable and value and target.variable.observed:
            self.add(target.variable, value)
        elif target.variable and value:
            self.held[target.variable] = self.through_here(value)
        elif target.variable:
            if dropped := self.held.pop(target.variable, None):
                self._dropped.append((target.variable, dropped))
        elif target.name in self.watched and (target.target is None or target.target.kind == "this"):
            field = self.resolver.field(target, self.scope)
            self.held = {place: held for place, held in self.held.items() if place is not field}

    def _operator(self, expr: Expr) -> Taint | None:
        start = len(self._dropped)
        value = join([self.value(each) for each in expr.args])
        if len(self._dropped) > start and expr.name in ("&&", "||"):
            self.held = self._at_any_point(start)
        if not value:
            return None
        if expr.name == "is" or (expr.name in _COMPARISONS and any(each.name == "null" for each in expr.args)):
            self.touch(expr, "check")
            return value.whole() if self.entry.data in self.libraries.presence else None
        if expr.name in _COMPARISONS:
            self.touch(expr, "compare")
        elif expr.name not in _LOGICAL:
            self.touch(expr, "concatenate" if expr.name == "+" else "compute")
        return value.whole()

    def _choice(self, expr: Expr) -> Taint | None:
        condition, *values = [self.value(each) for each in expr.args]
        if condition:
            self.touch(expr, "decide")
            if all(is_constant(each) for each in expr.args[1:]):
                return condition.whole()
        return join(values)

    def _element(self, expr: Expr) -> Taint | None:
        for index in expr.args:
            self.value(index)
        return self._inner(expr)

    def _inner(self, expr: Expr) -> Taint | None:
        return self.value(expr.target) if expr.target else None

    def _list(self, expr: Expr) -> Taint | None:
        return join([self.value(each) for each in expr.args])

    def _function_value(self, expr: Expr) -> Taint | None:
        function = expr.functions[0]
        returned = self.run_function(function)
        return None if function.parameters else returned

    def _call(self, expr: Expr) -> Taint | None:
        receiver = self.value(expr.target) if expr.target and expr.target.kind not in ("this", "super") else None
        arguments: list[Taint | None] = []
        matters: object = receiver or expr.functions or expr.name in self.watched or self._may_draw(expr)
        for each in expr.args:
            is_callback = (each.functions or each.kind == "reference") and calls.is_callback(each)
            value = None if is_callback else self.value(each)
            arguments.append(value)
            matters = matters or is_callback or value
        if not matters:  # Most calls of a body have nothing to do with the data.
            return None
        if receiver and expr.name == "clear" and expr.target and expr.target.variable:
            self._overwrite(expr.target, None)
        return calls.evaluate(self, expr, receiver, arguments)

    def _may_draw(self, call: Expr) -> bool:
        """Whether a call can give the data out of nothing, though its name is not watched."""
        if call.kind == "new":
            return CONSTRUCTOR in self.watched
        on_itself = self.entry.owned and (call.target is None or call.target.kind in ("this", "super"))
        return on_itself or (self._is_stored and call.name.startswith("get"))


def merged(states: Sequence[dict[Place, Taint]]) -> dict[Place, Taint]:
    united = states[0].copy()
    for state in states[1:]:
        for place, value in state.items():
            known = united.get(place)
            united[place] = value if known is None or known is value else join([known, value]) or value
    return united


def is_name(expr: Expr) -> bool:
    return expr.kind == "text" or (expr.kind in ("name", "member") and is_constant_name(expr.name))


def is_constant(expr: Expr) -> bool:
    return is_name(expr) or (expr.kind == "constant" and expr.name != "null")


_EXPRESSIONS: dict[str, Callable[[Evaluator, Expr], Taint | None]] = {
    "local": Evaluator._local,
    "name": Evaluator._member,
    "member": Evaluator._member,
    "this": Evaluator._this,
    "assign": Evaluator._assign,
    "operator": Evaluator._operator,
    "choice": Evaluator._choice,
    "element": Evaluator._element,
    "cast": Evaluator._inner,
    "list": Evaluator._list,
    "lambda": Evaluator._function_value,
    "block": Evaluator._function_value,
    "call": Evaluator._call,
    "new": Evaluator._call,
    "reference": lambda walk, expr: calls.reference(walk, expr, None),
}
