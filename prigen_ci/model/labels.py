"""The model's outputs, in order."""

from prigen_ci.words import DESTINATIONS, OTHER, PRACTICES, PURPOSES

OTHER_PRACTICE, OTHER_PURPOSE = "other_practice", "other_purpose"
PRACTICE_LABELS = tuple(OTHER_PRACTICE if each == OTHER else each for each in PRACTICES)
PURPOSE_LABELS = tuple(OTHER_PURPOSE if each == OTHER else each for each in PURPOSES)
LABELS = PRACTICE_LABELS + PURPOSE_LABELS
"""The eight labels, as the `scores` output has them."""
NAMED = tuple(label for label in LABELS if label not in (OTHER_PRACTICE, OTHER_PURPOSE))
OUTPUTS = LABELS + DESTINATIONS
"""The labels, then the `destinations` output. Attention has a channel for each."""
RELEVANCE = len(OUTPUTS)
"""Attention's last channel: how likely a reviewer needs to see the row's statement."""
