"""Digests of the code and data that a cached result depends on."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ANALYSIS = ("catalog", "facts", "java", "program", "flow", "segments", "model")


@cache
def analysis_version() -> str:
    """Changes with every edit of the analysis or its catalog, released or not."""
    digest = hashlib.sha256()
    for file in sorted(file for folder in _ANALYSIS for file in (_PACKAGE / folder).glob("*.*")):
        digest.update(file.read_bytes())
    return digest.hexdigest()
