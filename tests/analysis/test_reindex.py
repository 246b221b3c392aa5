"""The build keeps the name index current, at little cost."""

import pytest

from pylife.analysis import name_index, names
from pylife.core.errors import PatternError
from pylife.library import catalog, reindex
from tests.analysis.asking import drawn, identify, pattern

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
    monkeypatch.delattr(reindex, "FateFinder")
    reindex.update_index()
    assert index.read_bytes() == before
    assert identify(drawn("3o")).name == "Blinker"


def test_a_description_or_other_line_ends_cost_no_search(folder, index, monkeypatch):
    before = index.read_bytes()
    (folder / "spinner.rle").write_text(BLINKER.replace("turns", "spins"), newline="\r\n")
    monkeypatch.delattr(reindex, "FateFinder")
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


@pytest.mark.parametrize(
    ("rle", "rule", "seen_as", "other"),
    [
        ("2o", "B2/S34H", ("bo$o", "34/2H", 0), ("2o2$5b2o", "B2/S34H", 0)),
        ("2A$2B", "/2/3", ("AB$AB", "B2/S/C3", 0), ("2A$2B", "/2/4", 0)),
        (
            ".CB$C2.A$.2C",
            "WireWorld",
            (".CB$C2.A$.2C", "WireWorld", 1),
            (".2C$C2.C$.2C", "WireWorld", 0),
        ),
        ("8o$8o", "B3/S23:T8,4", ("8o$8o", "B3/S23:T8,4", 1), ("8o$8o", "B3/S23:T8,5", 0)),
        ("b2o$2o$bo", "B017/S1", ("bo$3o$o", "B017/S1", 0), ("b2o$2o$bo", "B017/S12", 0)),
        ("2C$AEB", "B36/S23History", ("2o$2o", "HighLife", 0), ("2o$2o", "Life", 0)),
    ],
)
def test_entries_are_named_in_their_own_rule_however_it_is_spelt(folder, rle, rule, seen_as, other):
    (folder / "entry.rle").write_text(f"#N Entry\nx = 0, y = 0, rule = {rule}\n{rle}!")
    reindex.update_index()
    found = [
        pattern(cells, spelt)[later].identify().name for cells, spelt, later in (seen_as, other)
    ]
    assert found == ["Entry", None]


def test_a_variant_is_read_in_its_entrys_rule(folder):
    (folder / "photon.rle").write_text("#N Photon\nx = 2, y = 2, rule = /2/3\n2A$2B!")
    (folder / "variants.toml").write_text('photon.pair = "2A4.2A$2B4.2B!"')
    reindex.update_index()
    assert pattern("2B4.2B$2A4.2A", "/2/3").identify().name == "Photon"


def test_an_index_that_git_merged_is_put_right_without_a_search(folder, index, monkeypatch):
    line = index.read_text("utf-8")
    index.write_text(line + line.replace("spinner", "gone") + line, "utf-8")
    names.reload()
    monkeypatch.delattr(reindex, "FateFinder")
    reindex.update_index()
    assert index.read_text("utf-8") == line


def test_an_interrupted_run_keeps_what_it_has_done(folder, monkeypatch):
    def row_or_interrupt(slug, *rest):
        if slug == "toad":
            raise KeyboardInterrupt
        return row(slug, *rest)

    (folder / "square.rle").write_text("x = 2, y = 2\n2o$2o!")
    (folder / "toad.rle").write_text("x = 4, y = 2\nb3o$3o!")
    row = reindex._row
    monkeypatch.setattr(reindex, "_row", row_or_interrupt)
    with pytest.raises(KeyboardInterrupt):
        reindex.update_index()
    assert [each.slug for each in name_index.rows()] == ["spinner", "square"]
