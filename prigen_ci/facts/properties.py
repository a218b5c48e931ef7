"""How one member is spelled in Kotlin and in Java."""

import re

_ACCESSOR = re.compile(r"(?:get|set)([A-Z]+(?![a-z])|[A-Z])(.*)")
_FLAG = re.compile(r"is[A-Z]")
_JVM_NAME = re.compile(rb'@file:\s*JvmName\(\s*"(\w+)"')


def capitalized(name: str) -> str:
    return name[:1].upper() + name[1:]


def getter_name(name: str) -> str:
    return name if _FLAG.match(name) else f"get{capitalized(name)}"


def setter_name(name: str) -> str:
    return f"set{name[2:] if _FLAG.match(name) else capitalized(name)}"


def property_name(accessor: str) -> str:
    """`getDeviceId` is `deviceId` and `getSSID` is `ssid`. Empty for what is no accessor."""
    match = _ACCESSOR.fullmatch(accessor)
    return match[1].lower() + match[2] if match else ""


def facade_name(stem: str, source: bytes) -> str:
    """The class in which Java finds the top-level members of a Kotlin file."""
    named = _JVM_NAME.search(source) if b"@file:" in source else None
    return named[1].decode() if named else f"{capitalized(stem)}Kt"
