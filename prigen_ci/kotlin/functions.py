"""Functions inside a body: lambdas, local functions and the methods of an `object :` expression."""

from __future__ import annotations

from dataclasses import replace

from tree_sitter import Node

from prigen_ci.facts.code import Expr, Function, TypeName, Variable
from prigen_ci.kotlin.reader import Reader, assignment, local, null
from prigen_ci.kotlin.signatures import Head, delegates, function_head, supertypes
from prigen_ci.kotlin.syntax import child, children, first_line, last_line

INSTANCE_INITIALIZER = "<block>"


def enter(reader: Reader, head: Head) -> None:
    """Brings a function's parameters into scope. A default value is one more value of its parameter."""
    function = head.function
    reader.scope = replace(reader.scope, exits={})
    for parameter in function.parameters:
        reader.declare(parameter)
    for parameter in function.parameters[: function.contexts]:
        if parameter.name:
            reader.offer(Expr("local", variable=parameter))
        else:
            reader.receive(parameter.type.name if parameter.type else "", Expr("local", variable=parameter))
    if function.receiver:
        reader.receive(function.name, Expr("local", variable=function.receiver))
    for parameter, node in head.defaults.items():
        if node.type not in ("number_literal", "float_literal") and reader.syntax.text(node) not in _PLAIN_DEFAULTS:
            _default(reader, parameter, node)


_PLAIN_DEFAULTS = ("null", "true", "false", '""', "{}", "{ }")


def _default(reader: Reader, parameter: Variable, node: Node) -> None:
    reader.statement("do", node, lambda: [assignment(local(parameter, node), reader.expr(node), "?=")])


def function_body(reader: Reader, head: Head, node: Node) -> None:
    outer, reader.function = reader.function, head.function if head.function.name else reader.function
    with reader.inner() as statements:
        enter(reader, head)
        body = child(node, "function_body", "block")
        for part in children(body) if body and body.type == "function_body" else [body] if body else []:
            reader.emit(part, "do" if part.type == "block" else "return")
    head.function._body, reader.function = statements, outer


def lambda_parts(node: Node) -> tuple[list[Node], list[Node]]:
    """A lambda's parameters and its statements."""
    parts = children(node)
    return (children(parts[0]), parts[1:]) if parts and parts[0].type == "lambda_parameters" else ([], parts)


def lambda_value(reader: Reader, node: Node, label: str = "") -> Expr:
    """Whether a lambda has an `it` or a receiver depends on who takes it, so it is given both for now."""
    function = Function("", first_line(node), receiver=Variable("this", None))
    declared, statements = lambda_parts(node)
    if last_line(node) > function.line:
        reader.first_block_line = reader.first_block_line or function.line
    with reader.inner() as function._body:
        reader.scope = replace(reader.scope, exits={})
        reader.receive(label, Expr("local", variable=function.receiver))
        function.parameters = [_parameter(reader, each) for each in declared] or _it(reader)
        reader.sequence(statements, "return")
    if not declared and function.parameters[0] not in reader.used:
        function.parameters = []
    elif not declared:
        reader.used.update(each.variable for each in function.parameters[0].values)
    for parameter in function.parameters:
        parameter.parameter_of = function
    return Expr("lambda", line=function.line, functions=(function,))


def _parameter(reader: Reader, node: Node) -> Variable:
    if node.type == "variable_declaration":
        return reader.declare(reader.variable(node))
    whole = Variable("", reader.syntax.destructured_type(node))
    reader.statement("do", node, lambda: reader.destructure(node, local(whole, node)))
    return whole


def _it(reader: Reader) -> list[Variable]:
    """Its value, until it is bound, is the `it` that it hides."""
    hidden = reader.scope.names.get("it")
    return [reader.declare(Variable("it", None, [hidden] if hidden else []))]


def anonymous_function(reader: Reader, node: Node) -> Expr:
    head = function_head(reader.syntax, node)
    reader.first_block_line = reader.first_block_line or first_line(node)
    function_body(reader, head, node)
    return Expr("lambda", line=first_line(node), functions=(head.function,))


def local_function(reader: Reader, node: Node) -> None:
    head = function_head(reader.syntax, node)
    _announce(reader, [head.function])
    function_body(reader, head, node)
    made = Expr("lambda", line=first_line(node), functions=(head.function,))
    reader.statement("do", node, lambda: [made], node.child_by_field_name("name"))


def _announce(reader: Reader, functions: list[Function]) -> None:
    known = dict(reader.scope.functions)
    for function in functions:
        known[function.name] = [function, *known.get(function.name, ())]
    reader.scope = replace(reader.scope, functions=known)


def object_value(reader: Reader, node: Node) -> Expr:
    """An anonymous object or a local class: its properties are variables, and its methods see those round it."""
    written, given = (supertypes(reader.syntax, node) or [(TypeName("Object"), None)])[0]
    for _, delegate in delegates(reader.syntax, node):
        reader.emit(delegate)
    made = Expr("new", args=arguments(reader, given), line=first_line(node), type=written)
    object_body(reader, child(node, "class_body"), made)
    return made


def object_body(reader: Reader, body: Node | None, made: Expr) -> None:
    reader.first_block_line = reader.first_block_line or (first_line(body) if body else 0)
    members = children(body)
    methods = [(function_head(reader.syntax, each), each) for each in members if each.type == "function_declaration"]
    with reader.inner() as setup:
        reader.receive("", Expr("this", within=(made.type,) if made.type else ()))
        _announce(reader, [head.function for head, _ in methods])
        for member in members:
            if member.type in ("property_declaration", "anonymous_initializer"):
                reader.emit(child(member, "block") or member)
        for head, member in methods:
            function_body(reader, head, member)
    initializer = [Function(INSTANCE_INITIALIZER, made.line, _body=setup)] if setup else []
    made.functions = initializer + [head.function for head, _ in methods]
    for function in made.functions:
        function.host = made


def arguments(reader: Reader, node: Node | None, label: str = "") -> list[Expr]:
    return [_argument(reader, each, label) for each in children(node)]


def _argument(reader: Reader, node: Node, label: str) -> Expr:
    parts = children(node)
    if not parts:
        return null()
    value = lambda_value(reader, parts[-1], label) if parts[-1].type == "lambda_literal" else reader.expr(parts[-1])
    return Expr("named", reader.syntax.name(parts[0]), value) if len(parts) > 1 else value
