"""The text fields that a layout marks as taking an e-mail address or a phone number."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from prigen_ci.android.files import texts
from prigen_ci.catalog.entries import SourceRule
from prigen_ci.repo.scope import Scope
from prigen_ci.repo.trees import Tree

_LAYOUT = re.compile(r"(?:^|/)res/layout[^/]*/[^/]+\.xml$")
_VIEW = re.compile(
    r"""<!--.*?-->|<([\w.]*(?:Text|Edit|Input|Field)[\w.]*)\s((?:[^>"']|"[^"]*"|'[^']*')*)>""", re.DOTALL
)
_ID = re.compile(r"""\bandroid:id\s*=\s*["']@\+?id/(\w+)""")
_INPUT_TYPE = re.compile(r"""\bandroid:inputType\s*=\s*["']([^"']*)""")
_DATA = {"textEmailAddress": "email_address", "textWebEmailAddress": "email_address", "phone": "phone_number"}


def text_field_rules(tree: Tree, scope: Scope) -> list[SourceRule]:
    """Code names a view by its id alone, so an id that layouts use for different things is no source."""
    paths = (p for p in tree.entries if "res/layout" in p and _LAYOUT.search(p) and scope.governs(p))
    kinds: dict[str, set[str]] = defaultdict(set)
    layouts = texts(tree, (path for path in paths if not scope.leaves_out(path))).values()
    for xml in (each for each in layouts if "inputType" in each or "Edit" in each):
        for name, data in _fields(xml):
            kinds[name].add(data)
    rules = []
    for data in sorted(set(_DATA.values())):
        if ids := sorted({each for name in kinds if kinds[name] == {data} for each in (name, _as_bound(name))}):
            rules.append(SourceRule(data, calls=("getText",), fields=("text",), given=tuple(ids), sign="text_field"))
    return rules


def _fields(xml: str) -> Iterator[tuple[str, str]]:
    """Each editable view's id, with its data type if it has one."""
    for tag, attributes in _VIEW.findall(xml):
        name, kind = _ID.search(attributes), _INPUT_TYPE.search(attributes)
        if name and (kind or "Edit" in tag):
            flags = kind[1].replace(" ", "").split("|") if kind else []
            yield name[1], next((_DATA[flag] for flag in flags if flag in _DATA), "")


def _as_bound(name: str) -> str:
    """View binding turns `user_email` into `userEmail`."""
    return re.sub(r"_+(\w)", lambda match: match[1].upper(), name)
