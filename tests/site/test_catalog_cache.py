"""The cache of slow results: reused when it is right, and never trusted when it is not."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from pylife.core.errors import PatternError
from pylife.site.catalog import read
from pylife.site.catalog.facts import facts_of
from pylife.site.catalog.result_cache import ResultCache, code_digest


def shout(path):
    if not (text := path.read_text()):
        raise PatternError("It is empty.")
    return text.upper()


@pytest.fixture
def jobs(tmp_path):
    def make(count):
        for number in range(count):
            (tmp_path / f"{number}.txt").write_text(f"file {number}")
        return {f"key{number}": tmp_path / f"{number}.txt" for number in range(count)}

    return make


@pytest.mark.parametrize("count", [2, 40], ids=["in this process", "in a pool"])
def test_results_are_remembered_and_refusals_are_not(tmp_path, jobs, count):
    cache, files = ResultCache(tmp_path / "cache" / "v1", shout), jobs(count)
    files["key0"].write_text("")
    first = cache.results(files)
    assert str(first.pop("key0")) == "It is empty."
    assert first == {f"key{n}": f"FILE {n}" for n in range(1, count)}
    for path in files.values():
        path.write_text("mended")
    assert cache.results(files) == first | {"key0": "MENDED"}


@pytest.mark.parametrize("damage", [b"", b"\x80\x04\x95", b"garbage", b"cno_such\nthing\n."])
def test_a_damaged_result_is_worked_out_again(tmp_path, jobs, damage):
    cache, files = ResultCache(tmp_path / "cache" / "v1", shout), jobs(1)
    cache.results(files)
    (cache.folder / "key0").write_bytes(damage)
    assert cache.results(files) == {"key0": "FILE 0"}


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path, jobs):
    (tmp_path / "cache").write_text("a file")
    assert ResultCache(tmp_path / "cache" / "v1", shout).results(jobs(1)) == {"key0": "FILE 0"}


def test_builds_of_many_versions_share_a_cache_at_once_and_keep_it_small(tmp_path, jobs):
    files = jobs(5)
    caches = [ResultCache(tmp_path / "cache" / f"v{number % 12}", shout) for number in range(60)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda cache: cache.results(files), caches))
    assert results == [{f"key{n}": f"FILE {n}" for n in range(5)}] * 60
    caches[0].results(files)
    assert len(list((tmp_path / "cache").iterdir())) <= 6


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
    patterns = {*read._CONVERSION_CODE, *read._FACTS_CODE}
    assert len({code_digest(pattern) for pattern in patterns} - {code_digest()}) == len(patterns)
