"""Calls. A scope function and its kin leave no call behind: their lambda's statements stand in place."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from tree_sitter import Node

from prigen_ci.facts.code import Expr, Variable
from prigen_ci.kotlin import functions
from prigen_ci.kotlin.reader import Goal, Reader, again, assignment, local, null_test
from prigen_ci.kotlin.syntax import child, children, first_line
from prigen_ci.kotlin.types import type_named

_GIVE_IT = ("let", "also", "use", "forEach")
_GIVE_THIS = ("run", "apply", "runCatching")
_RETURN_SUBJECT = ("also", "apply")
_RUN_AT_ONCE = {
    *("run", "runCatching", "synchronized", "lazy", "remember", "rememberSaveable", "derivedStateOf"),
    *("withContext", "runBlocking", "coroutineScope", "supervisorScope", "withTimeout", "withTimeoutOrNull"),
}


class Call(NamedTuple):
    """The parts of a call. The grammar makes two calls of one that has both parentheses and a lambda."""

    callee: Node
    name: Node | None
    receiver: Node | None
    arguments: Node | None
    trailing: Node | None
    label: Node | None


def call_parts(node: Node) -> Call:
    callee, annotated = children(node)[0], child(node, "annotated_lambda")
    given = child(node, "value_arguments")
    if not given and callee.type == "call_expression" and not child(callee, "annotated_lambda"):
        callee, given = children(callee)[0], child(callee, "value_arguments")
    parts = children(callee) if callee.type == "navigation_expression" else [None, callee]
    name = parts[-1] if parts[-1] and parts[-1].type == "identifier" else None
    return Call(callee, name, parts[0], given, child(annotated, "lambda_literal"), child(annotated, "label"))


def call_value(reader: Reader, call: Call) -> Expr:
    syntax = reader.syntax
    name = syntax.name(call.name) or "invoke"
    made = Expr("call", name, line=first_line(call.name or call.callee))
    if call.name and not call.receiver:
        made.target = reader.implicit()
        made.target.target = reader.scope.names.get(name)
    else:
        made.target = receiver_value(reader, call.receiver if call.name else call.callee)
    made.args = functions.arguments(reader, call.arguments, name)
    if call.trailing:
        value = functions.lambda_value(reader, call.trailing, _label(reader, call))
        made.args.append(Expr("named", "", value))
    if call.name and (written := syntax.type_arguments(call.name)):
        made.type = type_named(f"Any{written}")
    _to_local_function(reader, made)
    return made


def _to_local_function(reader: Reader, made: Expr) -> None:
    assert made.target
    bare = made.target.kind in ("implicit", "this")
    for function in reader.scope.functions.get(made.name, ()):
        missing = len(function.parameters) - len(made.args) - bool(function.receiver) - function.contexts
        if (bare or function.receiver) and 0 <= missing <= function.optional:
            made.functions = (function,)
            return


def receiver_value(reader: Reader, node: Node | None) -> Expr:
    value = reader.expr(node)
    is_name = node and (node.type == "identifier" or (node.type == "this_expression" and value.variable))
    shown = reader.scope.narrowed.get(reader.syntax.name(node)) if is_name else None
    return Expr("cast", target=value, type=shown) if shown else value


def _label(reader: Reader, call: Call) -> str:
    return reader.syntax.text(call.label).rstrip("@") or reader.syntax.name(call.name)


def runs_in_place(reader: Reader, call: Call) -> bool:
    if not call.trailing:
        return False
    name, declared = reader.syntax.name(call.name), functions.lambda_parts(call.trailing)[0]
    if name in _GIVE_IT or name in _GIVE_THIS:
        return not children(call.arguments) and len(declared) <= (name in _GIVE_IT)
    if call.receiver:
        return name == "withLock"
    if name == "context":
        return not declared and bool(children(call.arguments))
    return not declared and (name in _RUN_AT_ONCE or (name == "with" and len(children(call.arguments)) == 1))


def only_value(reader: Reader, call: Call) -> Node | None:
    """The `x` of `lazy { x }`."""
    statements = children(call.trailing)
    at_once = not call.receiver and reader.syntax.name(call.name) in _RUN_AT_ONCE
    return statements[0] if at_once and len(statements) == 1 else None


def in_place(reader: Reader, call: Call, goal: Goal) -> Expr | None:
    """Emits the lambda's statements. Gives the subject where that, and not the lambda's result, is the value."""
    name = reader.syntax.name(call.name)
    if name == "forEach":
        _each(reader, call)
        return None
    subject = _subject(reader, call, name)
    offered = [_held_argument(reader, node) for node in children(call.arguments)] if name == "context" else []
    with reader.inner() as statements:
        for value in offered:
            reader.offer(value)
        if subject and name in _GIVE_IT:
            _name_parameter(reader, call, subject)
        elif subject:
            reader.receive(_label(reader, call), subject)
        _statements(reader, call, "do" if name in _RETURN_SUBJECT else goal)
    if subject and call.name and child(call.callee, "?."):
        test = null_test("!=", subject, call.name)
        reader.statement("if", call.name, lambda: [test]).blocks = [statements, []]
    else:
        reader.out += statements
    return again(subject, call.name or call.callee) if subject and name in _RETURN_SUBJECT else None


def _held_argument(reader: Reader, argument: Node) -> Expr:
    return reader.held(argument, lambda: receiver_value(reader, children(argument)[-1]))


def _subject(reader: Reader, call: Call, name: str) -> Expr | None:
    node = children(children(call.arguments)[0])[-1] if name == "with" else call.receiver
    if node and name != "withLock":
        return reader.held(node, lambda: receiver_value(reader, node))
    return None if name in _RUN_AT_ONCE or name == "context" or node else Expr("this", target=reader.implicit())


def _name_parameter(reader: Reader, call: Call, subject: Expr) -> None:
    assert call.trailing
    declared = functions.lambda_parts(call.trailing)[0]
    if declared and declared[0].type == "multi_variable_declaration":
        reader.statement("do", declared[0], lambda: reader.destructure(declared[0], subject))
    else:
        reader.name(reader.variable(declared[0]).name if declared else "it", subject)


def _statements(reader: Reader, call: Call, goal: Goal) -> None:
    assert call.trailing
    reader.scope = replace(reader.scope, exits={**reader.scope.exits, _label(reader, call): goal})
    reader.sequence(functions.lambda_parts(call.trailing)[1], goal)


def _each(reader: Reader, call: Call) -> None:
    element, head = Variable("it", None), call.callee

    def take() -> list[Expr]:
        whole = reader.expr(call.receiver) if call.receiver else Expr("this", target=reader.implicit())
        return [assignment(local(element, head), Expr("element", target=whole, line=first_line(head)))]

    loop = reader.statement("loop", head, take)
    with reader.inner() as statements:
        _name_parameter(reader, call, local(element, head))
        _statements(reader, call, "do")
    loop.blocks = [statements]
