"""Anybody's catalog: a folder of files, however they are named and whatever else lies about."""

import gzip
import io
import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pylife import formats
from pylife.formats import macrocell, picture
from pylife.site.catalog import read, read_catalog, workers
from pylife.site.catalog.facts import Facts
from pylife.site.catalog.metadata import metadata_of
from pylife.site.catalog.publish import catalog_files
from pylife.site.catalog.slugs import stem_of, unique_slugs
from pylife.site.errors import BuildError
from pylife.site.fileset import write_folder
from pylife.tree import NO_CELLS, Cells, tree_of
from pylife.tree.document import Document
from tests.formats.samples import BLINK, IN_BLINK, MARKED
from tests.shared import SHARED

ARCHIVE = SHARED / "archive"
GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
BLOCK = "x = 2, y = 2\n2o$2o!\n"


@pytest.fixture
def catalog_of(tmp_path):
    def catalog(files):
        encoded = {k: v.encode() if isinstance(v, str) else v for k, v in files.items()}
        write_folder(tmp_path / "patterns", encoded)
        return read_catalog(tmp_path / "patterns", tmp_path / "cache")

    return catalog


def metadata(*comments, name=None):
    return metadata_of(Document(NO_CELLS, name=name, comments=comments), "stem")


def slugs_of(files):
    return unique_slugs({file: stem_of(file) for file in files})


def reasons(lines):
    return dict(line.split(": ", 1) for line in lines)


def test_every_format_becomes_a_gif_and_an_rle_of_the_same_cells(catalog_of):
    glider = formats.read(GLIDER)
    files = {
        "a.rle": GLIDER,
        "b.cells": "!Name: B\n.O.\n..O\nOOO\n",
        "c.LIF": "#Life 1.05\n#P 0 0\n.*\n..*\n***\n",
        "d.life": "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
        "e.mc.gz": gzip.compress(macrocell.write(glider).encode()),
        "f.png": picture.write(glider, "png", 4),
        "g.txt": GLIDER,
        "h": GLIDER,
        "i.apg": "xq4_153",
        "j.txt": "! Only a comment has words\n.O.\n..O\nOOO\n",
        "k.txt": f"I found this today: [code]{GLIDER}[/code]",
    }
    catalog = catalog_of(files)
    assert (catalog.problems, catalog.notes) == ([], [])
    assert sorted(catalog.entries) == list("abcdefghijk")
    site = catalog_files(catalog)
    for slug in "abcdefgh":
        assert formats.read(site[f"catalog/{slug}.gif"]).live == glider.live
        assert formats.read(site[f"catalog/{slug}.rle"]).live == glider.live


def test_the_index_has_what_the_file_says_and_what_the_engine_finds(catalog_of):
    comments = (
        "#N Flyer\n#O Richard Guy\n#C It\n#C glides.\n#C Year: 1970\n#C Also known as: a; b c\n"
        "#C View: -5 -6 20 21\n#C Speed: 2^3\n#C Follow: yes\n"
    )
    site = catalog_files(catalog_of({"little ships/glider.rle": comments + GLIDER}))
    assert json.loads(site["catalog/index.json"]) == [
        {
            **{"slug": "glider", "name": "Flyer", "category": "little-ships"},
            **{"description": "It glides.", "discoverer": "Richard Guy", "year": 1970},
            **{"picture": "catalog/glider.gif", "data": "catalog/glider.gif", "rule": "B3/S23"},
            **{"view": [-5, -6, 20, 21], "speed": "2^3", "follow": True, "aliases": ["a", "b c"]},
            **{"width": 3, "height": 3, "population": 5, "kind": "spaceship", "period": 4},
            **{"velocity": "c/4 diagonal", "apgcode": "xq4_153"},
        }
    ]


def test_a_pattern_too_wide_for_a_gif_ships_as_macrocell_with_a_picture(catalog_of):
    far = Document(
        Cells(tree_of([(x + d, y + d) for x in (0, 1) for y in (0, 1) for d in (0, 10**9)]))
    )
    site = catalog_files(catalog_of({"far.mc": macrocell.write(far)}))
    (entry,) = json.loads(site["catalog/index.json"])
    assert (entry["picture"], entry["data"]) == ("catalog/far.png", "catalog/far.mc.gz")
    assert formats.read(site[entry["data"]]).live == far.live
    assert site[entry["picture"]].startswith(b"\x89PNG")


