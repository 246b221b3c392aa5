"""The cache of slow results: reused when it is right, and never trusted when it is not."""

import ast
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import pytest

import pylife
from pylife.core.errors import PatternError
from pylife.site.catalog import animation, conversion, facts, read
from pylife.site.catalog.facts import facts_of
from pylife.site.catalog.result_cache import ResultCache, code_digest

PACKAGE = Path(pylife.__file__).parent


def refuse():
    raise PatternError("It is empty.")


def test_results_are_remembered_and_refusals_are_not(tmp_path):
    cache = ResultCache(tmp_path / "cache" / "v1")
    with pytest.raises(PatternError):
        cache.get_or_compute("key", refuse)
    assert cache.get_or_compute("key", lambda: "mended") == "mended"
    assert ResultCache(cache.folder).get_or_compute("key", refuse) == "mended"


@pytest.mark.parametrize("damage", [b"", b"\x80\x04\x95", b"garbage", b"cno_such\nthing\n."])
def test_a_damaged_result_is_worked_out_again(tmp_path, damage):
    (tmp_path / "key").write_bytes(damage)
    assert ResultCache(tmp_path).get_or_compute("key", lambda: "new") == "new"


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert ResultCache(tmp_path / "cache" / "v1").get_or_compute("key", lambda: "new") == "new"


def test_builds_of_many_versions_share_a_cache_at_once_and_keep_it_small(tmp_path):
    def build(number):
        cache = ResultCache(tmp_path / f"v{number % 12}")
        results = [cache.get_or_compute(key, key.upper) for key in "abcde"]
        cache.prune()
        return results

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(build, range(60))) == [list("ABCDE")] * 60
    build(0)
    assert len(list(tmp_path.iterdir())) <= 6


def test_facts_are_found_again_for_new_cells_rules_or_code_but_not_new_words(tmp_path, monkeypatch):
    runs = []
    monkeypatch.setattr(read, "facts_of", lambda path: runs.append(path) or facts_of(path))

    def kind_and_runs(text):
        (tmp_path / "a.rle").write_text(text)
        return read.read_catalog(tmp_path, tmp_path / ".cache").entries["a"].facts.kind, len(runs)

    assert kind_and_runs("x = 3, y = 1\n3o!") == ("oscillator", 1)
    assert kind_and_runs("#C New words\nx = 3, y = 1\n3o!") == ("oscillator", 1)
    assert kind_and_runs("x = 3, y = 1, rule = B/S12\n3o!") == ("still life", 2)
    assert kind_and_runs("x = 2, y = 1\n2o!") == ("dies", 3)
    monkeypatch.setattr(read, "code_digest", lambda *patterns: "edited")
    assert kind_and_runs("x = 2, y = 1\n2o!") == ("dies", 4)


def test_each_kind_of_code_that_names_a_cache_exists():
    patterns = set(read._ANIMATION_CODE)
    assert len({code_digest(pattern) for pattern in patterns} - {code_digest()}) == len(patterns)


def imported_files(path, found):
    """Adds the file, and those of the package that it imports, directly or not."""
    found.add(path)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("pylife"):
            parent = Path(find_spec(node.module).origin)
            for alias in node.names:
                spec = parent.name == "__init__.py" and find_spec(f"{node.module}.{alias.name}")
                file = Path(spec.origin) if spec else parent
                if file not in found:
                    imported_files(file, found)
    return found


@pytest.mark.parametrize(
    ("module", "patterns"),
    [
        (conversion, read._CONVERSION_CODE),
        (facts, read._FACTS_CODE),
        (animation, read._ANIMATION_CODE),
    ],
)
def test_a_caches_name_covers_all_the_code_that_makes_its_results(module, patterns):
    imported = imported_files(Path(module.__file__), set())
    assert len(imported) > 30
    assert imported - {path for pattern in patterns for path in PACKAGE.glob(pattern)} == set()
