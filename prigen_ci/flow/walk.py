"""Follows data through one method, statement by statement."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from prigen_ci.facts.code import Expr, Function, Statement, Variable, root_of, statements_in
from prigen_ci.facts.declarations import CONSTRUCTOR, Field, Method
from prigen_ci.flow import callbacks, calls, own_calls
from prigen_ci.flow.channels import Channels
from prigen_ci.flow.evaluator import Evaluator, is_constant, is_name
from prigen_ci.flow.held import Changes, Held
from prigen_ci.flow.state import Summarize
from prigen_ci.flow.taint import Arguments, Taint, join
from prigen_ci.flow.trail import NO_TRAIL
from prigen_ci.flow.values import RECEIVER, RESULT, THROWN, Entry, Flow, Place, Summary, seeds_of
from prigen_ci.program.program import Program


class Walk(Evaluator):
    def __init__(
        self, program: Program, channels: Channels, method: Method, entry: Entry, summarize: Summarize
    ) -> None:
        super().__init__(program, channels, method, entry, summarize)
        self._function = method.function
        self._returned: Taint | None = None
        self._condition: Taint | None = None
        self._only_maps: dict[Function, bool] = {}
        self._cleared = set(self._fields_with_data())

    def run(self) -> Flow:
        """A pass can only add to what the next starts from, and access paths are bounded, so this ends."""
        self.must_repeat = True
        while self.must_repeat:
            self.must_repeat, self.held = False, Held(self.seeds)
            if self._block(self.method.function.body):
                if self.entry.owned and self.method.name == CONSTRUCTOR and self.scope.file.kotlin:
                    own_calls.run_initializers(self)
                self._leave_method()
        if self.thrown:
            self.statement = max(self.thrown.trail, key=lambda statement: statement.line)
            self.give_back(THROWN, self.thrown)
        for statement, touch in self.flow.touches.items():
            touch.trail = self.arriving.get(statement, NO_TRAIL)
        self.flow.summary = Summary(
            frozenset(self.outcomes.items()), frozenset(self.callbacks), frozenset(self._cleared)
        )
        return self.flow

    def _fields_with_data(self) -> Iterator[tuple[int, Field]]:
        """Those of the caller's objects that still hold what they brought."""
        for place in self.seeds if self.entry.called else ():
            value = self.held.get(place)
            if isinstance(place, Field) and value:
                yield RECEIVER, place
            elif isinstance(place, Variable):
                if place.values or (value and not value.parts):
                    value = self.seeds[place]
                position = self.method.function.position_of(place)
                yield from ((position, field) for field in (value.fields if value else ()))

    def _leave_method(self) -> None:
        if self._cleared:
            self._cleared.difference_update(self._fields_with_data())

    def run_function(self, function: Function, arguments: Arguments = ()) -> Taint | None:
        outer = self._function, self._returned, self._condition, self.thrown, self.statement, self.is_deferred
        mark = self.held.mark()
        for parameter, value in seeds_of(function, arguments):
            self.held.put(parameter, self.through_here(value))
        self._function, self._returned, self._condition = function, None, None
        self.is_deferred = self.is_deferred or self._runs_later(function)
        self._block(function.body)
        returned = self._returned
        self._function, self._returned, self._condition, self.thrown, self.statement, self.is_deferred = outer
        changes = self.held.undo(mark)
        for place, held in changes.items() if function.name else ():
            if held and isinstance(place, Variable) and _is_member(place, function):
                self.keep_late(place, held)
        self.held.add(changes)
        return returned

    def call_reference(self, reference: Expr, value: Taint | None) -> Taint | None:
        return calls.reference(self, reference, value)

    def _runs_later(self, function: Function) -> bool:
        host = function.host
        if not host:
            return False
        if host.kind == "new" or host.name in self.libraries.registers:
            return True
        return self._has_variables and callbacks.is_kept(self, function)

    @cached_property
    def _has_variables(self) -> bool:
        """Whether a variable is assigned twice. Otherwise it cannot matter when a lambda runs."""
        return any(expr.variable and len(expr.variable.values) > 1 for expr in self.method.exprs)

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
        self._leave_method()
        return False

    def _chosen_by_data(self, expr: Expr) -> Taint | None:
        """A method that only maps the data to constants returns the data in other words."""
        if not self._condition or not is_constant(expr):
            return None
        if self._function not in self._only_maps:
            self._only_maps[self._function] = _only_maps(self._function)
        return self._condition if self._only_maps[self._function] else None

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
        return None if value.fields else self.through_here(value).whole()

    def _branch(self, statement: Statement) -> bool:
        outer, condition = self._condition, self._test(statement)
        start, last = self.held.mark(), _NOTHING
        ends = [_NOTHING] if statement.kind == "switch" else []
        falling = set(statement.falling)
        for arm, block in enumerate(statement.blocks):
            mark = self.held.mark()
            if arm - 1 in falling:
                self.held.add(last)
            self._condition = condition or outer
            runs_on = self._block(block)
            if runs_on:
                self._label(block)
            last = self.held.undo(mark)
            if runs_on:
                ends.append(last)
        self._condition = outer
        self.held.merge(ends)
        if statement.kind == "switch":
            self.held.add(self.held.dropped_since(start))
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
        """Turns until no place holds more than before."""
        grew = True
        while grew:
            mark = self.held.mark()
            self.statement = statement
            self._test(statement)
            self._block(statement.blocks[0])
            changes = self.held.undo(mark)
            grew = self.held.add(changes, self.held.dropped_since(mark))
        return True

    def _try(self, statement: Statement) -> bool:
        outer, self.thrown = self.thrown, None
        (body, *handlers), mark = statement.blocks, self.held.mark()
        runs_on = self._block(body)
        changes = self.held.undo(mark)
        error, reached = self.thrown, self.held.dropped_since(mark)
        ends = [changes] if runs_on else []
        self.thrown = outer if any(handlers) else join([outer, error])
        for handler in handlers:
            mark = self.held.mark()
            self.held.add(reached, changes)
            runs_on = self._catch(handler[0], error) if handler else True
            after = self.held.undo(mark)
            if runs_on:
                ends.append(after)
        self.held.merge(ends)
        if not ends:
            self.held.add(reached, changes)
        return bool(ends)

    def _catch(self, handler: Statement, error: Taint | None) -> bool:
        self.statement, caught = handler, handler.exprs[0].target
        if error and caught and caught.variable:
            self.held.put(caught.variable, error.whole())
        return self._block(handler.blocks[0])


_NOTHING: Changes = {}


def _is_member(place: Place, function: Function) -> bool:
    """Whether the place is a field of the anonymous class that has this method."""
    setup = (
        function.host.functions[0].body
        if function.host and function.host.functions and function.host.functions[0].name[:1] == "<"
        else ()
    )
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
