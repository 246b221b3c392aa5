"""The catalog's descriptions and scripts, held against what its patterns do."""

import tomllib

import pytest

from pylife import from_catalog
from pylife.core.resources import CATALOG
from pylife.scripts import presentation_of
from tests.library import catalog_claims, lexicon_claims

CLAIMS = catalog_claims.CLAIMS + lexicon_claims.CLAIMS
SCRIPTED = sorted(path.stem for path in CATALOG.glob("*/*.rle") if b"[[" in path.read_bytes())


@pytest.mark.wide
@pytest.mark.parametrize(("slug", "phrase", "holds"), CLAIMS, ids=[claim[0] for claim in CLAIMS])
def test_a_description_says_what_its_pattern_does(slug, phrase, holds):
    pattern = from_catalog(slug)
    assert phrase in " ".join(pattern.comments)
    assert holds(pattern)


def test_the_scripts_have_no_mistakes_and_change_no_cells():
    stops = tomllib.loads((CATALOG / "tour.toml").read_text("utf-8"))["stop"]
    on_tour = [
        from_catalog(stop["slug"]).with_comments(*f"[[ {stop['script']} ]]".splitlines())
        for stop in stops
        if "script" in stop
    ]
    for pattern in [*map(from_catalog, SCRIPTED), *on_tour]:
        presentation = presentation_of(pattern._document)
        assert presentation.notes == (), pattern
        assert not presentation.pastes_after(-1), pattern
    assert len(SCRIPTED) >= 35
    assert len(on_tour) == 8


def test_the_first_pattern_that_a_visitor_sees_has_no_script():
    assert "gosper-glider-gun" not in SCRIPTED
