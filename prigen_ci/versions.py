"""A digest of the code and data that a cached result depends on."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent


@cache
def analysis_version() -> str:
    """Changes with every edit of the package or its catalog, released or not."""
    digest = hashlib.sha256()
    for file in sorted(_PACKAGE.glob("*/*.*")):
        digest.update(file.read_bytes())
    return digest.hexdigest()