def test_an_empty_pattern_is_an_entry_like_any_other(catalog_of):
    entry = catalog_of({"void.rle": "x = 0, y = 0\n!"}).entries["void"]
    assert (entry.facts.kind, entry.converted.width, entry.converted.fits_a_gif) == (
        "empty",
        0,
        True,
    )


def test_patterns_of_any_family_become_gifs_that_need_no_other_file(catalog_of):
    files = {
        "loops/a.rle": IN_BLINK,
        "b.mcl": "#MCell 4.20\n#GAME Generations\n#RULE /2/9\n#BOARD 20x20\n#L AHB",
        "c.rle": MARKED,
    }
    catalog = catalog_of(files | {"rules/Blink.rule": BLINK})
    assert (catalog.problems, list(reasons(catalog.notes))) == ([], ["rules/Blink.rule"])
    for slug, text in zip("abc", files.values(), strict=True):
        source, converted = formats.read(f"{text}\n{BLINK}"), catalog.entries[slug].converted
        for suffix in (".gif", ".rle"):
            back = formats.read(converted.files[suffix])
            assert (back.cells, back.rule) == (source.cells, source.rule)
        gif, poster = (Image.open(io.BytesIO(converted.files[each])) for each in (".gif", ".png"))
        assert gif.convert("RGB").tobytes() == poster.convert("RGB").tobytes()
    assert catalog.entries["a"].facts.period == 2

    edited = catalog_of({"rules/Blink.rule": BLINK.replace("2,a,b,c,d,1", "2,a,b,c,d,0")})
    assert edited.entries["a"].facts.kind == "dies"


def test_every_file_is_an_entry_or_is_listed_with_the_reason(catalog_of):
    broken = {
        "cut.gif": (b"GIF89a\1", "cut off"),
        "sub/b0.txt": ("x = 1, y = 1, rule = 8/0/3\no!", "B0"),
        "0.rle": ("", "empty"),
        "old.mcl": ("#MCell 4.20\n#GAME Cyclic CA\n#L 3A", "MCell"),
        "typo.apg": ("xq4-153", "not a pattern"),
        "wide.rle": (GLIDER.encode("utf-16"), "UTF-16"),
    }
    others = {
        "README": ("Try bo$2bo$3o!", "By its name"),
        "expected.json": ("{}", "By its name"),
        "notes.txt": (f"Things to try:\n{GLIDER}", "By its name"),
        "ideas.txt": ("Try bo$2bo$3o! one day", "prose"),
        "links.txt": ("Have a look at xq4_153", "prose"),
        "odd.txt": ("???", "not a pattern"),
        "phone.txt": ("555 1234", "may not be meant as a pattern"),
        "wide.txt": (GLIDER.encode("utf-16"), "UTF-16"),
        "Thumbs.db": (b"\0\1\2", "binary"),
        ".hidden.rle": (GLIDER, "hidden"),
        "glider.rle~": (GLIDER, "backup"),
    }
    folders = {
        ".git/HEAD": "main",
        "__MACOSX/glider.rle": b"\0",
        "site/build.json": '{"format": "pylife-site", "id": "", "files": [], "immutable": []}',
        "site/catalog/block.rle": BLOCK,
    }
    files = {name: content for name, (content, _) in (broken | others).items()}
    catalog = catalog_of({"glider.rle": GLIDER, "__old/block.rle": BLOCK, **files, **folders})
    assert sorted(catalog.entries) == ["block", "glider"]
    problems, notes = reasons(catalog.problems), reasons(catalog.notes)
    assert sorted(problems) == sorted(broken)
    assert sorted(notes) == sorted([*others, ".git/", "__MACOSX/", "site/"])
    for name, (_, cause) in (broken | others).items():
        assert cause in (problems | notes)[name], name


@pytest.mark.posix
def test_links_to_folders_are_followed_and_no_folder_is_read_twice(catalog_of, tmp_path):
    write_folder(tmp_path, {"elsewhere/g.rle": GLIDER.encode(), "patterns/z/b.rle": BLOCK.encode()})
    links = {"a": "z", "borrowed": "../elsewhere", "up": "..", "z/loop": ".", "gone.rle": "x"}
    for name, target in links.items():
        (tmp_path / "patterns" / name).symlink_to(target)
    catalog = catalog_of({})
    assert [entry.file for entry in catalog.entries.values()] == ["borrowed/g.rle", "z/b.rle"]
    assert catalog.problems == ["gone.rle: No such file or directory"]
    assert reasons(catalog.notes) == {
        "a/": "Left out. It is the same folder as z/",
        "z/loop/": "Left out. It is the same folder as z/",
        "up/": "Left out. It links to a folder that holds the catalog itself.",
    }


