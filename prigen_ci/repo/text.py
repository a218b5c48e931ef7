"""Bytes, as an editor saved them, become text."""

import codecs
import math
from typing import Any

from charset_normalizer import CharsetMatch, from_bytes

_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "latin_1", "cp1251", "gb18030", "cp932", "cp950", "cp949"),
]
_FOR_CODE: dict[str, Any] = {"steps": 1, "chunk_size": 16, "language_threshold": math.inf}
"""The library rates readings as prose, which misleads it in code. So it rates only the first characters, and then
prefers a two-byte encoding that fits the whole file. Read byte by byte, such a character can end in a backslash."""
_END_OF_FILE = "\x1a"
"""Old DOS editors write it, and Java allows it."""


def decoded(data: bytes, prose: bool = False) -> str:
    """Valid UTF-8 is read as UTF-8. The rest is a guess, and the parsers report code that a wrong guess breaks."""
    readings = from_bytes(
        data.removeprefix(codecs.BOM_UTF8),
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
        **({} if prose else _FOR_CODE),
    )
    return str(max(readings, key=_is_utf8))


def _is_utf8(reading: CharsetMatch) -> bool:
    """UTF-16 is often valid UTF-8 too, with a zero byte beside its first letter."""
    return "utf_8" in reading.could_be_from_charset and "\0" not in str(reading)[:2]


def normalized(data: bytes, prose: bool = False) -> bytes:
    """The text of a file as UTF-8 with LF line ends."""
    return decoded(data, prose).removesuffix(_END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n").encode()
