"""Kotlin expressions become Exprs, with each local name tied to its declaration."""

from __future__ import annotations

import re
from collections.abc import Callable

from tree_sitter import Node

from prigen_ci.facts.code import Expr, Variable
from prigen_ci.kotlin import calls, functions
from prigen_ci.kotlin.reader import Reader, Result, again, assignment, local, null, null_test
from prigen_ci.kotlin.syntax import after, child, children, first_line
from prigen_ci.kotlin.types import type_named

_CONSTANTS = ("null", "true", "false", "Unit", "break", "continue")
_POSTFIX = ("navigation_expression", "call_expression", "index_expression", "unary_expression")
_STEPS = ("++", "--")
_OPERATORS = {"===": "==", "!==": "!="}


class Expressions(Reader):
    _lifted_prefix = -1

    def expr(self, node: Node | None) -> Expr:
        if node is None:
            return null()
        start = node.start_byte
        if node.type in _POSTFIX and start != self._lifted_prefix and self.syntax.source[start] in b"!-+":
            return self._prefixed(node)
        return _READERS.get(node.type, Expressions._other)(self, node)

    def _prefixed(self, node: Node) -> Expr:
        """The grammar reads `!a.b()` as `(!a).b()`."""
        self._lifted_prefix = node.start_byte
        start = self.syntax.source[node.start_byte : node.start_byte + 2].decode(errors="replace")
        return Expr("operator", start if start in _STEPS else start[0], None, [self.expr(node)], first_line(node))

    def named(self, name: str, node: Node) -> Expr:
        if meaning := self.scope.names.get(name):
            self.used.add(meaning.variable)
            return again(meaning, node)
        if name in _CONSTANTS:
            return Expr("constant", name)
        return Expr("name", name, self.implicit(), line=first_line(node))

    def _this(self, node: Node) -> Expr:
        label = self.syntax.name(child(node, "identifier"))
        if not label:
            return Expr("this", target=self.implicit(), line=first_line(node))
        labelled = [receiver for name, receiver in self.scope.receivers if name == label]
        return again(labelled[0], node) if labelled else Expr("this", label)

    def _navigation(self, node: Node) -> Expr:
        parts = children(node)
        name, line = self.syntax.name(parts[-1]), first_line(parts[-1])
        target = calls.receiver_value(self, parts[0])
        if not child(node, "::"):
            return target if target.kind == "class" and name == "java" else Expr("member", name, target, line=line)
        if name != "class":
            return Expr("reference", name, target, line=line)
        if (written := self.syntax.text(parts[0])).rpartition(".")[2][:1].isupper():
            return Expr("class", type=type_named(written))
        return Expr("call", "getClass", target, line=line)

    def _reference(self, node: Node) -> Expr:
        *owner, name = children(node) or [node]
        if owner and child(node, "class"):
            return Expr("class", type=self.syntax.type(owner[0]))
        target = self.named(self.syntax.type(owner[0]).name, node) if owner else self.implicit()
        return Expr("reference", self.syntax.name(name), target, line=first_line(node))

    def _call(self, node: Node) -> Expr:
        call = calls.call_parts(node)
        if not calls.runs_in_place(self, call):
            return calls.call_value(self, call)
        if (only := calls.only_value(self, call)) and self._is_simple(only):
            return self.expr(only)
        result = Variable("", None)
        return calls.in_place(self, call, Result(result)) or local(result, node)

    def _compound(self, node: Node) -> Expr:
        result = Variable("", None)
        self.emit(node, Result(result))
        return local(result, node)

    def _if(self, node: Node) -> Expr:
        branches = [after(node, ")"), after(node, "else")]
        if not all(each and self._is_simple(each) for each in branches):
            return self._compound(node)
        condition = node.child_by_field_name("condition")
        return Expr("choice", args=[self.expr(each) for each in (condition, *branches)], line=first_line(node))

    def _is_simple(self, node: Node) -> bool:
        """Whether an expression has no statement inside."""
        return node.type not in _NO_VALUE and not _HAS_STATEMENTS.search(self.syntax.code(node))

    def _binary(self, node: Node) -> Expr:
        """A run of one operator is one Expr, as in Java."""
        left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
        operator = self.syntax.text(node.child(1))
        if operator == "?:" and left and right:
            return self._elvis(left, right)
        operands = [right]
        while left and left.type == node.type and self.syntax.text(left.child(1)) == operator:
            operands.append(left.child_by_field_name("right"))
            left = left.child_by_field_name("left")
        values = [self.expr(each) for each in (left, *operands[::-1])]
        return Expr("operator", _OPERATORS.get(operator, operator), None, values, first_line(node))

    def _elvis(self, left: Node, right: Node) -> Expr:
        if self._is_simple(right):
            return Expr("choice", args=[null(), self.expr(left), self.expr(right)], line=first_line(left))
        result = Result(Variable("", None))
        self.deliver(left, lambda: self.expr(left), result)
        value = local(result.variable, left)
        test = self.statement("if", right, lambda: [null_test("==", value, right)], left)
        test.blocks = [self.block(right, result), []]
        return value

    def _unary(self, node: Node) -> Expr:
        """A sign before the operand is added by `_prefixed`."""
        operand, sign = self.expr(next(iter(children(node)), None)), node.children[-1].type
        return Expr("operator", sign, None, [operand], first_line(node)) if sign in _STEPS else operand

    def _range(self, node: Node) -> Expr:
        sign = "..<" if child(node, "..<") else ".."
        return Expr("operator", sign, None, [self.expr(part) for part in children(node)], first_line(node))

    def _assignment(self, node: Node) -> Expr:
        target, value = (self.expr(node.child_by_field_name(side)) for side in ("left", "right"))
        return assignment(target, value, self.syntax.text(node.child(1)))

    def _index(self, node: Node) -> Expr:
        target, *keys = map(self.expr, children(node))
        return Expr("element", "", target, keys, first_line(node))

    def _infix(self, node: Node) -> Expr:
        parts = children(node)
        name, left, right = self.syntax.name(parts[1]), self.expr(parts[0]), self.expr(parts[-1])
        if name == "to":
            return Expr("new", args=[left, right], line=first_line(node), type=type_named("Pair"))
        return Expr("call", name, left, [right], first_line(parts[1]))

    def _in(self, node: Node) -> Expr:
        element, container = (self.expr(node.child_by_field_name(side)) for side in ("left", "right"))
        return Expr("call", "contains", container, [element], first_line(node))

    def _is(self, node: Node) -> Expr:
        return Expr("operator", "is", None, [self.expr(node.child_by_field_name("left"))], first_line(node))

    def _cast(self, node: Node) -> Expr:
        parts = children(node)
        return Expr("cast", target=self.expr(parts[0]), type=self.syntax.type(parts[-1]))

    def _string(self, node: Node) -> Expr:
        """A template is a concatenation. The grammar does not see `$name` in it."""
        quotes = 3 if node.type == "multiline_string_literal" else 1
        parts: list[Expr] = []
        start = node.start_byte + quotes
        for inside in [each for each in node.children if each.type == "interpolation"]:
            parts += self._template(start, inside.start_byte, node)
            parts += [self.expr(each) for each in children(inside)]
            start = inside.end_byte
        parts += self._template(start, node.end_byte - quotes, node)
        if not any(each.kind == "text" for each in parts):
            parts.insert(0, Expr("text"))
        return parts[0] if len(parts) == 1 else Expr("operator", "+", None, parts, first_line(node))

    def _template(self, start: int, end: int, node: Node) -> list[Expr]:
        text = self.syntax.source[start:end].decode("utf-8", "replace")
        before = self.syntax.source[max(0, node.start_byte - _MOST_DOLLARS) : node.start_byte]
        dollars = len(before) - len(before.rstrip(b"$")) or 1
        if self.syntax.source.startswith(b"${", end):
            text = text.removesuffix("$" * (dollars - 1))
        parts, done = [], 0
        for match in _names_in_template(text, dollars, is_raw=node.type == "multiline_string_literal"):
            this = match[1] == "this"
            parts.append(Expr("text", text[done : match.start()]))
            parts.append(Expr("this", target=self.implicit()) if this else self.named(match[1].strip("`"), node))
            done = match.end()
        return [each for each in (*parts, Expr("text", text[done:])) if each.kind != "text" or each.name]

    def _other(self, node: Node) -> Expr:
        """Parentheses, constants and whatever a syntax error left."""
        parts = [self.expr(each) for each in children(node) if each.type not in ("label", "escape_sequence")]
        if len(parts) == 1:
            return parts[0]
        return Expr("list", args=parts) if parts else Expr("constant", self.syntax.text(node))


