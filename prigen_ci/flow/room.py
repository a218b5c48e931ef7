"""Room as a channel. Its key is a table's column: a DAO writes an entity's fields, and a query reads them back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from prigen_ci.facts.declarations import Class, Field, Method
from prigen_ci.flow.taint import Arguments, Parts, Taint
from prigen_ci.program.classes import Type
from prigen_ci.program.program import Program
from prigen_ci.program.usages import Site

CHANNEL = "room"
_ALL = "*"
_WRITES = frozenset(("Insert", "Update", "Upsert"))
_UPDATE = re.compile(r"\b(?:update(?:\s+or\s+\w+)?|into)\s+\W{0,2}([\w.]+)(.*?)(?:\bwhere\b|\bfun\b|$)", re.I | re.S)
_ASSIGNED = re.compile(r"(\w+)\W?\s*=\s*:(\w+)")
_INSERTED = re.compile(r"\(([^()]*)\)\W*values\s*\(([^()]*)\)", re.I)
_ENTITY = re.compile(r"@Entity\b(.*?)\bclass\s+(\w+)", re.S)
_TABLE_NAME = re.compile(r'tableName\s*=\s*"?([\w.]+)')
_ALIASED = re.compile(r"(\w+)\W?\s+as\s+\W?(\w+)")
_SELECTED = re.compile(r"\bselect\b(.*?)\bfrom\b", re.I | re.S)
_COUNTED = re.compile(r"\b(?:count|exists)\s*\([^()]*\)?", re.I)


def written(program: Program, site: Site, arguments: Arguments) -> Iterator[tuple[str, Taint]]:
    """The keys that a call of a DAO writes the data to."""
    for method in program.resolver.call(site.expr, site.method.owner).methods:
        function = method.function
        if function.abstract and not _WRITES.isdisjoint(function.annotations):
            for argument, value in zip(site.expr.args, arguments, strict=False):
                if value:
                    yield from _of_entity(program, program.resolver.type(argument, site.method.owner), value)
        elif function.abstract and "Query" in function.annotations and (update := _UPDATE.search(_sql(method))):
            given = {parameter.name: value for parameter, value in zip(function.parameters, arguments, strict=False)}
            for column, name in _assignments(update[2]):
                if value := given.get(name):
                    yield from ((f"{entity.name}.{column.lower()}", value) for entity in _entities(program, update[1]))


def _of_entity(program: Program, found: Type, value: Taint) -> Iterator[tuple[str, Taint]]:
    entities = _element(found).classes
    if not value.fields:
        yield from ((f"{entity.name}.{_ALL}", value.whole()) for entity in entities)
    for field in value.fields:
        if "Ignore" not in field.annotations and (inner := value.field(field)):
            owners = [entity for entity in entities if field.owner in program.classes.lineage(entity)] or [field.owner]
            yield from (
                (f"{entity.name}.{column}", held) for entity in owners for column, held in _columns(field, inner)
            )


def _columns(field: Field, value: Taint) -> Iterator[tuple[str, Taint]]:
    """An embedded object has a column for each of its fields."""
    if "Embedded" not in field.annotations or not value.fields:
        yield _column(field), value
        return
    for inner in value.fields:
        for column, held in _columns(inner, value.field(inner) or value):
            yield field.annotations["Embedded"].lower() + column, held


def _assignments(sql: str) -> list[tuple[str, str]]:
    """Each column with the parameter that it is given."""
    found = _ASSIGNED.findall(sql)
    for columns, values in _INSERTED.findall(sql):
        pairs = zip(columns.split(","), values.split(","), strict=False)
        found += [(column.strip(" `\n"), value.strip(" :\n")) for column, value in pairs]
    return found


def _entities(program: Program, table: str) -> list[Class]:
    words = tuple(sorted({word for part in table.split(".") for word in (part, part.capitalize(), part.lower())}))
    files = program.files.answering("mentioning", ("Entity",), words)
    entities = [owner for file in files for owner in file.classes if "Entity" in owner.annotations]
    return [entity for entity in entities if _is_table_of(program, entity, [table])]


def queries(program: Program, key: str, parts: Parts) -> Iterator[tuple[Method, Parts]]:
    """The DAO methods that give what was written under the key, each with the parts of its result that hold it."""
    name, _, column = key.partition(".")
    declaring = program.files.answering("mentioning", (name,), ("Entity",))
    for entity in (owner for file in declaring for owner in file.classes if owner.name == name):
        holding = program.files.answering("mentioning", (name,), ("Relation", "Embedded"))
        holders = [owner.name for file in holding for owner in file.classes if _holder_in(program, owner, entity)]
        words = tuple(sorted({*_tables(program, entity), name.lower(), *holders}))
        for file in program.files.answering("mentioning", ("Query",), words):
            for method in file.methods:
                if method.callable and "Query" in method.function.annotations:
                    value = _selected(program, method, entity, column, Taint(parts))
                    if value:
                        yield method, value.parts


def _selected(program: Program, query: Method, entity: Class, column: str, value: Taint) -> Taint | None:
    sql = _sql(query).lower()
    result = _element(program.resolver.result_type(query))
    selected = _SELECTED.search(sql)
    if not selected:
        return None
    words = set(re.findall(r"\w+|\*", _COUNTED.sub("", selected[1])))
    is_entity = entity in result.classes
    if not words or (column != _ALL and words.isdisjoint((column, _ALL))):
        return None
    if not is_entity and (holder := _holder_in(program, result.classes[0], entity) if result.classes else None):
        inner = _in_row(program, entity, column, value)
        return inner.inside(holder) if inner else None
    if not is_entity and not _is_table_of(program, entity, re.findall(r"[\w.]+", sql[selected.end() :])):
        return None
    alias = dict(_ALIASED.findall(selected[1])).get(column, column)
    return _in_row(program, result.classes[0], alias, value) if result.classes else value


def _in_row(program: Program, row: Class, column: str, value: Taint, outer: tuple[Class, ...] = ()) -> Taint | None:
    if column == _ALL:
        return value
    for field in (field for owner in program.classes.lineage(row) for field in owner.fields.values()):
        if _column(field) == column:
            return value.inside(field)
        prefix = field.annotations.get("Embedded")
        for embedded in program.resolver.field_type(field).classes if prefix is not None and row not in outer else ():
            if inner := _in_row(program, embedded, column.removeprefix((prefix or "").lower()), value, (*outer, row)):
                return inner.inside(field)
    return None


def _holder_in(program: Program, result: Class, entity: Class) -> Field | None:
    """The field of a result that embeds the entity, or relates to it."""
    fields = result.fields.values()
    return next((field for field in fields if entity in _element(program.resolver.field_type(field)).classes), None)


def _sql(method: Method) -> str:
    """All that stands before the method's name, since a query is often several strings."""
    text = method.text.decode(errors="replace")
    return text.rpartition(f"{method.name}(")[0] or text


def _tables(program: Program, entity: Class) -> set[str]:
    """How a query can name the entity's table. Where that name is a constant, it can by the constant's."""
    text = program.files.text(entity.file.path).decode(errors="replace")
    heads = (head for head in _ENTITY.finditer(text) if head[2] == entity.name)
    written = next((name for head in heads for name in _TABLE_NAME.findall(head[1])), entity.name)
    last = written.rpartition(".")[2]
    return {entity.name, written, last, f"{entity.name}.{last}"}


def _is_table_of(program: Program, entity: Class, names: Iterable[str]) -> bool:
    return not {table.lower() for table in _tables(program, entity)}.isdisjoint(map(str.lower, names))


def _column(field: Field) -> str:
    return (field.annotations.get("ColumnInfo") or field.name).lower()


def _element(found: Type) -> Type:
    while found.args and not found.classes:
        found = found.args[-1]
    return found
