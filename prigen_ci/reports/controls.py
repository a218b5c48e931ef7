"""Replaces the characters that a terminal obeys, and those that make text appear in another order."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import Any

_CONTROLS = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)"  # C0 and C1, apart from tabs and line ends
    r"|[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]"  # the direction of text, and Unicode's own line ends
    r"|[\ud800-\udfff]"  # the bytes of a file name that is not UTF-8
)


def without_controls(text: str) -> str:
    """Tabs and line ends stay, and so do the joiners and spaces that some scripts need."""
    return _CONTROLS.sub("\ufffd", text)


def values_without_controls(value: Any, exact_keys: Container[str] = ()) -> Any:
    """Cleans every string of a value that will be written as JSON, whose escapes would only hide a control."""
    if isinstance(value, dict):
        return {
            key: member if key in exact_keys else values_without_controls(member, exact_keys)
            for key, member in value.items()
        }
    if isinstance(value, list | tuple):
        return [values_without_controls(item, exact_keys) for item in value]
    return without_controls(value) if isinstance(value, str) else value
