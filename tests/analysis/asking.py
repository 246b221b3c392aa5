"""Short ways for the tests to put a question."""

from pylife import analysis, formats, parse
from pylife.core.tasks import finish
from pylife.engines import Pool, advance_tree, thread_pool
from pylife.library import catalog
from pylife.rules import LIFE
from pylife.tree import Cells
from pylife.tree.document import Document


def entry(slug):
    return formats.read(catalog.path_of(slug).read_bytes())


def cells(slug):
    return entry(slug).live


def drawn(rle):
    return formats.read(f"x = 0, y = 0\n{rle}!").live


def pattern(rle, rule):
    return parse(f"x = 0, y = 0, rule = {rule}\n{rle}!")


def later(tree, generations, rule=LIFE):
    return finish(advance_tree(thread_pool().engine(rule), tree, 0, generations))


def document(tree, rule=LIFE, generation=0):
    return Document(tree if isinstance(tree, Cells) else Cells(tree), rule, generation)


def identify(tree, rule=LIFE, effort=analysis.DEFAULT_EFFORT):
    return finish(analysis.identify(document(tree, rule), Pool(), effort))


def census(tree, rule=LIFE):
    return finish(analysis.census(document(tree, rule), Pool()))


def counts(tree, rule=LIFE):
    return {found.slug or found.apgcode: found.count for found in census(tree, rule).objects}


BLOCK = drawn("2o$2o")
GLIDER = drawn("bo$2bo$3o")
"""It flies south-east."""
