"""Kotlin text becomes facts. No tree-sitter node leaves this package.

What only types can settle (whether `a.b` calls a getter, whose `f()` is meant) is left open here, in the
kinds of expression that facts/code.py calls unbound. prigen_ci.program.binding settles it.
"""
