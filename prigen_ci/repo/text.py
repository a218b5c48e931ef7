"""Bytes, as an editor saved them, become UTF-8 with LF line ends."""

import codecs


def normalized(data: bytes) -> bytes:
    if not data.isascii() or b"\0" in data[:4]:
        data = _decoded(data).encode("utf-8", "replace")
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return _legacy(data)


def _legacy(data: bytes) -> str:
    """Only the structure matters: a two-byte character may end in a backslash, which must not escape a quote."""
    from charset_normalizer import from_bytes

    guess = from_bytes(data, cp_isolation=["cp1252", "gb18030", "cp932", "cp950", "cp949", "cp1251"]).best()
    return str(guess) if guess else data.decode("latin-1")
