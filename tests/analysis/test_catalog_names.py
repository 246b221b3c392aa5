"""Identify knows the catalog's entries by name."""

import tomllib
from pathlib import Path

import pytest

from pylife import analysis, formats, from_catalog, parse
from pylife.analysis import Effort, name_index
from pylife.library import catalog, reindex
from tests.analysis.asking import cells, drawn, entry, identify, later

NO_SEARCH = Effort(0, 0)


def slugs_in(*categories):
    return [slug for slug in catalog.slugs() if catalog.path_of(slug).parent.name in categories]


def misnamed(slugs, generations):
    """The entries that lose their name when they are run so far, and turned."""
    wrong = {}
    for slug in slugs:
        document = entry(slug)
        tree, rule = later(document.live, generations, document.rule), document.rule
        found = identify(tree.transformed("rcw"), rule, analysis.site_effort(document))
        if (found.slug, found.name) != (slug, document.name):
            wrong[slug] = found.slug
    return wrong


def test_every_entry_is_named_as_it_stands():
    documents = {slug: entry(slug) for slug in catalog.slugs()}
    found = {slug: identify(each.cells, each.rule, NO_SEARCH) for slug, each in documents.items()}
    assert {slug: (each.slug, each.name) for slug, each in found.items()} == {
        slug: (slug, each.name) for slug, each in documents.items()
    }
    assert len(found) >= 335


def test_what_repeats_is_named_in_another_phase_and_orientation():
    slugs = slugs_in("still-lifes", "oscillators", "spaceships")
    assert misnamed(slugs, 1) == {}
    assert len(slugs) >= 150


@pytest.mark.wide
def test_guns_puffers_and_rakes_keep_their_names_as_they_run():
    slugs = slugs_in("guns", "puffers", "rakes")
    assert misnamed(slugs, 1001) == {}
    assert len(slugs) >= 35


@pytest.mark.parametrize(
    ("start", "engine"),
    [
        ("infinite-growth", "block-laying-switch-engine"),
        ("time-bomb", "glider-producing-switch-engine"),
        ("pufferfish-soup", "pufferfish"),
    ],
)
def test_a_predecessor_gives_way_to_what_it_becomes(start, engine):
    assert identify(later(cells(start), 1005)).slug == engine


def test_a_methuselah_is_named_for_thirty_generations():
    for slug in ("acorn", "diehard", "r-pentomino", "queen-bee"):
        turned = cells(slug).transformed("swap_xy_flip").shifted(-77, 10**100)
        found = [identify(later(turned, g), effort=NO_SEARCH).slug for g in (0, 1, 5, 30, 31)]
        assert found == [slug] * 4 + [None]


def test_every_early_methuselah_has_its_own_name_or_that_of_a_nearer_entry():
    slugs, others = slugs_in("methuselahs"), set()
    for slug in slugs:
        for generation in (1, 5, 30):
            others.add((slug, identify(later(cells(slug), generation), effort=NO_SEARCH).slug))
    assert {pair for pair in others if pair[0] != pair[1]} == {
        ("bunnies", "rabbits"),
        ("century", "bookend"),
        ("lidka-predecessor", "lidka"),
        ("t-tetromino", "bullet-heptomino"),
        ("pre-pulsar", None),  # these two have settled by generation 30
        ("t-tetromino", None),
    }
    assert len(slugs) >= 20


def test_an_entrys_own_form_wins():
    start = cells("lidka-predecessor")
    found = [identify(later(start, g), effort=NO_SEARCH).slug for g in range(4)]
    assert found == ["lidka-predecessor", "lidka-predecessor", "lidka", "lidka"]


@pytest.mark.parametrize(
    ("rle", "slug"),
    [
        ("9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo", "queen-bee-shuttle"),
        ("10bo$8bobo$7bobo$6bo2bo11b2o$7bobo11b2o$2b2o4bobo$bobo6bo$bo$2o", "buckaroo"),
        ("10b2o$2o7bobo15b2o$2o7bo17b2o$9b3o4$9b3o$9bo17b2o$9bobo15b2o$10b2o", "twin-bees-shuttle"),
    ],
)
def test_the_usual_forms_are_named(rle, slug):
    assert identify(drawn(rle)).slug == slug


def test_the_hundred_commonest_objects_of_a_soup_search_are_named():
    apgcodes = (Path(__file__).parents[1] / "data/commonest.txt").read_text("utf-8").split()
    assert len({parse(apgcode).identify().name for apgcode in apgcodes} - {None}) == 100


def test_every_variant_repeats_and_is_named_in_another_phase():
    variants = tomllib.loads(reindex.VARIANTS_FILE.read_text("utf-8"))
    forms = [(slug, formats.read(rle).live) for slug in variants for rle in variants[slug].values()]
    found = [identify(later(tree, 7).transformed("rcw")) for _, tree in forms]
    assert [each.slug for each in found] == [slug for slug, _ in forms]
    assert len({each.apgcode for each in found} - {None}) == len(forms) >= 12


@pytest.mark.parametrize(
    ("name", "population"),
    [("otca metapixel", 66_174), ("queen bee", 12), ("glider-producing switch engine", 44)],
)
def test_a_name_gives_the_thing_itself_and_not_a_relative(name, population):
    found = from_catalog(name)
    assert (found.name.lower(), found.population) == (name, population)


@pytest.mark.wide
def test_the_lone_metapixel_goes_dark():
    on = cells("otca-metapixel")
    off = later(on, 2 * 35_328)
    assert off.population < on.population / 2
    assert later(off, 35_328) == off


@pytest.mark.wide
def test_the_index_is_what_a_full_run_writes(tmp_path, monkeypatch):
    shipped = name_index.INDEX_FILE.read_text("utf-8")
    monkeypatch.setattr(name_index, "INDEX_FILE", tmp_path / "index.tsv")
    reindex.update_index(run_all=True)
    assert name_index.INDEX_FILE.read_text("utf-8") == shipped, (
        "Run: python -m pylife.library.reindex"
    )
