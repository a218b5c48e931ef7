"""Where a command runs, and which states of the files it compares."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from prigen_ci.errors import CannotJudge
from prigen_ci.repo.git import Git, NoRepository
from prigen_ci.repo.links import follow_links
from prigen_ci.repo.trees import Tree, staged_trees, tree_at, working_tree


@dataclass(frozen=True)
class Change:
    head: Tree
    bases: Sequence[Tree] | None = None
    """One base, or each parent of a merge. None for a whole-tree check."""
    staged: bool = False

    def __post_init__(self) -> None:
        for tree in (self.head, *(self.bases or ())):
            follow_links(tree)


@dataclass(frozen=True)
class Workspace:
    root: Path
    folder: Path
    git: Git | None

    @classmethod
    def at(cls, folder: Path, needs_git: bool = False) -> Workspace:
        if not folder.is_dir():
            raise CannotJudge(f"{folder} is not a folder: give -C the app's folder")
        folder = folder.resolve()
        try:
            git, root = Git.around(folder)
        except NoRepository:
            if needs_git:
                raise
            return cls(folder, folder, None)
        # Git lists nothing inside a folder that it ignores, which would pass for an app without code.
        ignored = folder != root and not needs_git and git.ignores(folder)
        return cls(folder, folder, None) if ignored else cls(root, git.as_listed(folder), git)

    @property
    def prefix(self) -> str:
        """The folder, relative to the root, with a closing slash unless it is the root."""
        return "" if self.folder == self.root else f"{self.folder.relative_to(self.root).as_posix()}/"

    def whole(self, head: str | None = None) -> Change:
        return Change(
            tree_at(self.git, self.git.commit(head)) if head and self.git else working_tree(self.git, self.root)
        )

    def staged(self) -> Change:
        assert self.git
        head, *bases = staged_trees(self.git)
        return Change(head, bases, staged=True)

    def since(self, base: str, head: str | None) -> Change:
        assert self.git
        start = self.git.commit(base)
        tips = [self.git.commit(head)] if head else self.git.parents_of_next_commit() or [self.git.commit("HEAD")]
        bases = [tree_at(self.git, commit) for commit in self.git.merge_bases(start, *tips)]
        return Change(self.whole(head).head, bases)

    def between(self, bases: Sequence[str], head: str) -> Change:
        """Compares with these very commits, so a shallow clone needs none of the history between. None: the tree."""
        trees = [tree_at(self.git, base) for base in bases] if self.git else []
        return Change(self.whole(head).head, trees or None)
