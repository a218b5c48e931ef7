"""The unit of speed: one process parses each Java and Kotlin file outside the tests once, and does nothing else.

Usage: floor.py FOLDER
Prints the number of lines. It imports nothing of prigen-ci, so that no change there moves it.
"""

import os
import sys
from pathlib import Path

import tree_sitter_java
import tree_sitter_kotlin
from tree_sitter import Language, Parser


def main() -> None:
    grammars = {"java": tree_sitter_java, "kt": tree_sitter_kotlin}
    parsers = {suffix: Parser(Language(grammar.language())) for suffix, grammar in grammars.items()}
    count = 0
    for folder, inner, names in os.walk(sys.argv[1]):
        if Path(folder).name == "src":
            inner[:] = [name for name in inner if not name.startswith(("test", "androidTest"))]
        for name in names:
            if parser := parsers.get(name.rpartition(".")[2]):
                text = Path(folder, name).read_bytes()
                parser.parse(text)
                count += text.count(b"\n")
    print(count)


if __name__ == "__main__":
    main()
