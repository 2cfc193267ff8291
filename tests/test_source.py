"""Rules about the source as a whole, which no linter checks."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import game

SHARED_CLASS_NAMES = {
    "Stars": "a unit's component, and the graphic that shows it on a counter",
}


def test_no_class_name_is_used_twice_without_a_reason():
    files = defaultdict(list)
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                files[node.name].append(path.name)
    assert {name for name, paths in files.items() if len(paths) > 1} == set(SHARED_CLASS_NAMES)


def test_no_modules_import_each_other_in_a_circle():
    """The import contracts cannot see a circle through a package's `__init__.py`, or across kinds of feature."""
    graph = grimp.build_graph("game", cache_dir=None)
    TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in graph.modules}).prepare()
