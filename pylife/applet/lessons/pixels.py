"""A pattern's way into a GIF and out again."""

from pylife.applet.protocol import Json
from pylife.formats import picture
from pylife.formats.picture import gif, metadata
from pylife.tree import Tree
from pylife.tree.document import Document


def round_trip(tree: Tree) -> Json:
    """A GIF of the cells, and what is found at each stage of reading it."""
    file = picture.write(Document(tree), "gif")
    raster, comments = gif.read(file)
    stated = metadata.find(comments)
    assert stated
    document, _ = picture.read(file)
    return {
        "file": list(file),
        "comment": comments[0].decode(),
        "box": [*stated.corner, raster.width, raster.height],
        "shades": list(raster.pixels),
        "cells": list(document.tree),
    }
