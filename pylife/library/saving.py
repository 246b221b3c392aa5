"""Which format a suffix stands for, and a document in that format."""

import os
import warnings
import zlib
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.engines import thread_pool
from pylife.formats import picture, placing
from pylife.formats.listing import check_file_size
from pylife.formats.registry import SUFFIXES, TEXT_SUFFIXES
from pylife.library import checks
from pylife.library.disk import FilePath
from pylife.library.losses import held_by
from pylife.library.scripted import as_written, awaits_pastes
from pylife.rules import LIFE, Transition
from pylife.tree import Box
from pylife.tree.document import Document

_GZIP_HEADER = 16 + zlib.MAX_WBITS
_32_BITS = Box(-(2**31), -(2**31), 2**32, 2**32)
_WITHOUT_SCRIPTS = ("lif", "life", "apg")
_CHOICES = f"Choose .{', .'.join(SUFFIXES)}, or a text format and .gz."


def _apgcode(document: Document) -> str:
    from pylife.analysis import identify

    pool = thread_pool()
    identity = pool.finish(identify(document, pool))
    if not identity.apgcode and identity.kind in ("still life", "oscillator", "spaceship"):
        raise PatternError(f"{identity} {identity.remarks[0]}")
    if not identity.apgcode:
        raise PatternError(
            f"Only a still life, oscillator or spaceship has an apgcode. This one: {identity}"
        )
    rule, spelt = document.rule, str(document.rule)
    if rule == LIFE:
        return f"{identity.apgcode}\n"
    if isinstance(rule.family, Transition) and spelt.startswith("B") and not rule.grid:
        return f"{identity.apgcode}/{spelt.replace('/', '').lower()}\n"  # as in Catagolue
    return f"#R {rule}\n{identity.apgcode}\n"


class Format(NamedTuple):
    name: str
    gzipped: bool = False

    @classmethod
    def named(cls, name: str) -> "Format":
        """The format with a name such as "rle" or "mc.gz"."""
        tidy = checks.text(name, "A format").lower().removeprefix(".")
        plain = tidy.removesuffix(".gz")
        if plain in TEXT_SUFFIXES or tidy in SUFFIXES:
            return cls(plain, plain != tidy)
        raise PatternError(f'There is no format "{name}". {_CHOICES}')

    @classmethod
    def text_named(cls, name: str) -> "Format":
        if not (format := cls.named(name)).is_text:
            raise PatternError(f'The format "{name}" is not text. Use to_bytes().')
        return format

    @classmethod
    def of_path(cls, path: FilePath) -> "Format":
        name = os.path.basename(path)
        parts = name.split(".")[1:]
        try:
            return cls.named(".".join(parts[-2 if name.lower().endswith(".gz") else -1 :]))
        except PatternError:
            raise PatternError(f'The suffix of "{name}" names no format. {_CHOICES}') from None

    @property
    def is_text(self) -> bool:
        return self.name in TEXT_SUFFIXES and not self.gzipped

    def check_scale(self, scale: int) -> None:
        if scale != 1 and self.name in TEXT_SUFFIXES:
            raise PatternError("Only a GIF or PNG has a scale.")

    def warning(self, document: Document, scale: int = 1) -> str | None:
        """What the file lacks, or why another program would misread it."""
        document, loss = held_by(self.name, document, scale)
        others = self._script_warning(document), self._golly_warning(document)
        return " ".join(filter(None, (loss, *others))) or None

    def _with_script(self, document: Document) -> Document:
        if self.name == "cells" and document.script and (box := document.cells.bounds):
            # The format has no position, so the script moves to where the cells will be read.
            x, y = placing.corner_on(document.rule.grid, box.width, box.height)
            document = document.moved("identity", x - box.x, y - box.y)
        return as_written(document)

    def _script_warning(self, document: Document) -> str | None:
        is_played = document.script and document.script.is_played
        if self.name in _WITHOUT_SCRIPTS and is_played and awaits_pastes(document):
            return f"A .{self.name} file has no script, so the pastes to come are lost. Use .rle."
        return None

    def _golly_warning(self, document: Document) -> str | None:
        text_format, box = TEXT_SUFFIXES.get(self.name), document.cells.bounds
        if (
            text_format
            and text_format.is_32_bit_in_golly
            and box
            and box.union(_32_BITS) != _32_BITS
        ):
            return (
                f"Golly silently misreads a .{self.name} file with cells beyond ±2^31, as here. "
                "For Golly, save a macrocell (.mc) file."
            )
        return None

    def encode(self, document: Document, scale: int = 1) -> bytes:
        self.check_scale(scale)
        document = self._with_script(held_by(self.name, document, scale).document)
        if text_format := TEXT_SUFFIXES.get(self.name):
            data = (text_format.write or _apgcode)(document).encode(errors="replace")
        else:
            data = picture.write(document, self.name, scale)
        check_file_size(len(data))
        return zlib.compress(data, wbits=_GZIP_HEADER) if self.gzipped else data


def encode(document: Document, format: Format, scale: int = 1) -> bytes:
    """For the methods of Pattern, whose caller gets any warning."""
    data = format.encode(document, scale)
    if warning := format.warning(document, scale):
        warnings.warn(warning, stacklevel=3)
    return data
