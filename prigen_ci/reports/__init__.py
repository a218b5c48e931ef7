"""One file a format. Each has `render(result)`, which gives the whole report as text."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prigen_ci.policy.findings import Result

FORMATS = ("text", "json", "sarif", "github", "markdown", "html")


def render(name: str, result: Result) -> str:
    report: str = import_module(f"prigen_ci.reports.{name}").render(result)
    return report