def test_screenshots_are_left_out_and_a_plain_picture_from_elsewhere_is_not(catalog_of):
    samples = Path(__file__).parents[1] / "pictures"
    shots = {name: (samples / name).read_bytes() for name in ("plot.png", "screenshot.png")}
    plain = picture.thumbnail(formats.read(GLIDER), 100)
    catalog = catalog_of({"glider.png": plain, **shots})
    assert (list(catalog.entries), catalog.problems) == (["glider"], [])
    assert list(reasons(catalog.notes)) == list(shots)


def test_what_the_site_does_not_have_of_a_good_file_is_noted(catalog_of):
    catalog = catalog_of({"two.txt": f"{GLIDER}\n{BLOCK}", "row.cells": ".O. ..O OOO"})
    assert catalog.entries["two"].converted.population == 5
    assert (sorted(catalog.entries), catalog.problems) == (["row", "two"], [])
    notes = reasons(catalog.notes)
    assert notes["two.txt"] == "It holds 2 patterns. Only the first is in the site."
    assert "read as one row" in notes["row.cells"]


def test_an_oversized_file_is_refused_by_its_size(catalog_of, tmp_path):
    write_folder(tmp_path / "patterns", {"huge.rle": b""})
    os.truncate(tmp_path / "patterns" / "huge.rle", 1 << 32)
    problems = catalog_of({"glider.rle": GLIDER}).problems
    assert problems == ["huge.rle: The file is too large: the limit is 64 MB, unpacked."]


def test_a_folder_with_no_good_file_fails_and_names_each_bad_one(catalog_of):
    with pytest.raises(BuildError, match=r"(?s)no pattern that can be read.*a\.rle: .*b\.rle: "):
        catalog_of({"a.rle": "", "b.rle": ""})


@pytest.mark.parametrize(
    ("comments", "name", "description"),
    [
        (["Acorn.", "It grows", "well."], "Acorn", "It grows well."),
        (["Breeder", "by Bill Gosper", "", "Big."], "Breeder", "by Bill Gosper\n\nBig."),
        (["This one is well-", "known."], "stem", "This one is well-known."),
        (["https://example.org/a"], "stem", "https://example.org/a"),
        (["Table", "A    1", "B    2"], "Table", "A    1\nB    2"),
        (["Ship", "Speed: fast", "View: 1 2 0 0"], "Ship", "Speed: fast View: 1 2 0 0"),
        ([], "stem", ""),
    ],
)
def test_a_file_without_a_name_is_called_by_its_title_line(comments, name, description):
    assert (metadata(*comments).name, metadata(*comments).description) == (name, description)


def test_slugs_are_readable_and_the_plainest_name_keeps_its_own():
    wanted = {
        "Gun.rle": "gun-3",
        "gun.rle": "gun",
        "gun-2.rle": "gun-2",
        "index.rle": "index-1",
        "NUL.lif": "nul-1",
        "Kok’s Gälaxy #2.mc.gz": "koks-galaxy-2",
    }
    assert slugs_of(wanted) == wanted


def test_a_name_in_another_script_keeps_its_slug_when_others_are_added():
    alone, among = slugs_of(["планер.rle"]), slugs_of(["блок.rle", "планер.rle"])
    assert alone["планер.rle"] == among["планер.rle"] != among["блок.rle"]


@given(st.lists(st.text("aA1-2 .é/п\udcff", max_size=5) | st.text(), unique=True))
def test_slugs_are_always_safe_and_distinct(stems):
    slugs = slugs_of([f"{stem}.rle" for stem in stems]).values()
    assert len(set(slugs)) == len(stems)
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug) for slug in slugs)


@pytest.mark.parametrize(
    ("comment", "related"),
    [
        ("Like RAKE, and gun30.", ["rake", "gun30"]),
        ("Compare (rake.lif) and my block.rle.", ["rake", "my-block"]),
        ("See also glider and rake.", ["glider", "rake"]),
        ("See also: glider, missing", ["glider"]),
        ("A rake fires a glider, as you can see. It takes 30 steps. I am in self.rle.", []),
    ],
)
def test_a_comment_that_mentions_a_file_links_to_it_and_back(catalog_of, comment, related):
    others = dict.fromkeys(["RAKE.LIF", "gun30.rle", "glider.rle", "my block.rle", "30.rle"], BLOCK)
    catalog = catalog_of({"self.rle": f"#N Self\n#C {comment}\n{BLOCK}", **others})
    assert (catalog.entries["self"].related, catalog.problems) == (related, [])
    assert {e.slug for e in catalog.entries.values() if e.referrers == ["self"]} == set(related)


