"""Decides which of a step's possible sinks are real, and who gets the data there."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from prigen_ci.catalog.entries import TEXT, Recipient, SinkRule, marked
from prigen_ci.facts.code import Expr
from prigen_ci.facts.declarations import Method
from prigen_ci.flow.values import Handover
from prigen_ci.program.marks import PARAMETER, operands
from prigen_ci.program.program import Program
from prigen_ci.segments.segment import Step, Use

_URL = re.compile(r'"(?:https?|wss?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?=[:/?"])', re.IGNORECASE)
# These addresses name XML vocabularies. Nothing is sent to them.
_NAMESPACES = ("w3.org", "xmlsoap.org", "tempuri.org", "schemas.android.com", "topografix.com", "opengis.net")


def uses_of(program: Program, step: Step) -> list[Use]:
    found = [use for handover in step.flow.handovers.values() for use in _Judge(program, step, handover).uses()]
    unique = list({(use.statement, use.destination, use.recipient): use for use in found}.values())
    return [use for use in unique if not any(_continues(later, use) for later in unique if later is not use)]


def _continues(later: Use, use: Use) -> bool:
    """Whether `use` only prepares what `later` sends."""
    if use.statement not in later.trail or later.destination == "log":
        return False
    if use.statement is later.statement or later.statement in use.trail:
        return use.provisional and later.destination == "third_party"
    same = (use.destination, use.recipient) == (later.destination, later.recipient)
    return same or (use.provisional and later.destination == "third_party")


class _Judge:
    def __init__(self, program: Program, step: Step, handover: Handover) -> None:
        self._program = program
        self._step = step
        self._handover = handover

    def uses(self) -> Iterator[Use]:
        rules, sdk = self._handover.rules, self._handover.sdk
        needs_marks = any(rule.given or rule.unless or rule.destination == "server" for rule in rules)
        for marks in self._contexts() if needs_marks else [()]:
            if rule := next((each for each in rules if _fits(each, marks)), None):
                yield from self._at_sink(rule, marks)
            elif sdk:
                yield self._use("server") if sdk.backend else self._use("third_party", sdk)

    def _use(self, destination: str, recipient: Recipient | None = None, provisional: bool = False) -> Use:
        return Use(self._handover.statement, self._handover.taint.trail, destination, recipient, provisional)

    def _at_sink(self, rule: SinkRule, marks: Sequence[str]) -> Iterator[Use]:
        catalog = self._program.catalog
        if rule.recipient:
            yield self._use(rule.destination, catalog.recipients.get(rule.recipient, Recipient(rule.recipient)))
        elif rule.destination != "server":
            yield self._use(rule.destination)
        elif hosts := _hosts(marks):
            packages = [step.method.owner.file.package for step in self._step.chain()]
            for owner in (catalog.owner_of(host, packages) for host in hosts):
                yield self._use("third_party", owner) if owner and not owner.backend else self._use("server")
        else:
            yield self._use("server", provisional=rule.carries)

    def _contexts(self) -> list[tuple[str, ...]]:
        """The marks of the call. A parameter brings those of each call that the data came through."""
        call, method = self._handover.call, self._step.method
        marks = self._program.marks.of_all(operands(call), method) + self._of_declaration(call, method)
        return self._with_callers(marks, self._step)

    def _with_callers(self, marks: tuple[str, ...], step: Step) -> list[tuple[str, ...]]:
        calls = [exit.call for exit in step.arrivals if exit.call]
        if PARAMETER not in marks or not calls or not step.parent:
            return [marks]
        own = tuple(mark for mark in marks if mark != PARAMETER)
        given = [own + self._program.marks.of_all(call.args, step.parent.method) for call in calls]
        return [context for each in dict.fromkeys(given) for context in self._with_callers(each, step.parent)]

    def _of_declaration(self, call: Expr, method: Method) -> tuple[str, ...]:
        """An annotation's string and, for a Retrofit interface, the base address that it is created with."""
        if not any(rule.annotated and not rule.returned for rule in self._handover.rules):
            return ()
        declared = self._program.resolver.call(call, method.owner).methods
        texts = tuple(f"{TEXT}{text}{TEXT}" for each in declared for text in each.function.annotations.values())
        return texts if _hosts(texts) else texts + tuple(m for each in declared for m in self._base_address(each))

    def _base_address(self, declared: Method) -> Iterator[str]:
        program, name = self._program, declared.owner.name
        for literal, method in program.usages.sites(name, program.files.with_words(name, ["create"])):
            for create in method.named.get("create", ()) if literal.kind == "class" else ():
                if literal in create.args and create.target:
                    yield from program.marks.of_all([create.target], method)


def _fits(rule: SinkRule, marks: Sequence[str]) -> bool:
    return (not rule.given or marked(marks, rule.given)) and not marked(marks, rule.unless)


def _hosts(marks: Iterable[str]) -> list[str]:
    hosts = {match[1].lower() for mark in marks if (match := _URL.match(mark))}
    return sorted(host for host in hosts if not host.endswith(_NAMESPACES))
