"""Follows data through one method, statement by statement."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from prigen_ci.facts.code import Expr, Function, Statement, root_of, statements_in
from prigen_ci.facts.declarations import Method
from prigen_ci.flow import calls, handovers
from prigen_ci.flow.state import State, Summarize
from prigen_ci.flow.values import RESULT, THROWN, Entry, Flow, Place, Taint, Touch, join
from prigen_ci.program.program import Program
from prigen_ci.program.resolver import is_constant_name

SUMMARY_DEPTH = 2
"""How many calls deep a walk looks to learn what a callee gives back. Below that it goes by the types."""
_COMPARISONS = ("==", "!=", "<", ">", "<=", ">=", "is")
_LOGICAL = ("&&", "||", "!")


class Flows:
    """The walks of one program. Each depends on its arguments alone, never on what was asked before."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._walk = program.tracker.cache(self._new_walk)

    def of(self, method: Method, entry: Entry, depth: int = SUMMARY_DEPTH) -> Flow:
        return self._walk(method, entry, depth)

    def _new_walk(self, method: Method, entry: Entry, depth: int) -> Flow:
        self.program.tracker.note(method)
        return Walk(self.program, method, entry, partial(self.of, depth=depth - 1) if depth else None).run()


class Walk(State):
    def __init__(self, program: Program, method: Method, entry: Entry, summarize: Summarize | None) -> None:
        super().__init__(program, method, entry, summarize)
        self._function = method.function
        self._returned: Taint | None = None
        self._condition: Taint | None = None
        self._dropped: list[tuple[Place, Taint]] = []
        """What assignments have overwritten. A jump or an exception can leave before they run."""
        self._arriving: dict[Statement, frozenset[Statement]] = {}

    def run(self) -> Flow:
        start = dict(self.held)
        for _ in range(3):
            late = len(self.late)
            self.held = dict(start)
            self._block(self.method.function.body)
            if len(self.late) == late:
                break
        if self.thrown:
            self.statement = max(self.thrown.trail, key=lambda statement: statement.line)
            self.give_back(THROWN, self.thrown)
        for statement, touch in self.flow.touches.items():
            touch.trail = self._arriving.get(statement, frozenset())
        return self.flow

    def run_function(self, function: Function, arguments: Taint | None = None) -> Taint | None:
        outer = self._function, self._returned, self._condition, self.thrown, self.statement
        before = dict(self.held)
        if arguments:
            self.held.update(dict.fromkeys(function.parameters, self.through_here(arguments)))
        self._function, self._returned, self._condition = function, None, None
        self._block(function.body)
        returned = self._returned
        self._function, self._returned, self._condition, self.thrown, self.statement = outer
        if function.name:
            self.late.update({p: v for p, v in self.held.items() if p not in before and _is_member(p, function)})  # type: ignore[misc]
        self.held = _merged([before, self.held])
        return returned

    def _block(self, statements: Sequence[Statement]) -> bool:
        """Whether the block can run to its end."""
        ends = True
        for statement in statements:
            self.statement = statement
            ends = _STATEMENTS[statement.kind](self, statement)
        return ends

    def _do(self, statement: Statement) -> bool:
        for expr in statement.exprs:
            self.value(expr)
        return True

    def _return(self, statement: Statement) -> bool:
        for expr in statement.exprs:
            if value := self.value(expr) or self._chosen_by_data(expr):
                self.touch(expr, "return")
                self._returned = join([self._returned, self.through_here(value)])
                calls.on_return(self, self._function, expr, value)
                if self._function is self.method.function:
                    self.give_back(RESULT, value)
        return False

    def _chosen_by_data(self, expr: Expr) -> Taint | None:
        """A method that only maps the data to constants returns the data in other words."""
        return self._condition if self._condition and _is_constant(expr) and _only_maps(self._function) else None

    def _throw(self, statement: Statement) -> bool:
        for expr in statement.exprs:
            if value := self.value(expr):
                self.touch(expr, "throw")
                self.thrown = join([self.thrown, self.through_here(value)])
        return False

    def _test(self, statement: Statement) -> Taint | None:
        value = join([self.value(expr) for expr in statement.exprs])
        if not value or statement.exprs[0].kind == "assign":
            return None
        self.touch(statement.exprs[0], "decide")
        return self.through_here(value).whole()

    def _branch(self, statement: Statement) -> bool:
        condition = self._test(statement)
        outer, before = self._condition, self.held
        ends, start = [before] if statement.kind == "switch" else [], len(self._dropped)
        for arm, block in enumerate(statement.blocks):
            self.held = _merged([before, self.held] if arm - 1 in statement.falling else [before])
            self._condition = condition or outer
            if self._block(block):
                self._label(block)
                ends.append(self.held)
        self._condition = outer
        self.held = _merged(ends) if ends else before
        if statement.kind == "switch":
            self.held = self._at_any_point(start)
        return bool(ends)

    def _at_any_point(self, start: int) -> dict[Place, Taint]:
        return _merged([self.held, *({place: value} for place, value in self._dropped[start:])])

    def _label(self, block: Sequence[Statement]) -> None:
        """`if (data is X) kind = "x";` puts the data into `kind`."""
        if self._condition and len(block) == 1 and block[0].kind == "do" and len(block[0].exprs) == 1:
            expr = block[0].exprs[0]
            if expr.kind == "assign" and expr.target and expr.target.variable and _is_name(expr.args[0]):
                self.statement = block[0]
                self.touch(expr, "assign")
                self.add(expr.target.variable, self._condition)

    def _loop(self, statement: Statement) -> bool:
        for _ in range(3):
            before = dict(self.held)
            self.statement = statement
            self._test(statement)
            known, start = set(self.held), len(self._dropped)
            self._block(statement.blocks[0])
            self.held = _merged([before, self._at_any_point(start)])
            if self.held.keys() <= known:
                break
        return True

    def _try(self, statement: Statement) -> bool:
        outer, self.thrown, before = self.thrown, None, dict(self.held)
        (body, *handlers), start = statement.blocks, len(self._dropped)
        ends = [self.held] if self._block(body) else []
        error, reached = self.thrown, _merged([before, self._at_any_point(start)])
        ends += [reached] * (not all(handlers))
        self.thrown = outer if any(handlers) else join([outer, error])
        for (handler,) in filter(None, handlers):
            self.held, self.statement = dict(reached), handler
            caught = handler.exprs[0].target
            if error and caught and caught.variable:
                self.held[caught.variable] = error.whole()
            if self._block(handler.blocks[0]):
                ends.append(self.held)
        self.held = _merged(ends) if ends else reached
        return bool(ends)

    def value(self, expr: Expr) -> Taint | None:
        """The data in an expression's value, after doing what the expression does."""
        reader = _EXPRESSIONS.get(expr.kind)
        value = reader(self, expr) if reader else None
        source = self.entry.source
        if value and value.trail:
            self._arriving[self.statement] = self._arriving.get(self.statement, value.trail) | value.trail
        return self._read_source(expr) if source and expr in source.exprs else value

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
        if expr.name in ("&&", "||") and len(self._dropped) > start:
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
            if all(_is_constant(each) for each in expr.args[1:]):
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
        arguments = [None if calls.is_callback(each) else self.value(each) for each in expr.args]
        if receiver and expr.name == "clear" and expr.target and expr.target.variable:
            self._overwrite(expr.target, None)
        return calls.evaluate(self, expr, receiver, arguments)


