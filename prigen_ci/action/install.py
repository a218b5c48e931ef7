"""Builds the Action's own Python environment. Nothing is installed yet, so this file imports nothing of ours."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]


class Environment:
    """Only wheels are cached, and each is checked against its pinned hash: a cache cannot bring code along."""

    def __init__(self, device: str, temporary: Path) -> None:
        self.requirements = _ROOT / "requirements" / f"action-{'cuda' if device == 'cuda' else 'cpu'}.txt"
        pins = hashlib.sha256(self.requirements.read_bytes()).hexdigest()[:16]
        self.key = f"prigen-ci-{sysconfig.get_platform()}-{sys.implementation.cache_tag}-{pins}"
        self.wheels = temporary / self.key / "wheels"
        self._folder = temporary / self.key / "environment"
        places = sysconfig.get_paths("venv", vars={"base": self._folder, "platbase": self._folder})
        self.python = Path(places["scripts"], "python.exe" if os.name == "nt" else "python")
        self._link = Path(places["purelib"], "prigen_ci.pth")

    def is_installed(self) -> bool:
        """A job may use the Action once for each of its apps."""
        return self._link.is_file() and self._link.read_text() == f"{_ROOT}\n"

    def install(self) -> bool:
        venv.create(self._folder, clear=True, symlinks=os.name != "nt")
        if not ((self.wheels.is_dir() and self._install_wheels()) or (self._download() and self._install_wheels())):
            return False
        self._link.write_text(f"{_ROOT}\n")
        return True

    def _download(self) -> bool:
        shutil.rmtree(self.wheels, ignore_errors=True)
        return self._pip("download", "--dest", self.wheels)

    def _install_wheels(self) -> bool:
        return self._pip("install", "--no-index", "--no-compile", "--find-links", self.wheels)

    def _pip(self, *args: str | Path) -> bool:
        pip = (sys.executable, "-I", "-m", "pip", "--python", str(self.python), "--disable-pip-version-check")
        pinned = ("--quiet", "--require-hashes", "--no-deps", "--only-binary=:all:", "-r", str(self.requirements))
        return subprocess.run([*pip, *map(str, args), *pinned], cwd=self._folder, check=False).returncode == 0


def main(step: str) -> int:
    environment = Environment(os.environ.get("INPUT_DEVICE", "").strip().lower(), Path(os.environ["RUNNER_TEMP"]))
    if step == "plan":
        with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="utf-8") as outputs:
            outputs.write(f"key={environment.key}\nwheels={environment.wheels}\npython={environment.python}\n")
            outputs.write(f"installed={str(environment.is_installed()).lower()}\n")
    elif not environment.install():
        print(
            "::error title=prigen-ci::The dependencies could not be installed: see pip's message above,"
            " and the platforms in docs/action.md."
        )
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
