"""One tree's source files with everything that can be asked about them."""

from __future__ import annotations

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.program.classes import Classes
from prigen_ci.program.files import Files
from prigen_ci.program.listeners import Listeners
from prigen_ci.program.marks import Marks
from prigen_ci.program.resolver import Resolver
from prigen_ci.program.subscribers import Subscribers
from prigen_ci.program.usages import Usages


class Program:
    def __init__(self, files: Files, catalog: Catalog) -> None:
        self.files = files
        self.tracker = files.tracker
        self.catalog = catalog
        self.classes = Classes(files, catalog)
        self.resolver = Resolver(self.classes)
        self.usages = Usages(self.resolver)
        self.listeners = Listeners(self.resolver, self.usages)
        self.subscribers = Subscribers(self.classes)
        self.marks = Marks(self.resolver, self.usages)
