"""Bytes, as an editor saved them, become UTF-8 with LF line ends."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}
_WESTERN = "cp1252"
_OTHERS = ["gb18030", "cp932", "cp950", "cp949", "cp1251"]
_END_OF_FILE = b"\x1a"
"""Old DOS editors write it, and Java allows it."""


def normalized(data: bytes) -> bytes:
    if not data.isascii() or b"\0" in data[:4]:
        data = _decoded(data).encode("utf-8", "replace")
    data = data.removesuffix(_END_OF_FILE)
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def _decoded(data: bytes) -> str:
    for encoding, marks in _MARKS.items():
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # A two-byte character may end in a backslash, so a wrong reading can leave a string open and lose a method.
        return min(_readings(data), key=_open_strings)


def _readings(data: bytes) -> Iterator[str]:
    """Likeliest first. Accents that stand alone are Western, and too few for a guess to go by."""
    encodings = [_WESTERN, *_OTHERS]
    if re.search(rb"[\x80-\xff]{3}", data):
        from charset_normalizer import from_bytes

        encodings = [*(guess.encoding for guess in from_bytes(data, cp_isolation=encodings)), *_OTHERS, _WESTERN]
    for encoding in dict.fromkeys([*encodings, "latin-1"]):
        with suppress(UnicodeDecodeError):
            yield data.decode(encoding)


def _open_strings(text: str) -> int:
    return sum(re.sub(r"\\.", "", line).count('"') % 2 for line in re.split("[\r\n]", text) if not line.isascii())
