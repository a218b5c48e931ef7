"""What a class's type variable stands for, as in a presenter's `V view`."""

from __future__ import annotations

from prigen_ci.facts.declarations import Class
from prigen_ci.program.classes import Classes, Type


def substituted(classes: Classes, found: Type, owner: Class, receiver: Type) -> Type:
    """The type of a member of `owner`, seen through a receiver: the argument given for it, else its bound."""
    if found.args and owner.variables:
        return found._replace(args=tuple(substituted(classes, arg, owner, receiver) for arg in found.args))
    if found.name not in owner.variables:
        return found
    position = list(owner.variables).index(found.name)
    bases = [base for user in receiver.classes for each in classes.lineage(user) for base in classes.supertypes(each)]
    for base in (receiver, *bases):
        if owner in base.classes and position < len(base.args) and len(base.args[position].name) > 1:
            return base.args[position]
    bound = owner.variables[found.name]
    return classes.resolve(bound, owner) if bound else found
