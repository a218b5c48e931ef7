"""Seeded edits of a Java file that change nothing it does. Each takes and gives a path and a text."""

import tree_sitter_java
from tree_sitter import Language, Parser

PARSER = Parser(Language(tree_sitter_java.language()))
COMMENTS = [b"/* tm.getImei() */", b'// upload to "https://api.mixpanel.com" for ads\n', b"/** MediaProjection } */"]


def nodes(node):
    yield node
    if node.type != "string_literal":
        for child in node.children:
            yield from nodes(child)


def parsed(text):
    root = PARSER.parse(text.encode()).root_node
    assert not root.has_error, text
    return list(nodes(root))


def spliced(text, edits):
    data = text.encode()
    for node, new in sorted(edits, key=lambda edit: -edit[0].start_byte):
        data = data[: node.start_byte] + new + data[node.end_byte :]
    return data.decode()


def tokens(text):
    leaves = [each for each in parsed(text) if not each.children or each.type == "string_literal"]
    return [each.text for each in leaves if "comment" not in each.type]


def reformat(path, text, random):
    return path, b"".join(each + random.choice([b" "] * 5 + [b"\n", b"\r\n\t"]) for each in tokens(text)).decode()


def comment(path, text, random):
    places = [each for each in parsed(text) if each.type in (";", "{", "(", ",", ".", "=") and random.random() < 0.3]
    return path, spliced(text, [(each, each.text + b" " + random.choice(COMMENTS)) for each in places])


def reorder(path, text, random):
    """Fields keep their order, which can matter."""
    kinds = ("method_declaration", "constructor_declaration", "class_declaration", "interface_declaration")
    body = next((each for each in parsed(text) if each.type == "class_body"), None)
    members = [each for each in body.children if each.type in kinds] if body else []
    return path, spliced(text, zip(members, random.sample([each.text for each in members], len(members)), strict=True))


def rename(path, text, random):
    """A local gets a new name from its declaration to the end of its block."""
    names, edits = iter(random.sample(range(1000), 1000)), {}
    for declaration in (each for each in parsed(text) if each.type == "local_variable_declaration"):
        old = declaration.child_by_field_name("declarator").child_by_field_name("name")
        new = f"{random.choice(['tmp', 'adTracker', 'upload', 'shared'])}{next(names)}".encode()
        uses = [each for each in nodes(declaration.parent) if each.type == "identifier" and each.text == old.text]
        edits |= {each: new for each in uses if each.start_byte >= old.start_byte and is_variable(each)}
    return path, spliced(text, edits.items())


def is_variable(node):
    parent = node.parent
    if parent.type == "method_reference":
        return node == parent.children[0]
    field = {"field_access": "field", "method_invocation": "name", "method_declaration": "name"}.get(parent.type)
    return not field or node != parent.child_by_field_name(field)


def move(path, text, random):
    folder, _, name = path.rpartition("/")
    return f"{folder}/{random.choice(['ads', 'analytics', 'test', 'build', 'ui'])}/{name}", text


def rewritten(files, rewrite, random):
    """The edit of a whole app, as Repo.write takes it."""
    code = {path: text for path, text in files.items() if path.endswith(".java") and text}
    return dict.fromkeys(code) | dict(rewrite(path, text, random) for path, text in code.items())
