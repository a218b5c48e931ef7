"""The constant keys of maps and channels, and the methods that name one."""

from __future__ import annotations

from prigen_ci.facts.code import Expr, Variable
from prigen_ci.facts.declarations import Field, Method
from prigen_ci.facts.properties import property_name
from prigen_ci.limits import MAX_MARK_STEPS
from prigen_ci.program.program import Program
from prigen_ci.program.resolver import is_constant_name
from prigen_ci.program.usages import Site
from prigen_ci.symbols.names import names_in

NAMED = "#"
"""Stands before the name of a constant whose text the code does not show, such as a resource or an enum's."""
_AND_MORE = "…"
"""Ends a key of which only the beginning is constant."""


class Keys:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._resolver = program.resolver
        self.methods_naming = program.tracker.cache(self._methods_naming)

    def of(self, site: Site, steps: int = MAX_MARK_STEPS) -> str | None:
        """The key that an expression always stands for."""
        expr, method = site
        if expr.kind == "text":
            return expr.name
        if not steps:
            return None
        if expr.variable:
            is_constant = len(expr.variable.values) == 1 and not expr.variable.parameter_of
            return self.of(Site(expr.variable.values[0], method), steps - 1) if is_constant else None
        if expr.kind in ("name", "member"):
            return self._of_name(site, steps)
        if expr.kind == "call" and expr.target and expr.target.name == "string" and not expr.args:
            return f"{NAMED}string.{property_name(expr.name)}"  # Kotlin's `R.string.k` is bound as a getter.
        inner = self._wrapped(expr)
        return self.of(Site(inner, method), steps - 1) if inner else None

    def in_channel(self, site: Site) -> str | None:
        """Keys such as `"token_" + user` count as one key in a channel."""
        expr, method = site
        if (key := self.of(site)) is not None:
            return key
        while expr.kind == "operator" and expr.name == "+":
            expr = expr.args[0]
        start = self.of(Site(expr, method)) if expr is not site.expr else None
        return start + _AND_MORE if start and names_in(start.encode()) else None

    def of_holder(self, site: Site) -> str | None:
        """An object that was made for one key goes by the field that holds it."""
        expr, method = site
        field = self._resolver.field(expr, method.owner) if expr.kind in ("name", "member") else None
        return f"{NAMED}{field.owner.name}.{field.name}" if field else None

    def _of_name(self, site: Site, steps: int) -> str | None:
        expr, method = site
        field = self._resolver.field(expr, method.owner)
        if field and field.initializer and field.value:
            key = self.of(Site(field.value, field.initializer), steps - 1)
            return key if key is not None or not _is_constant(field) else f"{NAMED}{field.owner.name}.{field.name}"
        if expr.target and expr.target.name == "string" and not field:
            return f"{NAMED}string.{expr.name}"
        if expr.target and is_constant_name(expr.target.name):
            return self.of(Site(expr.target, method), steps - 1)
        return f"{NAMED}{expr.name}" if is_constant_name(expr.name) and not field else None

    def _wrapped(self, expr: Expr) -> Expr | None:
        """The `k` of `stringPreferencesKey(k)`, `getString(R.string.k)` and `Setting.K.getKey()`."""
        if expr.kind == "cast":
            return expr.target
        if expr.kind != "call":
            return None
        if len(expr.args) == 1:
            is_resource = expr.args[0].target and expr.args[0].target.name == "string"
            return expr.args[0] if is_resource or expr.name.endswith(("Key", "key")) else None
        return expr.target if not expr.args and expr.target and is_constant_name(expr.target.name) else None

    def parameter_in(self, expr: Expr) -> Variable | None:
        """The variable that a key is made of."""
        while not expr.variable and expr.kind in ("call", "member", "cast") and len(expr.args) < 2:
            inner = expr.args[0] if expr.args else expr.target
            if not inner:
                return None
            expr = inner
        variable = expr.variable
        if variable and not variable.parameter_of and len(variable.values) == 1 and not variable.values[0].variable:
            return self.parameter_in(variable.values[0]) if variable.values[0].kind == "call" else None
        return variable

    def _methods_naming(self, key: str) -> list[Method]:
        """The methods that have the key's text, or a constant that is made of it."""
        files, closing = self._program.files, "" if key.endswith(_AND_MORE) else '"'
        key = key.removesuffix(_AND_MORE)
        if key.startswith(NAMED):
            found = files.methods_naming(key[1:].rpartition(".")[2])
        else:
            words = [(word,) for word in sorted(names_in(key.encode()))]
            quoted = f'"{key}{closing}'.encode()
            candidates = files.answering("mentioning", *words) if words else []
            found = [method for file in candidates for method in file.methods if quoted in method.text]
        for method in found:
            constant = None if method.callable else method.owner.fields.get(method.name)
            if constant and constant.value and self.of(Site(constant.value, method)) == key:
                readers = dict.fromkeys(site.method for site in self._program.usages.readers(constant))
                found += [reader for reader in readers if reader not in found]
        return found


def _is_constant(field: Field) -> bool:
    return field.final and (field.static or is_constant_name(field.name))
