"""Trains a classifier on examples."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from prigen_ci.limits import MAX_HOPS
from prigen_ci.model.encoding import INPUTS, Encoded, Shape, Vocabulary, batch
from prigen_ci.model.labels import OUTPUTS
from prigen_ci.training.configurations import Configuration
from prigen_ci.training.dataset import Example
from prigen_ci.training.linear import fit_linear, positive_weight
from prigen_ci.training.network import Classifier

_MIN_GROUPS = 2
"""A token of one repository alone would teach the model that repository."""


@dataclass
class Trained:
    config: Configuration
    vocabulary: Vocabulary
    classifier: Classifier

    def tensors(self, encoded: Sequence[Encoded], device: str = "cpu") -> list[Tensor]:
        arrays = batch(encoded, self.config.shape)
        return [torch.from_numpy(arrays[name]).to(device) for name in INPUTS]

    def outputs(self, examples: Sequence[Example]) -> list[tuple[NDArray[Any], NDArray[Any]]]:
        """Each example's scores and attention."""
        found: list[tuple[NDArray[Any], NDArray[Any]]] = []
        with torch.no_grad():
            for start in range(0, len(examples), 64):
                encoded = [self.vocabulary.encode(example.hops) for example in examples[start : start + 64]]
                scores, destinations, attention = self.classifier(*self.tensors(encoded))
                found += zip(torch.cat([scores, destinations], 1).numpy(), attention.numpy(), strict=True)
        return found


def fit(examples: Sequence[Example], config: Configuration, seed: int, device: str = "cpu") -> Trained:
    examples = [example for example in examples if config.written or not example.written] or examples
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # Fading gradients otherwise slow a CPU many times over.
    vocabulary = Vocabulary(_common_tokens(examples, config.shape), config.shape)
    trained = Trained(config, vocabulary, Classifier(len(vocabulary), config))
    encoded = [vocabulary.encode(example.hops) for example in examples]
    targets = np.array([[label in example.labels for label in OUTPUTS] for example in examples], np.float32)
    if any(config.linear):
        fit_linear(trained.classifier.linear, vocabulary, [each.bag for each in encoded], targets, config.emphasis)
    for number, member in enumerate(trained.classifier.members):
        _Trainer(trained, member.to(device), device).run(examples, encoded, targets, random.Random(seed * 100 + number))
    trained.classifier.cpu().eval()
    return trained


def _common_tokens(examples: Sequence[Example], shape: Shape) -> list[str]:
    groups: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        for token in {token for slot in shape.arrange(example.hops) for row in slot for token in row}:
            groups[token].add(example.group)
    needed = min(_MIN_GROUPS, len({example.group for example in examples}))
    return sorted(token for token, seen in groups.items() if len(seen) >= needed)


class _Trainer:
    def __init__(self, trained: Trained, member: nn.Module, device: str) -> None:
        self._trained = trained
        self._config = trained.config
        self._member = member
        self._device = device

    def run(
        self, examples: Sequence[Example], encoded: Sequence[Encoded], targets: NDArray[Any], chance: random.Random
    ) -> None:
        config = self._config
        sizes = [max(map(len, each.hops), default=0) for each in encoded]
        batches = [each for _ in range(config.epochs) for each in _batches(sizes, config.batch, chance)]
        optimizer = torch.optim.AdamW(self._member.parameters(), config.rate, weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer, config.rate, total_steps=len(batches) + 10, pct_start=0.15
        )
        relevant = [self._relevant(example) for example in examples if config.supervision]
        weights = torch.from_numpy(positive_weight(targets.mean(0))).to(self._device)
        self._member.train()
        for chosen in tqdm(batches, "training", leave=False, disable=None):
            rows, *hops, segments, _ = self._trained.tensors(
                [Encoded(encoded[at].hops, ()) for at in chosen], self._device
            )
            logits, _, relevance = self._member(rows, hops, segments)
            wanted = torch.from_numpy(targets[chosen]).to(self._device)
            loss = functional.binary_cross_entropy_with_logits(logits, wanted, pos_weight=weights)
            if config.supervision:
                shown = np.stack([relevant[at][:, : hops[0].shape[1]].ravel() for at in chosen])
                loss = loss + config.supervision / 4 * self._statement_loss(relevance.squeeze(-1), shown)
            optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimizer.step()
            schedule.step()

    def _relevant(self, example: Example) -> NDArray[Any]:
        """For each head and row: 1 for a labelled statement, 0 for another, and -1 where nothing is known."""
        shape = self._config.shape
        marks = np.full((MAX_HOPS, shape.rows), -1, np.float32)
        for head, slot in enumerate(shape.layout([len(rows) for rows in example.places]) if example.statements else ()):
            for at, (hop, row) in enumerate(slot):
                if place := example.places[hop][row]:
                    marks[head, at] = example.is_relevant(place)
        return marks

    def _statement_loss(self, relevance: Tensor, shown: NDArray[Any]) -> Tensor:
        wanted = torch.from_numpy(shown).to(self._device)
        known = wanted >= 0
        total = functional.binary_cross_entropy_with_logits(relevance[known], wanted[known], reduction="sum")
        return total / known.sum().clamp(min=1)


def _batches(sizes: Sequence[int], size: int, chance: random.Random) -> list[list[int]]:
    """One epoch. Segments of like height share a batch, so that little of it is padding."""
    order = sorted(range(len(sizes)), key=lambda index: sizes[index] * chance.uniform(0.5, 1.5))
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    chance.shuffle(batches)
    return batches
