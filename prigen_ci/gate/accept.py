"""`accept`: the edits that declare a check's findings."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from prigen_ci.errors import CannotJudge
from prigen_ci.gate.answers import answered
from prigen_ci.gate.manifests import App, read_from_disk
from prigen_ci.gate.places import Place
from prigen_ci.gate.workspace import Workspace
from prigen_ci.policy.editor import with_rows
from prigen_ci.policy.findings import Finding
from prigen_ci.policy.manifest import Row
from prigen_ci.policy.reader import read_manifest
from prigen_ci.policy.writer import rows_for
from prigen_ci.repo.trees import Tree


class Edit(NamedTuple):
    path: str
    file: Path
    before: bytes
    after: bytes
    rows: list[Row]


def chosen(findings: Sequence[Finding], words: Sequence[str], workspace: Workspace) -> list[Finding]:
    """Each word must choose something, so that a slip of the hand declares neither nothing nor too little."""
    picked: list[Finding] = []
    for word in words:
        place = Place.parse(word, workspace)
        found = [
            each
            for each in findings
            if word.casefold() in (each.behavior.data, each.behavior.recipient.casefold())
            or any(map(place.is_in, (each.primary, each.claim.at)))
        ]
        if not found:
            known = ", ".join(sorted({each.behavior.data for each in findings})) or "there are none"
            raise CannotJudge(
                f"no finding matches {word!r}: name a finding's FILE:LINE, recipient or data type ({known})"
            )
        picked += found
    return picked


def edits(
    findings: Sequence[Finding], reason: str, apps: Sequence[App], workspace: Workspace, tree: Tree
) -> Iterator[Edit]:
    """The file on disk is edited. It may already say more than the staged or committed one that was judged."""
    for app in apps:
        path = app.manifest.path
        if claims := [finding.claim for finding in findings if finding.manifest == path]:
            file = (workspace.root / path).resolve()
            before = read_from_disk(file)
            on_disk = read_manifest(path, before)
            lost = {finding.behavior.data for finding in findings if finding.may_leave}
            rows = rows_for((claim.behavior for claim in claims if not on_disk.covers(claim.behavior)), lost)
            rows = [replace(row, reason=reason) for row in answered(rows, claims, tree, app.scope)]
            yield Edit(path, file, before, with_rows(path, before, rows) if rows else before, rows)


def replace_file(file: Path, data: bytes) -> None:
    """Whoever reads the file, and whenever the run is cut short, it is whole: the old one or the new."""
    try:
        handle, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.")
        try:
            with os.fdopen(handle, "wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            shutil.copymode(file, name)
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise CannotJudge(f"cannot write {file} ({error.strerror}): make it and its folder writable") from error
