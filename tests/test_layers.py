"""Imports point one way, as docs/architecture.md says."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "pylife"
LAYERS = [
    {"__main__"},
    {"cli"},
    {"site", "notebook"},
    {"applet"},
    {"__init__"},
    {"pattern"},
    {"library"},
    {"drawing"},
    {"analysis"},
    {"scripts"},
    {"formats"},
    {"engines"},
    {"wasm"},
    {"tree"},
    {"rules"},
    {"core"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
MODULES = sorted(PACKAGE.rglob("*.py"))


@cache
def syntax(path):
    return ast.parse(path.read_text("utf-8"))


@cache
def nodes(path):
    """The imports and the attributes."""
    wanted = ast.Import, ast.ImportFrom, ast.Attribute
    return [node for node in ast.walk(syntax(path)) if isinstance(node, wanted)]


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def test_every_part_has_a_layer():
    assert {part_of(path) for path in MODULES} == set(DEPTH)


@pytest.mark.parametrize("part", sorted(DEPTH))
def test_imports_point_down(part):
    imported = {
        [*name.split("."), "__init__"][1]
        for path in MODULES
        if part_of(path) == part
        for name in imports(path)
        if name.split(".")[0] == "pylife"
    }
    depths = {name: DEPTH.get(name, DEPTH["__init__"]) for name in imported - {part}}
    assert [name for name, depth in depths.items() if depth <= DEPTH[part]] == []


def test_the_one_import_that_points_up_is_made_by_name_when_a_viewer_is_asked_for():
    by_name = [
        (part_of(path), name)
        for path in MODULES
        for name in re.findall(r'import_module\("(pylife[\w.]*)"', path.read_text("utf-8"))
    ]
    assert by_name == [("pattern", "pylife.notebook.viewer")]


def test_two_modules_know_the_browser():
    knowing = {
        path.relative_to(PACKAGE).as_posix()
        for path in MODULES
        if part_of(path) != "site" and {"js", "pyodide"} & {n.split(".")[0] for n in imports(path)}
    }
    assert knowing == {"applet/browser.py", "wasm/browser_host.py"}


def importers_of(*prefixes):
    return {
        part_of(path)
        for path in MODULES
        if any(name.startswith(prefixes) for name in imports(path))
    }


def test_only_the_tree_and_the_engines_see_a_node():
    assert importers_of("pylife.tree.node.", "pylife.tree.small_leaves.") == {"tree", "engines"}
    walkers = {
        part_of(path)
        for path in MODULES
        for node in nodes(path)
        if isinstance(node, ast.Attribute) and node.attr in ("quad", "nw", "root_at")
    }
    assert walkers == {"tree", "engines"}


def test_no_two_public_classes_share_a_name():
    names = Counter(
        node.name
        for path in MODULES
        for node in syntax(path).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []
