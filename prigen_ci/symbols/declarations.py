"""What each declaration of a file says about types, by simple names.

An expression gets its type from a name in its own method, or from a declaration that it names on a class that it has
got at. So these values tell in which methods a class cannot turn up, and those need not be bound.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from prigen_ci.facts.code import TypeName
from prigen_ci.facts.declarations import CONSTRUCTOR, Class, Field, File, Method
from prigen_ci.symbols.names import names_in

Declaration = tuple[str, str, bool, str]
"""A class, its member, whether that is private, and the names that its type is written with or inferred from.

Without a member, the class alone gives those names. What is declared outside any class stands in the class's place.
A nested class goes by its `nested_name`, which only the class round it gives: an app has hundreds called `Factory`.
"""
_LAMBDA = "lambda:"
"""Before the name of an interface, it stands for a lambda that implements it."""


def declarations_of(file: File) -> Iterator[Declaration]:
    for owner in file.classes:
        for holder, member, is_private, names in _of_class(owner):
            if owner is file.facade and holder == owner.name and member:
                holder, member = member, ""
            if names:
                meant = _with_imported_interfaces(with_imports(names, file), file)
                yield holder, member, is_private, " ".join(sorted(meant))


def names_round(method: Method, names: set[str]) -> set[str]:
    """The names of a method's text, with those that its head, its class and its imports bring."""
    head = _type_names(parameter.type for parameter in method.function.parameters)
    return with_imports(names | head | {owner.name for owner in method.owner.outward()}, method.owner.file)


def with_imports(names: set[str], file: File) -> set[str]:
    """An imported name stands for its own, and for the classes that it is a member of."""
    qualified = [*file.wildcards, *(file.imports[name] for name in file.imports.keys() & names)]
    return names.union(*map(_from_first_class, qualified))


def _with_imported_interfaces(names: set[str], file: File) -> set[str]:
    found = set(names)
    for name in names:
        if name.startswith(_LAMBDA) and (meant := file.imports.get(name.removeprefix(_LAMBDA))):
            found |= _lambda_of(meant)
    return found


def _lambda_of(interface: str) -> set[str]:
    *outers, name = _from_first_class(interface)
    return {*outers, _LAMBDA + name}


def _from_first_class(qualified: str) -> list[str]:
    parts = qualified.split(".")
    return [part for part in parts[:-1] if part[:1].isupper()] + parts[-1:]


def _of_class(owner: Class) -> Iterator[tuple[str, str, bool, set[str]]]:
    holder = owner.nested_name
    if owner.outer:
        yield owner.outer.nested_name, owner.name, False, {holder}
        yield owner.outer.nested_name, _LAMBDA + owner.name, False, {_LAMBDA + holder}
    yield holder, "", False, _type_names([*owner.supertypes, owner.alias, *owner.variables.values()])
    yield _LAMBDA + holder, "", False, _type_names([owner.alias]) | _for_lambdas([owner.alias, *owner.supertypes])
    for field in owner.fields.values():
        names = _of_field(field)
        yield holder, field.name, field.private, names
        if field.component and owner.is_data:
            yield holder, "", False, names  # Destructuring reads it without its name.
    for method in owner.bodies:
        if method.callable:
            yield from _of_method(method, owner)


def _of_field(field: Field) -> set[str]:
    is_key = field.type == ("String", ())  # A key of the platform's may go by a constant of the app's.
    if field.initializer and (is_key or not field.type):
        return _inferred_from(field.initializer)
    return _type_names([field.type])


def _of_method(method: Method, owner: Class) -> Iterator[tuple[str, str, bool, set[str]]]:
    """A lambda takes the types of its parameters from the function or the interface that it is given to."""
    function, holder = method.function, owner.nested_name
    parameters = [parameter.type for parameter in function.parameters]
    if method.name == CONSTRUCTOR:
        yield from ((holder, given.name, True, _type_names([given.type])) for given in function.parameters)
        yield holder, "", False, _for_lambdas(parameters)
        return
    names = _type_names([function.returns])
    if not function.returns and owner.file.kotlin:
        names = _inferred_from(method)
    names |= _for_lambdas(parameters)
    yield holder, method.name, function.private, names
    if function.abstract and owner.is_functional:
        yield _LAMBDA + holder, "", False, {holder, *_type_names(parameters)}
        yield holder, "", False, _type_names(parameters)
    if method.may_be_operator:
        extended = function.receiver.type if function.receiver else None
        yield extended.name.rpartition(".")[2] if extended else holder, "", False, names


def _for_lambdas(parameters: Sequence[TypeName | None]) -> set[str]:
    """The names that can give a type to a lambda's parameter."""
    interfaces = {name for written in parameters if written for name in _lambda_of(written.name)}
    return interfaces | _type_names(written for written in parameters if written and written.args)


def _inferred_from(method: Method) -> set[str]:
    return names_round(method, names_in(method.text))


def _type_names(types: Iterable[TypeName | None]) -> set[str]:
    names: set[str] = set()
    pending = list(types)
    for written in pending:
        if written:
            names.update(written.name.split("."))
            pending += written.args
    return names
