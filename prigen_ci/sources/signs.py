"""Data that no platform call hands over. What the code does with a value shows what the value is."""

from __future__ import annotations

import re
from collections.abc import Iterator

from prigen_ci.catalog.entries import SourceRule, within
from prigen_ci.facts.code import Expr, parts_of
from prigen_ci.facts.declarations import Method
from prigen_ci.flow.values import Source, read_at
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site
from prigen_ci.words import subwords

_OF_THE_DEVICE = {"device", "install", "installation", "client", "anonymous", "unique", "instance"}
_OF_ONE_THING = {
    "session",
    "request",
    "message",
    "transaction",
    "nonce",
    "state",
    "token",
    "password",
    "secret",
    "salt",
}
_IDS = {"id", "uuid", "guid", "uid", "identifier"}


def reads(program: Program, rule: SourceRule, name: str, method: Method) -> Iterator[Source]:
    """The sources of a rule that has a `sign`, among the method's uses of one name."""
    for expr in method.named.get(name, ()):
        if name in (rule.calls if expr.kind == "call" else rule.fields):
            found = _SIGNS[rule.sign](program, rule, Site(expr, method))
            if found:
                yield read_at(rule, method, found)


def _identity(program: Program, rule: SourceRule, site: Site) -> Expr | None:
    """What an SDK is told that the user is called. Null, or a fixed text, is nobody."""
    call, scope = site.expr, site.method.owner
    if not call.args or call.args[0].kind in ("constant", "lambda", "reference", "this"):
        return None
    receiver, own_methods = program.resolver.call(call, scope)
    names = program.classes.names_of(receiver)
    if own_methods or not any(map(program.catalog.sdk_of, names)) or (rule.types and not within(names, rule.types)):
        return None
    is_options = program.catalog.sdk_of(program.resolver.type(call.args[0], scope).name) and call.args[0].kind != "call"
    return None if is_options or program.marks.text(Site(call.args[0], site.method)) is not None else call.args[0]


def _stored(program: Program, _: SourceRule, site: Site) -> Expr | None:
    """A random UUID that the method keeps as the name of this installation."""
    method = site.method
    for call in method.exprs:
        if call.kind == "call" and call.args and _keeps_for_good(program, call, method):
            marks = program.marks.of(Site(call.args[-1], method))
            if f"{site.expr.name}()" in marks:
                return site.expr
    return None


def _keeps_for_good(program: Program, call: Expr, method: Method) -> bool:
    if not call.name.startswith(("put", "set", "save", "store", "write")):
        return False
    if call.name == "putString" and len(call.args) == 2 and _is_preferences(program, call, method):
        key = call.args[0]
        text = program.marks.text(Site(key, method))
        words = {*subwords(key.name), *subwords(text or "")}
        is_made_once = bool(text) and bool({"getString", "contains"} & method.named.keys())
        return bool(words & _IDS) and not words & _OF_ONE_THING and (is_made_once or bool(words & _OF_THE_DEVICE))
    if call.name == "write":
        return "installation" in (*subwords(method.name), *subwords(method.owner.name))
    words = set(subwords(call.name))
    return bool(words & _IDS and words & {"device", "install", "installation"})


def _is_preferences(program: Program, call: Expr, method: Method) -> bool:
    """A Bundle has `putString` too, and keeps nothing."""
    owner = program.resolver.call(call, method.owner).receiver.name
    return "Bundle" not in owner and ("SharedPreferences" in owner or "edit" in method.named)


def _text_field(program: Program, rule: SourceRule, site: Site) -> Expr | None:
    """The text of a view whose id is among the rule's `given`."""
    view, method = site.expr.target, site.method
    while view and view.target and (view.kind == "cast" or view.name in ("getEditText", "editText", "!!")):
        view = view.target
    return site.expr if view and not _view_ids(program, view, method).isdisjoint(rule.given) else None


def _view_ids(program: Program, view: Expr, method: Method) -> set[str]:
    if view.kind == "member" and view.target and "binding" in subwords(view.target.name):
        return {view.name}
    if view.kind == "call":
        return {part.name for part in parts_of(view.args) if part.target and part.target.name == "id"}
    if view.variable:
        return {
            each
            for value in view.variable.values
            if (inner := _uncast(value)).kind != "local"
            for each in _view_ids(program, inner, method)
        }
    # A field is bound by an assignment, a delegate or an annotation. The id stands beside its name in each.
    name, text = re.escape(view.name), program.files.text(method.owner.file.path).decode(errors="replace")
    assigned = re.findall(rf"\b{name}\b[ :\w?]*(?:=|\bby\b)[^;={{}}\n]*?\bR\.id\.(\w+)", text)
    return {*assigned, *re.findall(rf"@\w+\(\s*R2?\.id\.(\w+)\s*\)[\w\s.]*?\b{name}\s*[;:]", text)}


def _uncast(expr: Expr) -> Expr:
    return expr.target if expr.kind == "cast" and expr.target else expr


_SIGNS = {"identity": _identity, "stored": _stored, "text_field": _text_field}
