"""A digest of the code and data that a cached result depends on."""

import hashlib
import os
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent


@cache
def analysis_version() -> str:
    """Changes with every edit of the package or its catalog, released or not."""
    digest = hashlib.sha256()
    for folder, inner, names in os.walk(_PACKAGE):
        inner[:] = sorted(set(inner) - {"__pycache__", "models"})
        for name in sorted(names):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 - pathlib would double the time
                digest.update(file.read())
    return digest.hexdigest()
