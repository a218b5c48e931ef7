"""Follows data through one method, statement by statement."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from prigen_ci.facts.code import Expr, Function, Statement, root_of, statements_in
from prigen_ci.facts.declarations import Method
from prigen_ci.flow import calls
from prigen_ci.flow.evaluator import Evaluator, is_constant, is_name, merged
from prigen_ci.flow.state import Summarize
from prigen_ci.flow.values import RESULT, THROWN, Entry, Flow, Place, Taint, join
from prigen_ci.program.program import Program

SUMMARY_DEPTH = 2
"""How many calls deep a walk looks to learn what a callee gives back. Below that it goes by the types."""


class Flows:
    """The walks of one program. Each depends on its arguments alone, never on what was asked before."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._walk = program.tracker.cache(self._new_walk)
        self._uncut: dict[tuple[Method, Entry], tuple[int, int]] = {}
        """For a walk that met no limit: how many calls deep it looked, and the depth that it was given."""

    def of(self, method: Method, entry: Entry, depth: int = SUMMARY_DEPTH) -> Flow:
        looked, given = self._uncut.get((method, entry), (0, depth))
        return self._walk(method, entry, given if looked <= depth else depth)

    def _new_walk(self, method: Method, entry: Entry, depth: int) -> Flow:
        self.program.tracker.note(method)
        flow = Walk(self.program, method, entry, partial(self.of, depth=depth - 1) if depth else None).run()
        if flow.looks <= depth:
            self._uncut.setdefault((method, entry), (flow.looks, depth))
        return flow


class Walk(Evaluator):
    def __init__(self, program: Program, method: Method, entry: Entry, summarize: Summarize | None) -> None:
        super().__init__(program, method, entry, summarize)
        self._function = method.function
        self._returned: Taint | None = None
        self._condition: Taint | None = None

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
        self.held = merged([before, self.held])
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
        return self._condition if self._condition and is_constant(expr) and _only_maps(self._function) else None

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
            self.held = merged([before, self.held]) if arm - 1 in statement.falling else before.copy()
            self._condition = condition or outer
            if self._block(block):
                self._label(block)
                ends.append(self.held)
        self._condition = outer
        self.held = merged(ends) if ends else before
        if statement.kind == "switch":
            self.held = self._at_any_point(start)
        return bool(ends)

    def _label(self, block: Sequence[Statement]) -> None:
        """`if (data is X) kind = "x";` puts the data into `kind`."""
        if self._condition and len(block) == 1 and block[0].kind == "do" and len(block[0].exprs) == 1:
            expr = block[0].exprs[0]
            if expr.kind == "assign" and expr.target and expr.target.variable and is_name(expr.args[0]):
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
            self.held = merged([before, self._at_any_point(start)])
            if self.held.keys() <= known:
                break
        return True

    def _try(self, statement: Statement) -> bool:
        outer, self.thrown, before = self.thrown, None, dict(self.held)
        (body, *handlers), start = statement.blocks, len(self._dropped)
        ends = [self.held] if self._block(body) else []
        error, reached = self.thrown, merged([before, self._at_any_point(start)])
        ends += [reached] * (not all(handlers))
        self.thrown = outer if any(handlers) else join([outer, error])
        for (handler,) in filter(None, handlers):
            self.held, self.statement = dict(reached), handler
            caught = handler.exprs[0].target
            if error and caught and caught.variable:
                self.held[caught.variable] = error.whole()
            if self._block(handler.blocks[0]):
                ends.append(self.held)
        self.held = merged(ends) if ends else reached
        return bool(ends)


def _is_member(place: Place, function: Function) -> bool:
    """Whether the place is a field of the anonymous class that has this method."""
    setup = function.host.functions[0].body if function.host and function.host.functions[0].name[0] == "<" else ()
    return any(expr.target and expr.target.variable is place for statement in setup for expr in statement.exprs)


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
