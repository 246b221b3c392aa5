"""The pages as files: links that lead somewhere, nothing inline, and text that stays text."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from PIL import Image

import pylife
from pylife.site.catalog import read_catalog
from pylife.site.catalog.publish import catalog_files
from pylife.site.fileset import read_folder, write_folder
from pylife.site.pages import page_files
from pylife.site.pages.source import token_lines

NASTY = """<script>alert(1)</script>"'><img src=x onerror=alert(1)> &amp; {name} </noscript>"""


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def addresses(self):
        values = (each.get(name) for _, each in self.tags for name in ("href", "src", "srcset"))
        return {value.removesuffix(" 2x") for value in values if value}

    def inline_code(self):
        return [
            (tag, attributes)
            for tag, attributes in self.tags
            if tag == "style"
            or (tag == "script" and "src" not in attributes)
            or any(name == "style" or name.startswith("on") for name in attributes)
        ]


@pytest.fixture(scope="module")
def pages(built_site):
    paths = built_site.folder.rglob("*.html")
    found = {path.relative_to(built_site.folder).as_posix(): Parsed(path) for path in paths}
    assert len(found) > 300
    return found


def build(tmp_path, files, out="site"):
    write_folder(tmp_path / "patterns", {name: text.encode() for name, text in files.items()})
    catalog = read_catalog(tmp_path / "patterns", tmp_path / "cache")
    assert (catalog.problems, catalog.notes) == ([], [])
    write_folder(tmp_path / out, catalog_files(catalog) | page_files(catalog, "static/0"))
    return tmp_path / out


def test_every_link_picture_and_script_is_in_the_site_under_any_path(built_site, pages):
    targets = {
        urljoin(f"//site/sub/{name}", address)
        for name, page in pages.items()
        for address in page.addresses()
        if not address.startswith("https://")
    }
    assert all(target.startswith("//site/sub/") for target in targets)
    paths = {re.sub(r"/$", "/index.html", unquote(urlsplit(each).path)) for each in targets}
    assert sorted(p for p in paths if not (built_site.folder / p[len("/sub/") :]).is_file()) == []


def test_no_page_has_inline_script_or_style_but_the_one_with_no_address_of_its_own(pages):
    inline = {name: page.inline_code() for name, page in pages.items() if page.inline_code()}
    assert inline == {"404.html": [("script", {"type": "module"})]}


def test_every_page_declares_its_charset_once_and_first(pages):
    for name, page in pages.items():
        places = [i for i, (_, attributes) in enumerate(page.tags) if "charset" in attributes]
        assert places == [2], name


def test_every_entry_has_a_poster_at_the_same_address(built_site, pages):
    entries = [name for name in pages if re.fullmatch(r"catalog/(?!index\.).*", name)]
    assert len(entries) > 300
    for name in entries:
        with Image.open((built_site.folder / name).with_suffix(".png")) as poster:
            assert poster.width <= 580 and poster.height <= 388
            assert poster.convert("L").getextrema()[0] < 128, name


def test_the_home_page_opens_on_the_wick_stretcher_and_leads_everywhere(pages):
    home = pages["index.html"]
    (applet,) = (attributes for tag, attributes in home.tags if tag == "life-applet")
    assert (applet["pattern"], applet["controls"]) == ("wickstretcher", "workbench")
    assert {"how-it-works.html", "source/index.html", "tour.html"} <= home.addresses()
    slugs = {Path(name).stem for name in pages if name.startswith("catalog/")} - {"index"}
    shown = {each.removeprefix("#pattern=") for each in home.addresses() if "#pattern=" in each}
    assert {"glider", "block", "pulsar", "acorn", "gosper-glider-gun"} <= shown
    assert len(shown) <= 335  # As many as were released: the page must not grow with the catalog.
    categories = [pages[name] for name in home.addresses() if name.startswith("categories/")]
    listed = {address for page in categories for address in page.addresses()}
    assert {f"../catalog/{slug}.html" for slug in slugs} <= listed


def test_a_patterns_page_has_its_facts_credit_downloads_and_links_both_ways(pages):
    gun = pages["catalog/gosper-glider-gun.html"]
    for words in ("Bill Gosper, 1970", "Periodp30", "36 cells", "36 × 9", "Life Lexicon"):
        assert words in gun.text
    names = ("gosper-glider-gun.gif", "gosper-glider-gun.rle", "glider.html", "breeder.html")
    assert {f"../catalog/{name}" for name in names} <= gun.addresses()
    assert "Settles after1,103 generations" in pages["catalog/r-pentomino.html"].text


