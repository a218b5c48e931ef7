"""The benchmarks, which are scripts and in no package."""

import runpy
from types import SimpleNamespace

from apps import ROOT

changes = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/changes.py")))
fuzz = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/fuzz.py")))
invariants = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/invariants.py")))
