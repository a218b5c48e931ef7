"""Finds the queries of content providers, and which data type each one reads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from prigen_ci.catalog.entries import TEXT, SourceRule, marked
from prigen_ci.facts.code import Expr
from prigen_ci.facts.declarations import Method
from prigen_ci.flow.values import Source, read_at
from prigen_ci.program.marks import PARAMETER
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site

QUERIES = ("query", "managedQuery", "startQuery", "CursorLoader", "openInputStream", "openAssetFileDescriptor")
RESOLVERS = (
    "ContentResolver",
    "getContentResolver",
    "contentResolver",
    "ContentProviderClient",
    "provider",
    "CursorLoader",
    "AsyncQueryHandler",
    "managedQuery",
)
# Addresses inside a provider that hold its settings.
_SETTINGS = (".CONTENT_MAX_DIMENSIONS_URI", ".ProviderStatus.CONTENT_URI")
_URI = "android.net.Uri"
# Any document has these columns, so asking for them shows nothing about the user's library.
_COMMON_COLUMNS = (".MediaColumns", ".Files.FileColumns", "._ID", "._COUNT")
Askers = dict[SourceRule, tuple[Method, ...]]
"""Each data type that a query reads and, if callers give the address, the callers that ask for it."""


class Providers:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._rules = [rule for rule in program.catalog.sources if rule.provider]

    def named(self, name: str, method: Method) -> Iterator[Source]:
        for call in (expr for expr in method.named.get(name, ()) if expr.kind in ("call", "new")):
            for rule, callers in self._rules_for(Site(call, method)).items():
                yield read_at(rule, method, call)._replace(only_for=callers)

    def _rules_for(self, site: Site) -> Askers:
        """The address decides. Failing that the callers' addresses, and then the columns that are read."""
        call, method = site
        marks = self._program.marks
        owner = self._program.resolver.call(call, method.owner).receiver
        if owner.static and (rule := self._first([owner.name])):
            return {rule: ()}
        address = marks.of_all([each for each in call.args[:4] if self._may_be_address(each, method)][:1], method)
        if any(each.endswith(_SETTINGS) for each in address):
            return {}
        if rule := self._first(address):
            return {rule: ()}
        if not address or call.name.startswith("open") or any(each.startswith(f"{TEXT}content:") for each in address):
            return {}
        if PARAMETER in address and method.name not in QUERIES and (rules := self._of_callers(method)):
            return rules
        columns = marks.of_all([*call.args, *_column_lookups(method)], method)
        rule = self._first(each for each in columns if not any(common in each for common in _COMMON_COLUMNS))
        return {rule: ()} if rule else {}

    def _may_be_address(self, expr: Expr, method: Method) -> bool:
        found = self._program.resolver.type(expr, method.owner)
        name = expr.variable.name if expr.variable and not found.name else expr.name
        is_inferred = not found.exact and "uri" in found.simple.lower()  # As from `val a = Contacts.CONTENT_URI`.
        if found.name.startswith(_URI) or is_inferred or "uri" in name.lower():
            return True
        if expr.variable and not expr.variable.type and not found.exact:
            return any(self._may_be_address(value, method) for value in expr.variable.values if not value.variable)
        return not found.exact and expr.kind == "call" and (not found.name or expr.name in ("getData", "build"))

    def _of_callers(self, method: Method) -> Askers:
        found: Askers = {}
        for call, caller in self._program.usages.callers(method):
            is_text = [self._program.marks.text(Site(argument, caller)) is not None for argument in call.args]
            addresses = [
                a for a, text in zip(call.args, is_text, strict=True) if text or self._may_be_address(a, caller)
            ]
            if rule := self._first(self._program.marks.of_all(addresses, caller)):
                found[rule] = (*found.get(rule, ()), caller)
        return found

    def _first(self, marks: Iterable[str]) -> SourceRule | None:
        return next((rule for mark in marks for rule in self._rules if marked([mark], rule.provider)), None)


def _column_lookups(method: Method) -> list[Expr]:
    names = ("getColumnIndex", "getColumnIndexOrThrow")
    return [argument for name in names for call in method.named.get(name, ()) for argument in call.args]
