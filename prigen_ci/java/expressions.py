"""Java expressions become Exprs, with each local name bound to its declaration."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from tree_sitter import Node

from prigen_ci.facts.code import ARRAY, Expr, Function, Statement, TypeName, Variable, root_of
from prigen_ci.facts.declarations import CONSTRUCTOR
from prigen_ci.java.nodes import (
    COMMENTS,
    FIELDS,
    LATE_CONSTRUCTOR_CALLS,
    UNKNOWN,
    child_of_type,
    children,
    declared_type,
    dotted,
    field_text,
    first_line,
    string_value,
    text,
    type_name,
)
from prigen_ci.java.signatures import add_parameters, method_head

INSTANCE_INITIALIZER = "<block>"
_SIDES = ("left", "operator", "right")
_ARGUMENTS, _FIELD, _NAME = (FIELDS[each] for each in ("arguments", "field", "name"))


class _Scope:
    """Names that are declared inside end with it."""

    __slots__ = ("_outer", "_reader")

    def __init__(self, reader: Expressions, variables: Sequence[Variable]) -> None:
        self._reader, self._outer = reader, reader.locals
        reader.locals = reader.locals.copy()
        for variable in variables:
            reader.locals[variable.name] = variable

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._reader.locals = self._outer


class Expressions(ABC):
    """Reads the expressions of one method."""

    def __init__(self, function: Function, node: Node) -> None:
        self.function = function
        self._start, self._source = node.start_byte, (node.text or b"").decode("latin-1")
        self.locals: dict[str, Variable] = {}
        self.local_methods: dict[tuple[str, int], Function] = {}
        self.within: tuple[TypeName, ...] = ()
        self.first_block_line = 0
        """Where the current statement's first lambda block or class body opens."""

    @abstractmethod
    def statements(self, node: Node | None) -> list[Statement]: ...

    @abstractmethod
    def value_statements(self, node: Node) -> list[Statement]:
        """The statements of a lambda's body or a switch arm, where a bare expression is the result."""

    @abstractmethod
    def switch(self, node: Node, yields: bool) -> Statement: ...

    def text(self, node: Node) -> str:
        """Quicker than asking the node."""
        found = self._source[node.start_byte - self._start : node.end_byte - self._start]
        return found if found.isascii() else text(node)

    def scope(self, variables: Sequence[Variable] = ()) -> _Scope:
        return _Scope(self, variables)

    def declare(self, name: str, written: TypeName | None, value: Expr | None, line: int) -> Expr:
        variable = self.locals[name] = Variable(name, written)
        local = Expr("local", variable=variable, line=line)
        return _assignment(local, "=", value or Expr("constant", "null"), line)

    def declarations(self, node: Node) -> list[Expr]:
        written = declared_type(node)
        return [self.declarator(each, written) for each in node.children_by_field_name("declarator")]

    def declarator(self, node: Node, written: TypeName | None) -> Expr:
        if written and node.child_by_field_name("dimensions"):
            written = TypeName(ARRAY, (written,))
        return self.declare(field_text(node, "name"), written, self.part(node, "value"), first_line(node))

    def expr(self, node: Node) -> Expr:
        return _READERS.get(node.type, _other)(self, node)

    def part(self, node: Node, name: str) -> Expr | None:
        child = node.child_by_field_id(FIELDS[name])
        return _READERS.get(child.type, _other)(self, child) if child is not None else None

    def parts(self, node: Node, *names: str) -> list[Expr]:
        return [self.part(node, name) or Expr("constant", "null") for name in names]

    def each(self, node: Node | None) -> list[Expr]:
        found = []
        for child in node.named_children if node is not None else ():
            kind = child.type
            if kind not in COMMENTS:
                found.append(_READERS.get(kind, _other)(self, child))
        return found

    def class_body(self, node: Node, host: Expr) -> None:
        """An anonymous or local class: its fields are variables, and its methods see those round it."""
        self.first_block_line = self.first_block_line or first_line(node)
        members = children(node)
        methods = [(method_head(m), m) for m in members if m.type in ("method_declaration", "constructor_declaration")]
        outer = self.local_methods, self.within
        self.local_methods = self.local_methods | {(f.name, len(f.parameters)): f for f, _ in methods}
        self.within = (host.type or UNKNOWN, *self.within)
        with self.scope():
            setup = [s for m in members if m.type in ("field_declaration", "block") for s in self.statements(m)]
            for function, member in methods:
                self._method_body(function, member)
        self.local_methods, self.within = outer
        initializer = [Function(INSTANCE_INITIALIZER, host.line, _body=setup)] if setup else []
        host.functions = initializer + [function for function, _ in methods]
        for function in host.functions:
            function.host = host

    def _method_body(self, function: Function, node: Node) -> None:
        outer, self.function = self.function, function
        with self.scope(function.parameters):
            function._body = self.statements(node.child_by_field_name("body"))
        self.function = outer

    def _identifier(self, node: Node) -> Expr:
        name, line = self.text(node), node.start_point[0] + 1
        if variable := self.locals.get(name):
            return Expr("local", "", None, (), line, None, variable)
        return Expr("name", name, None, (), line, None, None, (), self.within)

    def _field_access(self, node: Node) -> Expr:
        name, target = self.text(node.child_by_field_id(_FIELD) or node), self.part(node, "object")
        if name == "this" and target:
            return Expr("this", target.name)
        return Expr("member", name, target, (), node.start_point[0] + 1)

    def _call(self, node: Node) -> Expr:
        name, target = node.child_by_field_id(_NAME) or node, self.part(node, "object")
        call = self._with_arguments(Expr("call", self.text(name), target, (), name.start_point[0] + 1), node)
        if target is None and call.name in LATE_CONSTRUCTOR_CALLS:
            call.target = Expr("super" if LATE_CONSTRUCTOR_CALLS[call.name] == "super" else "this")
            call.name = CONSTRUCTOR
        elif target is None or (target.kind == "this" and not target.name):
            call.within = self.within
            if local := self.local_methods.get((call.name, len(call.args))):
                call.functions = (local,)
        elif variable := root_of(target).variable:
            variable.calls.append(call)
        return call

    def _constructor_call(self, node: Node) -> Expr:
        target = Expr("super" if field_text(node, "constructor") == "super" else "this")
        return self._with_arguments(Expr("call", CONSTRUCTOR, target, line=first_line(node)), node)

    def new(self, node: Node, written: TypeName | None = None) -> Expr:
        written = written or type_name(node.child_by_field_name("type"))
        made = self._with_arguments(Expr("new", line=first_line(node), type=written), node)
        if body := child_of_type(node, "class_body"):
            self.class_body(body, made)
        return made

    def _with_arguments(self, call: Expr, node: Node) -> Expr:
        given = node.child_by_field_id(_ARGUMENTS)
        if given and given.named_child_count:
            call.args = self.each(given)
            for argument in call.args:
                if argument.kind == "lambda":
                    argument.functions[0].host = call
        return call

    def _lambda(self, node: Node) -> Expr:
        function = Function("", first_line(node))
        add_parameters(function, node.child_by_field_name("parameters"))
        body = node.child_by_field_name("body") or node
        if body.type == "block":
            self.first_block_line = self.first_block_line or first_line(body)
        with self.scope(function.parameters):
            function._body = self.value_statements(body) if body is not node else []
        return Expr("lambda", line=function.line, functions=(function,))

    def _switch(self, node: Node) -> Expr:
        self.first_block_line = self.first_block_line or first_line(node.child_by_field_name("body") or node)
        function = Function("", first_line(node), _body=[self.switch(node, yields=True)])
        return Expr("block", line=function.line, functions=(function,))

    def _reference(self, node: Node) -> Expr:
        owner = children(node)[0]
        target = Expr("name", type_name(owner).name) if owner.type.endswith("type") else self.expr(owner)
        name = text(node.children[-1])
        return Expr("reference", CONSTRUCTOR if name == "new" else name, target, line=first_line(node))

    def _assignment(self, node: Node) -> Expr:
        target, value = self.parts(node, "left", "right")
        return _assignment(target, field_text(node, "operator"), value, first_line(node))

    def _binary(self, node: Node) -> Expr:
        """A run of one operator is one Expr, so that a long concatenation is not a deep tree."""
        left, sign, right = _sides(node)
        operator, operands = sign.type, [right]
        while left.type == "binary_expression" and (inner := _sides(left))[1].type == operator:
            left = inner[0]
            operands.append(inner[2])
        operands.append(left)
        values = [_READERS.get(each.type, _other)(self, each) for each in reversed(operands)]
        return Expr("operator", operator, None, values, node.start_point[0] + 1)

    def _unary(self, node: Node) -> Expr:
        return Expr("operator", field_text(node, "operator"), None, self.parts(node, "operand"), first_line(node))

    def _instanceof(self, node: Node) -> Expr:
        (value,) = self.parts(node, "left")
        return Expr("operator", "is", None, [value, *self.pattern(node, value)], first_line(node))

    def pattern(self, node: Node, value: Expr) -> list[Expr]:
        """Binds each name in a type or record pattern to the value that is matched."""
        line, parts = first_line(node), children(node)
        if node.type == "instanceof_expression" and (name := field_text(node, "name")):
            return [self.declare(name, type_name(node.child_by_field_name("right")), value, line)]
        if node.type in ("type_pattern", "record_pattern_component") and len(parts) > 1:
            return [self.declare(text(parts[-1]), type_name(parts[-2]), value, line)]
        return [bound for part in parts if "pattern" in part.type for bound in self.pattern(part, value)]

    def _ternary(self, node: Node) -> Expr:
        return Expr("choice", args=self.parts(node, "condition", "consequence", "alternative"), line=first_line(node))

    def _cast(self, node: Node) -> Expr:
        return Expr("cast", target=self.part(node, "value"), type=type_name(node.child_by_field_name("type")))

    def _element(self, node: Node) -> Expr:
        return Expr("element", "", self.part(node, "array"), self.parts(node, "index"), first_line(node))

    def _array(self, node: Node) -> Expr:
        element = type_name(node.child_by_field_name("type"))
        return Expr("list", args=self.each(node.child_by_field_name("value")), type=TypeName(ARRAY, (element,)))


