"""Which format a suffix stands for, and a document in that format."""

import os
import zlib
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES, MEGABYTE
from pylife.engines import thread_pool
from pylife.formats import life106, macrocell, plaintext, rle
from pylife.library.files import FilePath
from pylife.rules import LIFE
from pylife.tree.document import Document

_GZIP_HEADER = 16 + zlib.MAX_WBITS


def _apgcode(document: Document) -> str:
    from pylife.analysis import identify

    pool = thread_pool()
    identity = pool.finish(identify(document.tree, document.rule, pool))
    if not identity.apgcode:
        raise PatternError(
            f"Only a still life, oscillator or spaceship has an apgcode. This one: {identity}"
        )
    rule = "/" + str(document.rule).replace("/", "").lower()  # as in a Catagolue address
    return f"{identity.apgcode}{rule if document.rule != LIFE else ''}\n"


TEXT_WRITERS = {
    "rle": rle.write,
    "cells": plaintext.write,
    "lif": life106.write,
    "life": life106.write,
    "mc": macrocell.write,
    "apg": _apgcode,
}
PICTURES = ("gif", "png")


class Format(NamedTuple):
    name: str
    gzipped: bool = False

    @classmethod
    def named(cls, name: str) -> "Format":
        """The format with a name such as "rle" or "mc.gz"."""
        tidy = name.lower().removeprefix(".")
        plain = tidy.removesuffix(".gz")
        if plain in TEXT_WRITERS or tidy in PICTURES:
            return cls(plain, plain != tidy)
        raise PatternError(f'There is no format "{name}". {_CHOICES}')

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
        return self.name in TEXT_WRITERS and not self.gzipped

    def check_scale(self, scale: int) -> None:
        if scale != 1 and self.name not in PICTURES:
            raise PatternError("Only a GIF or PNG has a scale.")

    def encode(self, document: Document, scale: int = 1) -> bytes:
        self.check_scale(scale)
        if self.name in PICTURES:
            from pylife.formats import picture

            return _readable(picture.write(document, self.name, scale))
        data = _readable(TEXT_WRITERS[self.name](document).encode(errors="replace"))
        return zlib.compress(data, wbits=_GZIP_HEADER) if self.gzipped else data


_CHOICES = (
    f"Choose {', '.join('.' + name for name in (*TEXT_WRITERS, *PICTURES))}, "
    "or a text format and .gz."
)


def check_gif_path(path: FilePath) -> None:
    name = os.path.basename(path)
    if not name.lower().endswith(".gif"):
        raise PatternError(f'An animation is a GIF, so "{name}" should end in .gif.')


def _readable(data: bytes) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise PatternError(
            f"The file would be too large: the limit is {MAX_FILE_BYTES // MEGABYTE} MB."
        )
    return data
