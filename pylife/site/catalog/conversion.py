"""One pattern file, converted for the site: its metadata, pictures and downloads."""

import gzip
from dataclasses import dataclass, replace
from pathlib import Path

from pylife import formats
from pylife.core.errors import PatternError
from pylife.engines import Pool
from pylife.formats import macrocell, picture, rle
from pylife.library.scripted import as_written, without_credits
from pylife.rules.rule import FindFile
from pylife.site.catalog.metadata import Metadata, metadata_of
from pylife.site.catalog.pictured import pictured
from pylife.site.catalog.previews import Preview, previews_of
from pylife.site.catalog.slugs import has_pattern_suffix, stem_of
from pylife.site.fileset import FileSet, digest
from pylife.tree import Cells
from pylife.tree.document import Document

_THUMBNAIL_SIDE = 2048


class NotAPatternError(PatternError):
    """The file can be read as cells, but was hardly meant to be."""


@dataclass(frozen=True)
class ConvertedPattern:
    metadata: Metadata
    rule: str
    population: int
    width: int
    height: int
    cells_digest: str  # The same for files that differ only in what they say.
    files: FileSet  # By suffix.
    card: Preview
    poster: Preview
    patterns_in_file: int
    warning: str | None = None  # Why the cells may be wrong.

    @property
    def fits_a_gif(self) -> bool:
        return ".gif" in self.files

    @property
    def picture_suffix(self) -> str:
        return ".gif" if self.fits_a_gif else self.poster.suffix

    @property
    def data_suffix(self) -> str:
        return ".gif" if self.fits_a_gif else ".mc.gz"


def convert(path: Path, find_rule: FindFile | None = None) -> ConvertedPattern:
    return convert_bytes(path.read_bytes(), path.name, find_rule)


def convert_bytes(data: bytes, name: str, find_rule: FindFile | None = None) -> ConvertedPattern:
    reading = formats.examine(data, find_rule)
    _check_is_meant(reading, name)
    document = reading.document
    metadata = metadata_of(document, stem_of(name))
    files = _downloads(as_written(replace(document, name=metadata.name)), metadata)
    _, _, width, height = document.live.bounds or (0, 0, 0, 0)
    shown = pictured(document, metadata, Pool())
    card, poster, previews = _previews(shown, files.get(".gif") if shown is document else None)
    return ConvertedPattern(
        metadata=metadata,
        rule=str(document.rule),
        population=document.live.population,
        width=width,
        height=height,
        cells_digest=cells_digest(document),
        files=files | previews,
        card=card,
        poster=poster,
        patterns_in_file=reading.count,
        warning=reading.warning,
    )


def cells_digest(document: Document) -> str:
    phase = document.generation % document.rule.period
    cells = macrocell.write(Document(document.cells, document.rule, phase))
    return digest({"cells": cells.encode()})


def _previews(document: Document, gif: bytes | None) -> tuple[Preview, Preview, FileSet]:
    """`gif` is the download, if that shows the same cells."""
    _, _, width, height = document.cells.bounds or (0, 0, 0, 0)
    if max(width, height) <= _THUMBNAIL_SIDE:
        live_states = range(1, document.rule.states, 2 if document.rule.is_marked else 1)
        exact = gif or picture.write(Document(document.cells, document.rule), "gif")
        return previews_of(exact, live_states, ".gif" if gif else ".png")
    thumbnail = picture.thumbnail(Document(Cells(document.live)), _THUMBNAIL_SIDE)
    return previews_of(thumbnail, {1}, None)


def _check_is_meant(reading: formats.Reading, file_name: str) -> None:
    """Refuses a file that only happens to hold cells. A text named like a.cells is trusted."""
    guess = reading.guess
    if not guess and has_pattern_suffix(file_name):
        return
    if reading.doubt:
        raise NotAPatternError(reading.doubt)
    if reading.is_amid_chat:
        raise NotAPatternError("It is prose. To publish the cells in it, let its name end in .rle.")
    if guess and (guess.crop.width, guess.crop.height) != guess.size:
        raise NotAPatternError("This looks like a screenshot. Crop it to the board to publish it.")


def _downloads(document: Document, metadata: Metadata) -> FileSet:
    # A page shows dozens of GIFs at once, and a description would be most of a small one's bytes.
    credit = (f"Source: {metadata.source}",) if metadata.source else ()
    script = without_credits(document).comments
    try:
        gif = picture.write(replace(document, comments=(*credit, *script)), "gif")
        return {".gif": gif, ".rle": rle.write(document).encode()}
    except PatternError:  # It is past the limits of a picture, or of a list of cells.
        return {".mc.gz": gzip.compress(macrocell.write(document).encode(), mtime=0)}
