"""A digest of the code and data that a cached result depends on."""

import hashlib
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parent
_LIBRARIES = ("tree_sitter", "tree_sitter_java", "tree_sitter_kotlin", "onnxruntime", "charset_normalizer")


@cache
def analysis_version() -> str:
    """Changes with every edit of the package or its catalog, and with the libraries that read and score."""
    digest = hashlib.sha256(repr(list(map(_installation, _LIBRARIES))).encode())
    for folder, inner, names in os.walk(_PACKAGE):
        inner[:] = sorted(set(inner) - {"__pycache__", "models"})
        for name in sorted(names):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 - pathlib would double the time
                digest.update(file.read())
    return digest.hexdigest()


def _installation(library: str) -> object:
    """Where and when it was installed. Importing it or its metadata for the version would slow every warm check."""
    spec = find_spec(library)
    return (spec.origin, Path(spec.origin).stat().st_mtime_ns) if spec and spec.origin else None
