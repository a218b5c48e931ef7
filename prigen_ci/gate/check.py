"""`check`: judges a whole tree, or what a change adds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from prigen_ci.gate.analyzer import Analyzer, Settings
from prigen_ci.gate.changed_lines import ChangedLines
from prigen_ci.gate.coverage import UNGOVERNED, require_readable_code, require_within_limits
from prigen_ci.gate.manifests import App, apps_at_base, apps_of, governing
from prigen_ci.gate.workspace import Change, Workspace
from prigen_ci.policy.findings import Finding, Result, merged
from prigen_ci.policy.manifest import Manifest
from prigen_ci.policy.verdict import judge_change, judge_edit, judge_hidden, judge_tree
from prigen_ci.repo.scope import NotAnalyzed, Scope, is_code


def check(workspace: Workspace, change: Change, settings: Settings, manifest: Path | None = None) -> Result:
    apps = apps_of(workspace, change, manifest)
    earlier = apps_at_base(workspace, change.bases[0], apps, named=bool(manifest)) if change.bases else []
    result = _Check(workspace, change, Analyzer(settings), apps, earlier).run()
    require_within_limits(result.not_analyzed)
    return result


class _Check:
    def __init__(
        self, workspace: Workspace, change: Change, analyzer: Analyzer, apps: Sequence[App], earlier: Sequence[App]
    ) -> None:
        self._prefix = workspace.prefix
        self._head = change.head
        self._bases = change.bases or ()
        self._analyzer = analyzer
        self._apps = apps
        self._earlier = earlier
        self._changed = self._changed_paths()
        self._findings: list[Finding] = []
        self._result = Result(whole_tree=change.bases is None)

    def _changed_paths(self) -> set[str]:
        """What differs from every base. What a merge only brings along was judged where it was made."""
        if not self._bases:
            return set(self._head.entries)
        return set.intersection(*[self._head.changed_since(base) for base in self._bases])

    def run(self) -> Result:
        for app in self._apps:
            self._judge(app)
        for app in self._abandoned():
            self._judge_manifest(app, None)
        result = self._result
        result.findings = merged(self._findings)
        if self._bases and result.findings:
            result.findings = list(map(ChangedLines(self._head, self._bases[0]).pointed, result.findings))
        result.not_analyzed = sorted({*result.not_analyzed, *self._ungoverned()})
        result.category = "/".join(filter(None, ["prigen-ci", self._prefix.rstrip("/")]))
        return result

    def _judge(self, app: App) -> None:
        selection = app.scope.select(self._head)
        require_readable_code(selection, app.scope.folder)
        result, manifest = self._result, app.manifest
        result.files += len(self._changed.intersection(selection.readable))
        result.excluded += len(self._changed.intersection(selection.excluded))
        result.not_analyzed += [each for each in selection.unreadable if each.path in self._changed]
        if not self._bases:
            analysis = self._analyzer.scan(self._head, app.scope, manifest.additions)
            self._findings += judge_tree(analysis.segments, manifest)
            result.manifests.append((manifest, manifest))
        else:
            analysis = self._analyzer.compare(self._head, self._bases, self._changed, app.scope, manifest.additions)
            self._findings += judge_change(analysis.segments, analysis.base_segments, manifest)
            earlier = governing(self._earlier, app.scope.folder)
            result.manifests.append((earlier.manifest if earlier else None, manifest))
            self._judge_manifest(app, earlier)
        result.segments += analysis.segments
        result.not_analyzed += analysis.not_analyzed

    def _judge_manifest(self, app: App, earlier: App | None) -> None:
        """An edited or moved manifest must still cover all that base's did."""
        before = [each for each in self._earlier if each is earlier or each.scope.folder.startswith(app.scope.folder)]
        if app in before or not before:
            return
        if earlier and earlier.scope == app.scope and _only_adds(earlier.manifest, app.manifest):
            return
        segments = self._analyzer.scan(self._head, app.scope, app.manifest.additions).segments
        self._findings += judge_edit(segments, app.manifest, self._manifest_at_base)
        if earlier and (earlier.manifest.exclude, earlier.manifest.additions) != (
            app.manifest.exclude,
            app.manifest.additions,
        ):
            scope = replace(
                app.scope, exclude=earlier.manifest.exclude if earlier.scope.folder == app.scope.folder else ()
            )
            unhidden = self._analyzer.scan(self._head, scope, earlier.manifest.additions).segments
            self._findings += judge_hidden(unhidden, segments, app.manifest)

    def _manifest_at_base(self, path: str) -> Manifest | None:
        app = governing(self._earlier, path)
        return app.manifest if app else None

    def _abandoned(self) -> list[App]:
        """Code whose manifest is gone, under one that declares nothing."""
        folders = [app.scope.folder for app in self._apps]
        return [
            App(
                replace(manifest, rows=()),
                replace(scope, others=(*scope.others, *(f for f in folders if f.startswith(scope.folder)))),
            )
            for manifest, scope in self._earlier
            if not governing(self._apps, scope.folder)
        ]

    def _ungoverned(self) -> list[NotAnalyzed]:
        here = Scope(self._prefix)
        code = [path for path in self._changed if path in self._head.entries and is_code(path) and here.governs(path)]
        return [
            NotAnalyzed(path, UNGOVERNED)
            for path in code
            if not here.leaves_out(path) and not governing(self._apps, path)
        ]


def _only_adds(before: Manifest, after: Manifest) -> bool:
    return (before.exclude, before.additions) == (after.exclude, after.additions) and set(before.rows) <= set(
        after.rows
    )
