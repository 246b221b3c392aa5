"""The headwords of the Life Lexicon open from the catalog."""

import html
import re
import tomllib
from pathlib import Path

import pytest

from pylife import Pattern, PatternError, catalog_slugs, from_catalog
from pylife.core.resources import CATALOG
from pylife.library import catalog

LEXICON = Path("/usr/share/golly/Help/Lexicon")
LONGEST_PERIOD = 320


def diagrams_by_headword():
    found = {}
    for page in LEXICON.glob("lex_?.htm"):
        for article in re.split(r"<p><a name=[^>]*>:</a><b>", page.read_text("latin-1"))[1:]:
            if diagrams := re.findall(r'"lexpatt:">\n(.*?)</a>', article, re.DOTALL):
                found[html.unescape(article.partition("</b>")[0])] = list(map(drawn, diagrams))
    return found


def drawn(diagram):
    rows = enumerate(diagram.split())
    return Pattern((x, y) for y, row in rows for x, cell in enumerate(row) if cell == "O")


def shape(pattern):
    return Pattern(list(pattern)).canonical()


def opens_as_drawn(headword, diagrams):
    try:
        pattern = from_catalog(headword)
    except PatternError:
        return False
    populations, shapes = {each.population for each in diagrams}, list(map(shape, diagrams))
    for _ in range(LONGEST_PERIOD):
        if pattern.population in populations and shape(pattern) in shapes:
            return True
        pattern = pattern.advance(1)
    return False


@pytest.mark.wide
@pytest.mark.skipif(not LEXICON.is_dir(), reason="Golly is not installed")
def test_every_headword_opens_with_its_own_cells_or_the_readme_says_why_not():
    headwords = diagrams_by_headword()
    others = {word for word, diagrams in headwords.items() if not opens_as_drawn(word, diagrams)}
    section = (CATALOG / "README.md").read_text("utf-8").partition("## The Life Lexicon")[2]
    excused = re.findall(r"(?m)^\| (\*.*?) \|", section)
    assert others == set(re.findall(r"\*(.+?)\*", " ".join(excused)))
    assert (len(headwords), len(headwords) - len(others)) == (685, 661)


def test_every_term_opens_its_example():
    examples = tomllib.loads(catalog.EXAMPLES_FILE.read_text("utf-8"))
    assert {term: catalog.path_of(term).name.split(".")[0] for term in examples} == examples
    assert len(examples) >= 40


def test_no_two_entries_answer_to_one_name():
    slugs = catalog_slugs()
    for slug in slugs:
        path = catalog.path_of(slug)
        lines = re.findall(r"(?m)^#(?:N|C Also known as:) (.*)", catalog._head(path))
        names = [slug.upper(), *";".join(lines).split(";")]
        assert {name: catalog.path_of(name) for name in names} == dict.fromkeys(names, path)
    assert len(slugs) >= 780


@pytest.mark.parametrize(
    ("headword", "slug"),
    [
        ("(23,5)c/79 Herschel climber", "23-5-c-79-herschel-climber"),
        ("25P3H1V0.2", "25p3h1v0-2"),
        ("Elkies' p5", "elkies-p5"),
        ("clock II", "clock-2"),
        ("c/6 spaceship", "tookes-c-6-spaceship"),
    ],
)
def test_a_headword_opens_as_the_lexicon_spells_it(headword, slug):
    assert from_catalog(headword) == from_catalog(slug)
