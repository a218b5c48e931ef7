"""A caption generator that says which feature the data serves, and its comparison with the template.

It picks the clause, such as "to record your route", on which the most similar labelled segments agree.
"""

from __future__ import annotations

import argparse
import random
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from prigen_ci.limits import RECURSION
from prigen_ci.segments.repositories import read_pointers
from prigen_ci.training.dataset import Example, folds, load_examples

_CLAUSE = re.compile(r" (to (?!(?:our|your|the|a|an|another|it|its|them|their)\b)[a-z]+ [^A-Z,;]*)\.$")
_FILLER = frozenset("to the a an your you it its of for and in on with that is are app app's our".split())  # noqa: SIM905
_NAMES = ("method:", "class:", "name:", "op:", "w:", "key:", "into:", "body:")
_NEIGHBORS = 20
_TEMPLATE = "to provide the app's features"


def clause_of(caption: str) -> str:
    match = _CLAUSE.search(caption)
    return match[1] if match else ""


def overlap(one: str, other: str) -> float:
    """The F1 of two clauses' content words."""
    ours, theirs = set(one.split()) - _FILLER, set(other.split()) - _FILLER
    return 2 * len(ours & theirs) / max(len(ours) + len(theirs), 1)


def _words(example: Example) -> list[str]:
    return list({token for rows in example.hops for row in rows for token in row if token.startswith(_NAMES)})


class Generator:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._examples = [each for each in examples if "functionality" in each.labels and clause_of(each.caption)]
        self._vectorizer = TfidfVectorizer(analyzer=_words, min_df=2)
        self._vectors = self._vectorizer.fit_transform(self._examples)

    def clause(self, example: Example) -> tuple[str, float]:
        """The clause, and how far the neighbors from other groups agree with it."""
        similarity = (self._vectors @ self._vectorizer.transform([example]).T).toarray().ravel()
        ranked = [at for at in np.argsort(-similarity, kind="stable") if self._examples[at].data == example.data]
        near = [
            (self._examples[at], clause_of(self._examples[at].caption), similarity[at]) for at in ranked[:_NEIGHBORS]
        ]
        total = sum(weight for _, _, weight in near) or 1
        agreement = [
            (
                sum(weight * overlap(clause, theirs) for other, theirs, weight in near if other.group != each.group)
                / total,
                clause,
            )
            for each, clause, _ in near
        ]
        confidence, best = max(agreement, default=(0.0, ""))
        return best, float(confidence)


def compare(examples: Sequence[Example], samples: int) -> None:
    """Scores the first fold's segments that serve a feature, with a generator that never saw their groups."""
    assigned = folds(examples, 5)
    generator = Generator([each for each, fold in zip(examples, assigned, strict=True) if fold != 0])
    test = [each for each, fold in zip(examples, assigned, strict=True) if fold == 0 and "functionality" in each.labels]
    pairs = [(clause_of(each.caption), *generator.clause(each)) for each in test if clause_of(each.caption)]
    pairs.sort(key=lambda pair: -pair[2])
    for title, chosen in (("all", pairs), ("most confident quarter", pairs[: len(pairs) // 4])):
        scores = [overlap(wanted, given) for wanted, given, _ in chosen]
        template = np.mean([overlap(wanted, _TEMPLATE) for wanted, _, _ in chosen])
        print(f"{title}: {len(chosen)} segments, word F1 {np.mean(scores):.2f} against the template's {template:.2f}")
    for wanted, given, _ in random.Random(0).sample(pairs[: len(pairs) // 4], samples):
        print(f"  labelled: {wanted} | generated: {given}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--repos", type=Path)
    parser.add_argument("--features", type=Path)
    options = parser.parse_args()
    sys.setrecursionlimit(RECURSION)
    pointers = [pointer for file in options.files for pointer in read_pointers(file)]
    compare(load_examples(pointers, options.repos, "statements", options.features), samples=40)