def _merged(states: Sequence[dict[Place, Taint]]) -> dict[Place, Taint]:
    merged = dict(states[0])
    for state in states[1:]:
        for place, value in state.items():
            known = merged.get(place)
            merged[place] = value if known is None or known is value else join([known, value]) or value
    return merged


def _is_member(place: Place, function: Function) -> bool:
    """Whether the place is a field of the anonymous class that has this method."""
    setup = function.host.functions[0].body if function.host and function.host.functions[0].name[0] == "<" else ()
    return any(expr.target and expr.target.variable is place for statement in setup for expr in statement.exprs)


def _is_name(expr: Expr) -> bool:
    return expr.kind == "text" or (expr.kind in ("name", "member") and is_constant_name(expr.name))


def _is_constant(expr: Expr) -> bool:
    return _is_name(expr) or (expr.kind == "constant" and expr.name != "null")


def _only_maps(function: Function) -> bool:
    """Whether a function does nothing but work out its result."""
    bare = [
        e for s in statements_in(function.body, nested=False) if s.kind == "do" for e in s.exprs if e.kind == "call"
    ]
    return all("log" in root_of(call).name.lower() or call.name in ("close", "printStackTrace") for call in bare)


_STATEMENTS: dict[str, Callable[[Walk, Statement], bool]] = {
    "do": Walk._do,
    "return": Walk._return,
    "throw": Walk._throw,
    "if": Walk._branch,
    "switch": Walk._branch,
    "loop": Walk._loop,
    "try": Walk._try,
}
_EXPRESSIONS: dict[str, Callable[[Walk, Expr], Taint | None]] = {
    "local": Walk._local,
    "name": Walk._member,
    "member": Walk._member,
    "this": Walk._this,
    "assign": Walk._assign,
    "operator": Walk._operator,
    "choice": Walk._choice,
    "element": Walk._element,
    "cast": Walk._inner,
    "list": Walk._list,
    "lambda": Walk._function_value,
    "block": Walk._function_value,
    "call": Walk._call,
    "new": Walk._call,
    "reference": lambda walk, expr: calls.reference(walk, expr, None),
}
