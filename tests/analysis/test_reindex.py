"""The build keeps the name index current, at little cost."""

import pytest

from pylife.analysis import name_index, names
from pylife.core.errors import PatternError
from pylife.library import catalog, reindex
from tests.analysis.asking import drawn, identify

BLINKER = "#N Spinner\n#C It turns.\nx = 3, y = 1\n3o!\n"


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A copy of the index, as a checkout with CRLF line ends has it."""
    copy = tmp_path / "name_index.tsv"
    copy.write_text(name_index.INDEX_FILE.read_text("utf-8"), "utf-8", newline="\r\n")
    monkeypatch.setattr(name_index, "INDEX_FILE", copy)
    names.reload()
    yield copy
    names.reload()


@pytest.fixture
def folder(index, tmp_path, monkeypatch):
    """A catalog of one entry, which the index is current for."""
    (tmp_path / "spinner.rle").write_text(BLINKER)
    (tmp_path / "variants.toml").write_text("")
    monkeypatch.setattr(reindex, "VARIANTS_FILE", tmp_path / "variants.toml")
    monkeypatch.setattr(catalog, "slugs", lambda: sorted(p.stem for p in tmp_path.glob("*.rle")))
    monkeypatch.setattr(catalog, "path_of", lambda slug: tmp_path / f"{slug}.rle")
    reindex.update_index()
    return tmp_path


def test_the_shipped_index_is_current_and_is_left_alone(index, monkeypatch):
    before = index.read_bytes()
    monkeypatch.delattr(reindex, "Search")
    reindex.update_index()
    assert index.read_bytes() == before
    assert identify(drawn("3o")).name == "Blinker"


def test_a_description_or_other_line_ends_cost_no_search(folder, index, monkeypatch):
    before = index.read_bytes()
    (folder / "spinner.rle").write_text(BLINKER.replace("turns", "spins"), newline="\r\n")
    monkeypatch.delattr(reindex, "Search")
    reindex.update_index()
    assert index.read_bytes() == before


def test_new_changed_and_removed_entries_are_followed(folder):
    def found():
        reindex.update_index()
        return [identify(drawn(rle)).name for rle in ("o$o$o", "2o$2o", "b3o$3o")]

    assert found() == ["Spinner", None, None]
    (folder / "spinner.rle").write_text(BLINKER.replace("Spinner", "Rotor"))
    (folder / "square.rle").write_text("#N Square\nx = 2, y = 2\n2o$2o!")
    (folder / "broken.rle").write_text("x = 2, y = 2, rule = nonsense\n2o!")
    (folder / "variants.toml").write_text('spinner.wide = "b3o$3o!"')
    assert found() == ["Rotor", "Square", "Rotor"]
    (folder / "square.rle").unlink()
    assert found() == ["Rotor", None, "Rotor"]


def test_a_variant_of_nothing_is_refused(folder):
    (folder / "variants.toml").write_text('spiner.wide = "b3o$3o!"')
    with pytest.raises(PatternError, match="names no pattern: spiner"):
        reindex.update_index()
