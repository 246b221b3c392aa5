"""What the built site ships besides its pages."""

import gzip
import marshal
import re

import pytest

from pylife.site import node, npm, runtime
from pylife.site.parts import PARTS


def unpacked(pack):
    return marshal.loads(gzip.decompress(pack))


def test_the_package_is_shipped_precompiled_and_without_the_builder(built_site):
    names = unpacked((built_site.folder / built_site.assets / "python/pylife.pack").read_bytes())
    assert "pylife/engines/hashlife/wasm_store.pyc" in names
    assert not [name for name in names if name.endswith(".py") or re.search("/site/|/cli", name)]


def test_every_path_of_a_part_is_in_the_package():
    files = runtime.browser_package()
    paths = [f"pylife/{path}" for part in PARTS.values() for path in part.paths.split()]
    assert len(paths) > 40
    assert [path for path in paths if not any(file.startswith(path) for file in files)] == []


def test_an_unchanged_package_is_not_compiled_again(built_site, monkeypatch):
    first = runtime.packs()
    monkeypatch.delattr(runtime, "_run_pyodide")
    assert runtime.packs() == first


@pytest.mark.wide
def test_a_module_that_cannot_run_in_pyodide_is_reported(built_site, monkeypatch):
    package = {"pylife/__init__.py": b"", "pylife/native.py": b"import numpy"}
    monkeypatch.setattr(runtime, "browser_package", lambda: package)
    [problem] = runtime.packs().problems
    assert problem.startswith("pylife/native.py: does not import in Pyodide: ModuleNotFoundError")


def test_playwrights_node_stands_in_for_a_missing_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "playwright" in node.find_node()


@pytest.mark.posix
def test_playwrights_node_stands_in_for_an_old_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "node").write_text("#!/bin/sh\necho v12.22.9")
    (tmp_path / "node").chmod(0o755)
    assert "playwright" in node.find_node()


def test_every_npm_package_in_the_site_has_its_licence(built_site):
    folder = built_site.folder / "licenses"
    linked = re.findall(r'href="([\w-]+)\.txt"', (folder / "index.html").read_text("utf-8"))
    not_shipped = {"ws", *(name for name in npm.locked() if name.startswith("@types/"))}
    shipped = {name for name, entry in npm.locked().items() if not entry.get("dev")} - not_shipped
    assert len(shipped) == 6
    assert shipped | {"python", "micropip"} <= set(linked)
    for name in linked:
        assert re.search("(?i)copyright", (folder / f"{name}.txt").read_text("utf-8"))
