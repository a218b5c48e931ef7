"""What `explain` prints: each segment's code, scores, deciders and declarations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from prigen_ci.android.claims import DEPENDENCY, PERMISSION
from prigen_ci.android.permissions import data_types
from prigen_ci.android.sdks import sdks
from prigen_ci.model.labelled import Claim, Labelled
from prigen_ci.policy.corrections import applies
from prigen_ci.policy.findings import Result
from prigen_ci.policy.manifest import Manifest
from prigen_ci.policy.writer import quoted
from prigen_ci.reports.phrases import DECIDERS, described, printable
from prigen_ci.reports.text import code_lines


def explanation(result: Result, manifest: Manifest | None) -> str:
    lines = [line for segment in result.segments for line in _segment(segment, manifest)]
    lines += _build(result.build, manifest)
    claims = [*(claim for segment in result.segments for claim in segment.claims), *result.build]
    claims = [claim for claim in claims if claim.decided_by != PERMISSION]
    undeclared = [claim for claim in claims if manifest and not manifest.covers(claim.behavior)]
    for claim in (undeclared or claims)[:1]:
        lines += ["If a label is wrong, correct it in the manifest, as for this one:", "", *_correction(claim)]
    return "".join(f"{printable(line)}\n" for line in lines)


def _segment(segment: Labelled, manifest: Manifest | None) -> Iterator[str]:
    yield f"{segment.source.path}:{segment.source.line}: {segment.data}"
    yield f"  {segment.caption}"
    statements = dict.fromkeys([*segment.statements, *(each for claim in segment.claims for each in claim.statements)])
    methods = list(dict.fromkeys((each.path, each.method) for each in statements))
    in_order = sorted(statements, key=lambda each: (methods.index((each.path, each.method)), each.line))
    yield from code_lines(in_order, segment.claims[0].at if segment.claims else None)
    scores = sorted(segment.scores.items(), key=lambda item: -item[1])
    yield f"  Scores: {', '.join(f'{label} {score:.2f}' for label, score in scores)}"
    logs = [claim for claim in segment.logs if manifest and manifest.rule_against(claim.behavior)]
    for claim in (*segment.claims, *logs):
        yield from _claim(claim, manifest)
    if not segment.claims:
        yield "  - A correction in the manifest says that nothing is done with the data here."
    if segment.travelling:
        yield f"  - The data goes on at line {segment.travelling.at.line}, where it is not followed."
    yield ""


def _build(claims: Sequence[Claim], manifest: Manifest | None) -> Iterator[str]:
    for at in dict.fromkeys(claim.at for claim in claims):
        ours = [claim for claim in claims if claim.at == at]
        yield f"{at.path}:{at.line}:"
        yield from code_lines([at], at)
        for claim in ours:
            yield from _claim(claim, manifest)
        if ours[0].decided_by == DEPENDENCY:
            yield f"  {sdks()[at.method].shows}"
            yield from (f"    {source}" for source in sdks()[at.method].sources)
        yield ""


def _claim(claim: Claim, manifest: Manifest | None) -> Iterator[str]:
    yield f"  - {described(claim.behavior)}, at line {claim.at.line} ({claim.at.method})"
    doubt = f" The model is unsure of the {' and '.join(sorted(claim.unsure))}." * bool(claim.unsure)
    yield f"    {DECIDERS[claim.decided_by]}{doubt}"
    if manifest is None:
        yield "    No manifest governs this file."
        return
    for correction in manifest.corrections:
        if applies(correction, claim):
            yield f"    Corrected at {manifest.path}:{correction.line}: {correction.reason}"
    if rule := manifest.rule_against(claim.behavior):
        yield f"    Forbidden at {manifest.path}:{rule.line}{rule.reason and ': '}{rule.reason}"
        return
    opened = data_types(claim.at.method) if claim.decided_by == PERMISSION else ()
    row = next((row for row in manifest.rows if row.covers(claim.behavior) or row.data in opened), None)
    yield f"    Declared at {manifest.path}:{row.line}{row.reason and ': '}{row.reason}" if row else "    Not declared."


def _correction(claim: Claim) -> Iterator[str]:
    behavior = claim.behavior
    yield "corrections:"
    yield f"  - {'sdk' if claim.decided_by == DEPENDENCY else 'method'}: {quoted(claim.at.method)}"
    yield f"    data: {behavior.data}"
    if claim.decided_by != DEPENDENCY:
        yield f"    practices: [{behavior.practice}]  # the true ones, or [] for none"
        yield f"    purposes: [{behavior.purpose}]  # the true ones"
    if claim.decided_by == "catalog":
        yield "    # Only if the data does not really arrive there:"
        yield "    # wrong_sinks:"
        yield f"    #   - statement: {quoted(' '.join(claim.at.code.split()))}"
        yield f"    #     to: {quoted(behavior.recipient or behavior.destination)}"
    yield f"    reason:  # {'how it is switched off' if claim.decided_by == DEPENDENCY else 'what really happens'}"
