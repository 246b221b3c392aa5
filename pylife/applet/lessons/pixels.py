"""A pattern's way into a GIF and out again."""

from typing import TypedDict

from pylife.formats import picture
from pylife.formats.picture import gif, metadata
from pylife.tree import Box, Cell, Cells, Tree
from pylife.tree.document import Document


class GifFigure(TypedDict):
    file: list[int]
    comment: str
    box: Box
    shades: list[int]
    cells: list[Cell]


def round_trip(tree: Tree) -> GifFigure:
    """A GIF of the cells, and what is found at each stage of reading it."""
    file = picture.write(Document(Cells(tree)), "gif")
    raster, comments = gif.read(file), gif.comments(file)
    stated = metadata.find(comments)
    assert stated
    document, _ = picture.read(file)
    return {
        "file": list(file),
        "comment": comments[0].decode(),
        "box": Box(*stated.corner, raster.width, raster.height),
        "shades": list(raster.pixels),
        "cells": list(document.live),
    }
