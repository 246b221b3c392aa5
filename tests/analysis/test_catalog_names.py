"""Identify knows the catalog's entries by name."""

import pytest

from pylife import analysis
from pylife.library import catalog
from tests.analysis.asking import entry, identify, later

CYCLES = [
    slug
    for slug in catalog.slugs()
    if catalog.path_of(slug).parent.name in ("still-lifes", "oscillators", "spaceships")
]


def test_the_cases_are_all_there():
    assert len(CYCLES) >= 150


@pytest.mark.parametrize("slug", CYCLES)
def test_an_entry_is_named_in_another_phase_and_orientation(slug):
    document = entry(slug)
    tree, rule = later(document.tree, 1, document.rule).transformed("rcw"), document.rule
    found = identify(tree, rule, analysis.site_effort(document.tree, rule))
    assert (found.slug, found.name) == (slug, document.name)
