"""Turns trees into labelled segments: all of one tree, or those that differ between trees."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from prigen_ci.android.applications import applications
from prigen_ci.catalog.catalog import Catalog
from prigen_ci.catalog.entries import Additions
from prigen_ci.gate.coverage import partly_read, require_read_change
from prigen_ci.gradle.files import may_configure
from prigen_ci.model.labelled import Labelled
from prigen_ci.repo.scope import READABLE, NotAnalyzed, Scope
from prigen_ci.repo.trees import Tree

if TYPE_CHECKING:
    from prigen_ci.gate.cache import Cache
    from prigen_ci.gate.model_process import ModelProcess
    from prigen_ci.gate.survey import Survey

T = TypeVar("T")
_WORTH_CUDA = 500
"""`auto` does not spend the time to start CUDA for fewer files in a scan or a change."""


class Settings(NamedTuple):
    model: Path | None = None
    device: str = "auto"
    cache: bool = True
    say: Callable[[str], None] = lambda _: None
    started: ModelProcess | None = None
    """A process for the model that was given a head start."""


class Analysis(NamedTuple):
    segments: Sequence[Labelled] = ()
    base_segments: Sequence[Labelled] = ()
    not_analyzed: Sequence[NotAnalyzed] = ()


class Analyzer:
    """Use it in a `with`, which ends the model's process."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._model: ModelProcess | None = None
        self._is_named = False

    def __enter__(self) -> Analyzer:
        if self._settings.model or self._settings.device == "cuda":
            try:
                self._name_device()  # What was asked for by name must work, even when nothing needs it.
            except BaseException:
                self.__exit__()
                raise
        return self

    def __exit__(self, *_: object) -> None:
        if self._model:
            self._model.stop()

    def _start_model(self, files: int) -> ModelProcess:
        from prigen_ci.gate.model_process import ModelProcess

        if self._model is None:
            device = "cpu" if self._settings.device == "auto" and files < _WORTH_CUDA else self._settings.device
            self._model = self._settings.started or ModelProcess()
            self._model.load(self._settings.model, device)
        return self._model

    def _name_device(self) -> None:
        if not self._is_named:
            self._settings.say(f"model device: {self._start_model(0).traits.device}")
            self._is_named = True

    def _cache(self, tree: Tree) -> Cache:
        from prigen_ci.gate.cache import Cache

        return Cache.of(tree.git.folder) if tree.git and self._settings.cache else Cache(None)

    def _survey(self, head: Tree, bases: Sequence[Tree], scope: Scope, additions: Additions, cache: Cache) -> Survey:
        from prigen_ci.gate.signs import with_signs
        from prigen_ci.gate.survey import Survey

        return Survey(head, bases, scope, with_signs(additions, head, scope, cache), cache, self._with_numpy)

    def _with_numpy(self, job: Callable[[], T], meanwhile: Callable[[], None]) -> T:
        return self._model.run(job, meanwhile) if self._model else job()

    def scan(self, tree: Tree, scope: Scope, additions: Additions) -> Analysis:
        model = self._start_model(len(scope.select(tree).readable))
        from prigen_ci.gate.shares import Shares, hop_files, united
        from prigen_ci.gate.signs import told_once
        from prigen_ci.gate.workers import spread

        cache = self._cache(tree)
        survey = self._survey(tree, (), scope, additions, cache)
        shares = spread(Shares(survey, model).scan, survey.sizes(survey.head.paths), survey.remember_words)
        self._name_device()
        survey.remember_needs({path: needs for share in shares for path, needs in share.needs.items()})
        problems = {*survey.head.skipped, *partly_read(united(share.problems for share in shares))}
        segments = [each for share in shares for each in share.segments]
        cache.put(("hops", scope), hop_files(segments))
        return Analysis(told_once(segments), (), sorted(problems))

    def compare(
        self, head: Tree, bases: Sequence[Tree], changed: set[str], scope: Scope, additions: Additions
    ) -> Analysis:
        """The segments of head that no base has, and those of the bases that head lacks."""
        differing = set[str]().union(*[head.changed_since(base) for base in bases])
        trees = (head, *bases)
        code = [p for p in differing | changed if p.endswith(READABLE) and any(scope.view(t).ships(p) for t in trees)]
        if not code and not (any(map(may_configure, differing)) and len({applications(t, scope) for t in trees}) > 1):
            return Analysis()
        cache = self._cache(head)
        known = cache.get(("hops", scope))
        if known is None or not known.isdisjoint(code):
            self._start_model(len(code))  # It will likely be needed, and can load meanwhile.
        from prigen_ci.gate.shares import Shares, difference, hop_files, problems, united
        from prigen_ci.gate.signs import told_once
        from prigen_ci.gate.workers import spread

        survey = self._survey(head, bases, scope, additions, cache)
        shares = []
        if paths := survey.reached_paths():
            job = Shares(survey, self._start_model(len(code))).compare
            shares = spread(job, survey.sizes(paths), survey.remember_words)
            survey.remember_needs({path: needs for share in shares for path, needs in share.needs.items()})
        else:
            survey.remember_words()
        segments, before = difference(shares)
        if segments or before:
            self._name_device()
        hops = hop_files(segments)
        if known is None or not hops <= known:
            cache.put(("hops", scope), hops.union(known or ()))
        not_analyzed = [each for each in survey.head.skipped if each.path in changed]
        unreadable = united([problems(survey.head, changed), *(share.problems for share in shares)])
        require_read_change(
            head, bases, {path: unreadable[path] for path in changed & set(unreadable)}, Catalog(additions)
        )
        not_analyzed += [each for each in partly_read(unreadable) if each.path in hops or each.path in changed]
        return Analysis(told_once(segments), told_once(before), not_analyzed)