def test_a_long_list_of_relations_begins_with_the_famous_and_counts_the_rest(pages):
    assert re.search(
        r"Part of.*Gosper glider gun.* and \d{3} more", pages["catalog/block.html"].text
    )
    assert "a repeat time of 43 generations" in pages["catalog/snark.html"].text
    assert "../catalog/glider.html" in pages["catalog/snark.html"].addresses()


def test_the_credits_name_the_people_and_the_terms(pages):
    for words in ("Paul Callahan", "Alan Hensel", "Bill Gosper", "Stephen Silver", "ShareAlike"):
        assert words in pages["credits.html"].text


def test_the_source_pages_hold_the_source_exactly(pages):
    package = Path(pylife.__file__).parent
    modules = [path for path in package.rglob("*.py") if path.stat().st_size]
    assert len(modules) > 50
    for path in modules:
        name = path.relative_to(package).with_suffix(".html").as_posix()
        assert path.read_text("utf-8") in pages[f"source/pylife/{name}"].text, name


def test_highlighting_knows_strings_from_comments_and_keeps_lines_apart():
    code = 'if "#\\"": # it\'s <b>\n    """a\n    b"""'
    assert [[token for token in line if token[1]] for line in token_lines(code)] == [
        [
            *[("keyword", "if"), (None, " "), ("string", '"#\\""')],
            *[(None, ": "), ("comment", "# it's <b>")],
        ],
        [(None, "    "), ("string", '"""a')],
        [("string", '    b"""')],
    ]


def test_a_guns_page_and_index_say_what_it_fires(tmp_path):
    site = build(tmp_path, {"gun.rle": pylife.from_catalog("gosper-glider-gun").to_text()})
    assert "FiresGlider" in Parsed(site / "catalog/gun.html").text
    assert json.loads((site / "catalog/index.json").read_bytes())[0]["fires"] == ["Glider"]


@pytest.mark.posix  # Windows allows no such names.
def test_comments_and_file_names_stay_text(tmp_path):
    name = NASTY.replace("/", "")
    fields = "".join(f"#C {key}: {NASTY}\n" for key in ("Source", "Also known as"))
    files = {
        f"{name}/a.rle": f"#N {NASTY}\n#O {NASTY}\n#C {NASTY} b2.rle\n{fields}x = 3, y = 1\n3o!",
        f"{name}.rle": "x = 3, y = 1\n3o!",
        "b2.rle": "x = 3, y = 1\n3o!",
        "not utf-8 \udcff.rle": "x = 3, y = 1\n3o!",
        "tour.toml": f"[[stop]]\nslug = 'a'\ntitle = '''{NASTY}'''\ntext = '''{NASTY}'''",
    }
    site = build(tmp_path, files)
    written = [
        path
        for path in site.rglob("*.html")
        if path.relative_to(site).parts[0] not in ("source", "404.html")
    ]
    assert len(written) == 14
    for page in map(Parsed, written):
        assert page.inline_code() == []
        assert "x" not in page.addresses()
    # The title, the heading, the discoverer, the description and the two fields.
    assert Parsed(site / "catalog/a.html").text.count(NASTY) == 6
    assert Parsed(site / "tour.html").text.count(NASTY) == 3
    assert name in Parsed(site / "index.html").text
    assert all(re.fullmatch(r"[\w./-]+", path, re.ASCII) for path in read_folder(site))


@pytest.mark.wide
def test_a_build_from_the_cache_is_the_same_site(tmp_path):
    files = {f"{length}.rle": f"x = {length}, y = 1\n{length}o!" for length in range(1, 11)}
    assert read_folder(build(tmp_path, files, "cold")) == read_folder(build(tmp_path, {}, "warm"))


def test_a_tour_stops_script_is_for_the_tour_alone(tmp_path):
    stop = "[[stop]]\nslug = 'a'\ntitle = 'T'\ntext = 't'\nscript = 'LABEL 1 2 8 \"Here\"'"
    site = build(tmp_path, {"a.rle": "#C Speed: 2\nx = 3, y = 1\n3o!", "tour.toml": stop})
    on_tour, in_catalog = pylife.load(site / "tour/1.gif"), pylife.load(site / "catalog/a.gif")
    assert on_tour == in_catalog
    assert (on_tour.comments, in_catalog.comments) == (('[[ LABEL 1 2 8 "Here" ]]',), ())
    assert '<life-applet src="tour/1.gif" speed="2">' in (site / "tour.html").read_text("utf-8")