def _names_in_template(text: str, dollars: int, is_raw: bool) -> list[re.Match[str]]:
    """In `$$"…"` a name needs two dollars. In a raw string a backslash escapes nothing."""
    if "$" not in text:
        return []
    name = rf"\${{{dollars}}}([^\W\d]\w*|`[^`\n]+`)"
    return [match for match in re.finditer(name if is_raw else rf"\\.|{name}", text) if match[1]]


_MOST_DOLLARS = 16
_NO_VALUE = ("assignment", "for_statement", "while_statement", "property_declaration")
_HAS_STATEMENTS = re.compile(rb"(?<!\$)\{|\b(?:return|throw|break|continue)\b")
COMPOUND = ("when_expression", "try_expression", "return_expression", "throw_expression")
_READERS: dict[str, Callable[[Expressions, Node], Expr]] = {
    "identifier": lambda reader, node: reader.named(reader.syntax.name(node), node),
    "this_expression": Expressions._this,
    "super_expression": lambda reader, _: Expr("super", within=reader.within()),
    "navigation_expression": Expressions._navigation,
    "callable_reference": Expressions._reference,
    "call_expression": Expressions._call,
    "if_expression": Expressions._if,
    "binary_expression": Expressions._binary,
    "unary_expression": Expressions._unary,
    "range_expression": Expressions._range,
    "assignment": Expressions._assignment,
    "index_expression": Expressions._index,
    "infix_expression": Expressions._infix,
    "in_expression": Expressions._in,
    "is_expression": Expressions._is,
    "as_expression": Expressions._cast,
    "string_literal": Expressions._string,
    "multiline_string_literal": Expressions._string,
    "lambda_literal": functions.lambda_value,
    "anonymous_function": functions.anonymous_function,
    "object_literal": functions.object_value,
    **dict.fromkeys(COMPOUND, Expressions._compound),
}