def _sides(binary: Node) -> list[Node]:
    """Left, operator and right, without the comments and syntax errors between them."""
    parts = binary.children
    return parts if len(parts) == 3 else [binary.child_by_field_name(each) or parts[0] for each in _SIDES]


def _parenthesized(reader: Expressions, node: Node) -> Expr:
    inner = node.child(1) if node.child_count == 3 else None
    return reader.expr(inner) if inner else _other(reader, node)


def _constant(reader: Expressions, node: Node) -> Expr:
    return Expr("constant", reader.text(node))


def _other(reader: Expressions, node: Node) -> Expr:
    """Array initializers, rare constants and whatever a syntax error left."""
    parts = reader.each(node)
    if len(parts) == 1 and node.type != "array_initializer":
        return parts[0]
    return Expr("list", args=parts) if parts else Expr("constant", text(node))


def _assignment(target: Expr, operator: str, value: Expr, line: int) -> Expr:
    if target.variable:
        target.variable.values.append(value)
    return Expr("assign", operator, target, (value,), line)


_READERS: dict[str, Callable[[Expressions, Node], Expr]] = {
    "identifier": Expressions._identifier,
    "field_access": Expressions._field_access,
    "method_invocation": Expressions._call,
    "explicit_constructor_invocation": Expressions._constructor_call,
    "object_creation_expression": Expressions.new,
    "lambda_expression": Expressions._lambda,
    "switch_expression": Expressions._switch,
    "method_reference": Expressions._reference,
    "assignment_expression": Expressions._assignment,
    "binary_expression": Expressions._binary,
    "unary_expression": Expressions._unary,
    "instanceof_expression": Expressions._instanceof,
    "ternary_expression": Expressions._ternary,
    "cast_expression": Expressions._cast,
    "array_access": Expressions._element,
    "array_creation_expression": Expressions._array,
    "string_literal": lambda _, node: Expr("text", string_value(node)),
    **dict.fromkeys(("null_literal", "true", "false", "decimal_integer_literal"), _constant),
    "class_literal": lambda _, node: Expr("class", type=type_name(children(node)[0])),
    "scoped_type_identifier": lambda _, node: Expr("name", dotted(node)),
    "type_identifier": lambda _, node: Expr("name", text(node)),
    "parenthesized_expression": _parenthesized,
    "this": lambda reader, _: Expr("this", within=reader.within),
    "super": lambda reader, _: Expr("super", within=reader.within),
}
