"""Short ways for the tests to put a question."""

from pylife import analysis, catalog, formats
from pylife.engines.hashlife import HashLife
from pylife.rule import LIFE
from pylife.tasks import finish


def entry(slug):
    return formats.read(catalog.path_of(slug).read_bytes())


def cells(slug):
    return entry(slug).tree


def drawn(rle):
    return formats.read(f"x = 0, y = 0\n{rle}!").tree


def later(tree, generations, rule=LIFE):
    return finish(HashLife(rule).advance(tree, generations))


def identify(tree, rule=LIFE, effort=analysis.DEFAULT_EFFORT):
    return finish(analysis.identify(tree, HashLife(rule), effort))


def census(tree, rule=LIFE):
    return finish(analysis.census(tree, HashLife(rule)))


def counts(tree, rule=LIFE):
    return {found.slug or found.apgcode: found.count for found in census(tree, rule).objects}


BLOCK = drawn("2o$2o")
GLIDER = drawn("bo$2bo$3o")
"""It flies south-east."""
