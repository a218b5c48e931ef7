"""The text fields that a layout marks as taking an e-mail address or a phone number."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from prigen_ci.android.files import texts
from prigen_ci.catalog.entries import SourceRule
from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree

_LAYOUT = re.compile(r"res/(?<![^/]res/)layout[^/]*/[^/]+\.xml$")
_VIEW = re.compile(
    r"""<!--.*?-->|<([\w.]*(?:Text|Edit|Input|Field)[\w.]*)\s((?:[^>"']|"[^"]*"|'[^']*')*)>""", re.DOTALL
)
_ID = re.compile(r"""\bandroid:id\s*=\s*["']@\+?id/(\w+)""")
_INPUT_TYPE = re.compile(r"""\bandroid:inputType\s*=\s*["']([^"']*)""")
_DATA = {"textEmailAddress": "email_address", "textWebEmailAddress": "email_address", "phone": "phone_number"}


Fields = list[tuple[str, str]]
"""Each editable view's id, with its data type if it has one."""


def is_layout(path: str) -> bool:
    return "res/layout" in path and bool(_LAYOUT.search(path))


def fields_by_blob(tree: Tree, scope: Scope, known: Mapping[str, Fields]) -> dict[str, Fields]:
    """Of every layout. One that is known is not read again."""
    paths = [p for p in tree.entries if is_layout(p) and scope.view(tree).ships(p)]
    blobs = {tree.entries[path].blob: path for path in paths}
    unknown = texts(tree, (path for blob, path in blobs.items() if blob not in known))
    return {blob: list(_fields(unknown[p])) if p in unknown else known.get(blob, []) for blob, p in blobs.items()}


def text_field_rules(layouts: Iterable[Fields]) -> list[SourceRule]:
    """Code names a view by its id alone, so an id that layouts use for different things is no source."""
    kinds: dict[str, set[str]] = defaultdict(set)
    for name, data in chain.from_iterable(layouts):
        kinds[name].add(data)
    rules = []
    for data in sorted(set(_DATA.values())):
        if ids := sorted({each for name in kinds if kinds[name] == {data} for each in (name, _as_bound(name))}):
            rules.append(SourceRule(data, calls=("getText",), fields=("text",), given=tuple(ids), sign="text_field"))
    return rules


def _fields(xml: str) -> Iterator[tuple[str, str]]:
    for tag, attributes in _VIEW.findall(xml) if "inputType" in xml or "Edit" in xml else ():
        name, kind = _ID.search(attributes), _INPUT_TYPE.search(attributes)
        if name and (kind or "Edit" in tag):
            flags = kind[1].replace(" ", "").split("|") if kind else []
            yield name[1], next((_DATA[flag] for flag in flags if flag in _DATA), "")


def _as_bound(name: str) -> str:
    """View binding turns `user_email` into `userEmail`."""
    return re.sub(r"_+(\w)", lambda match: match[1].upper(), name)
