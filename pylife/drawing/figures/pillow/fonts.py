"""The fonts of this machine that have a text's letters. Pillow's own has little more than ASCII."""

import subprocess
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from unicodedata import category

from PIL import ImageFont

_USUAL_FILES = (
    *("DejaVuSans.ttf", "NotoSans-Regular.ttf", "segoeui.ttf", "Arial.ttf", "Arial Unicode.ttf"),
    *("msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"),
)
"""Linux has the first two, and fontconfig for the rest. Windows and macOS have these others."""
_BUILT_IN = ""
_PROBE_SIZE = 24
_NO_LETTER = "\U0010fffd"
_MOST_LETTERS_NAMED = 10
_PATIENCE_SECONDS = 30


def runs_of(text: str, size: float) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """The text in as few parts as can each be drawn in one font. Warns of letters that none has."""
    files: list[str] = []
    missing = {}
    for letter in text:
        if files and _has(files[-1], letter):
            file: str | None = files[-1]
        elif (file := _file_with(letter)) is None:
            missing[letter] = True
        files.append(file if file is not None else _file_with("?") or _BUILT_IN)
    if missing:
        letters = "".join(missing)[:_MOST_LETTERS_NAMED]
        advice = "Install one, such as Noto Sans, or save the figure as SVG."
        warnings.warn(f'No font here has "{letters}", so boxes are drawn. {advice}', stacklevel=1)
    runs = groupby(zip(text, files, strict=True), key=lambda pair: pair[1])
    return [("".join(letter for letter, _ in run), _font(file, size)) for file, run in runs]


@lru_cache(maxsize=4096)
def _file_with(letter: str) -> str | None:
    return next((file for file in _candidates(letter) if _has(file, letter)), None)


def _candidates(letter: str) -> Iterator[str]:
    yield from filter(None, map(_path_of, _USUAL_FILES))
    command = ["fc-match", "--format=%{file}", f"sans-serif:charset={ord(letter):x}"]
    with suppress(OSError, subprocess.SubprocessError):
        found = subprocess.run(command, capture_output=True, timeout=_PATIENCE_SECONDS, text=True)
        yield from filter(None, [_path_of(found.stdout)])
    yield _BUILT_IN


@lru_cache(maxsize=256)
def _path_of(name: str) -> str | None:
    """Pillow searches the system's folders for it."""
    with suppress(OSError):
        return str(ImageFont.truetype(name, _PROBE_SIZE).path)
    return None


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks."""
    font = _font(file, _PROBE_SIZE)
    is_invisible = category(letter) in ("Zs", "Cf")
    return is_invisible or bytes(font.getmask(letter)) != bytes(font.getmask(_NO_LETTER))


@lru_cache(maxsize=32)
def _font(file: str, size: float) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(file, size) if file else ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font
