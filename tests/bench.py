"""The benchmarks, which are scripts and in no package."""

import runpy
from types import SimpleNamespace

from apps import ROOT

changes = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/changes.py")))
edits = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/edits.py")))
fuzz = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/fuzz.py")))
