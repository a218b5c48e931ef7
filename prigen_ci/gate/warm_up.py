"""What every worker of a check without a cache would do for itself. It is done once, while the index is made."""

from importlib import import_module
from itertools import accumulate

from prigen_ci.catalog import files
from prigen_ci.gate.version import Version

_LARGEST = 2**20
"""So many bytes of the largest Java files are outlined, since most searches lead to them."""


def warm_up(version: Version, untouched: tuple[str, ...]) -> None:
    for module in ("segments.digests", "model.labeller"):
        import_module(f"prigen_ci.{module}")
    if any(file.kotlin for file in version.files):
        import_module("prigen_ci.kotlin.outline")
    files.sink_rules()
    files.recipients()
    _ = version.files.by_package
    java = [file for file in version.files if file.is_read and not file.kotlin and not file.path.startswith(untouched)]
    java.sort(key=lambda each: -len(each.text))
    for file, total in zip(java, accumulate(len(each.text) for each in java), strict=True):
        if total <= _LARGEST:
            _ = file.facts