def test_a_mention_prefers_the_namesake_in_its_own_folder(catalog_of):
    files = {"a/x.rle": BLOCK, "b/x.rle": BLOCK, "b/y.rle": f"#N Y\n#C Unlike x.rle\n{BLOCK}"}
    entries = catalog_of(files).entries
    assert [entries[slug].file for slug in entries["y"].related] == ["b/x.rle"]


def test_subfolders_are_categories_and_loose_files_go_by_kind(catalog_of):
    files = {"g.rle": GLIDER, "p30.rle": BLOCK, "p8.rle": BLOCK, "my_finds/deep/b.rle": BLOCK}
    catalog = catalog_of(files)
    shelves = [(c.title, [e.slug for e in c.entries]) for c in catalog.categories.values()]
    assert shelves == [("My finds", ["b"]), ("Still lifes", ["p8", "p30"]), ("Spaceships", ["g"])]
    assert catalog.opening.slug == "b"
    assert catalog_of({"STRETCH.LIF": f"#N Wick stretcher\n{BLOCK}"}).opening.slug == "stretch"


def test_folders_are_one_category_only_if_their_titles_are_the_same(catalog_of):
    folders = ["C", "C++", "C--", "__old", "old", "still_lifes"]
    files = {f"{folder}/{number}.rle": BLOCK for number, folder in enumerate(folders)}
    toml = '[[category]]\nslug = "C++"\ntitle = "Plus"'
    categories = catalog_of(files | {"6.rle": BLOCK, "categories.toml": toml}).categories.values()
    assert {c.title: (c.slug, [e.slug for e in c.entries]) for c in categories} == {
        "C": ("c", ["0"]),
        "Plus": ("c-2", ["1"]),
        "C--": ("c-3", ["2"]),
        "__old": ("old-2", ["3"]),
        "Old": ("old", ["4"]),
        "Still lifes": ("still-lifes", ["5", "6"]),
    }


def test_an_edited_catalog_is_ordered_by_its_toml_and_held_to_its_links(catalog_of):
    catalog = catalog_of(
        {
            "categories.toml": '[[category]]\nslug = "z"\ntitle = "Last"\nfirst = ["c"]',
            "tour.toml": '[[stop]]\nslug = "lost"\ntitle = "T"\ntext = "t"',
            "a/a.rle": f"#C See also: b, typo\n{BLOCK}",
            "z/b.rle": BLOCK,
            "z/c.rle": BLOCK,
        }
    )
    assert list(catalog.entries) == ["c", "b", "a"]
    assert catalog.problems == [
        'a/a.rle: "See also" names no pattern: typo.',
        'tour.toml: There is no pattern "lost".',
    ]


@pytest.mark.parametrize("toml", ["[[category]", "category = 3", "[[category]]\nslug = 1", b"\xff"])
def test_a_broken_toml_is_reported_and_the_patterns_still_show(catalog_of, toml):
    catalog = catalog_of({"categories.toml": toml, "a/b.rle": BLOCK})
    assert [line.split(":")[0] for line in catalog.problems] == ["categories.toml"]
    assert list(catalog.entries) == ["b"]


@pytest.mark.shared("archive")
@pytest.mark.wide
def test_hensels_collection_builds_as_it_is(tmp_path, monkeypatch):
    # Identifying 174 large machines takes a minute, and is not what this test is about.
    monkeypatch.setattr(read, "facts_of", lambda path: Facts())
    monkeypatch.setattr(workers, "_FEWEST_FOR_A_POOL", 1000)
    catalog = read_catalog(ARCHIVE, tmp_path)
    assert (len(catalog.entries), catalog.problems) == (174, [])
    assert list(reasons(catalog.notes)) == ["expected.json"]
    assert catalog.opening.file == "STRETCH.LIF"
    assert catalog.entries["acorn"].related == ["rabbits"]
    assert catalog.entries["coerake2"].related == ["coerake1"]
    for entry in catalog.entries.values():
        source = formats.read((ARCHIVE / entry.file).read_bytes())
        assert formats.read(entry.converted.files[".gif"]).live == source.live
