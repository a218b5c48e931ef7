"""The names of the functions that Kotlin's operators call."""

import re

BINARY = {"+": "plus", "-": "minus", "*": "times", "/": "div", "%": "rem", "..": "rangeTo", "..<": "rangeUntil"}
UNARY = {"+": "unaryPlus", "-": "unaryMinus", "!": "not", "++": "inc", "--": "dec"}
COMPARISONS = dict.fromkeys(("<", ">", "<=", ">="), "compareTo")
_OTHERS = ("invoke", "get", "set", "contains", "iterator", "next", "hasNext", "getValue", "setValue", "provideDelegate")
_NAME = re.compile(
    "|".join([*(f"{name}(?:Assign)?" for name in BINARY.values()), *UNARY.values(), *COMPARISONS.values(), *_OTHERS])
    + r"|component\d+"
)


def is_operator_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name))
