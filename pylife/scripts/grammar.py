"""Every command with its arguments: from words to commands, and back."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from pylife.core.limits import MAX_GENERATION
from pylife.formats.text import quoted
from pylife.scripts.arguments import (
    Argument,
    ArgumentError,
    WordStream,
    any_number,
    any_whole,
    colour,
    either,
    flag,
    generation,
    name,
    number,
    points,
    string,
    value_of,
    whole,
    zoom,
)
from pylife.scripts.look import THEMES
from pylife.scripts.words import CLOSE, OPEN, Span, Word

CAPTION = "A caption"
"""The name of the command that a string on its own is."""

TRANSFORM_WORDS = {
    "IDENTITY": "identity",
    "FLIP": "flip",
    "FLIPX": "flip_x",
    "FLIPY": "flip_y",
    "SWAPXY": "swap_xy",
    "SWAPXYFLIP": "swap_xy_flip",
    "RCW": "rcw",
    "RCCW": "rccw",
}
PASTE_MODES = (
    *("ZERO", "AND", "0010", "COPY", "DIFF", "Y", "XOR", "OR"),
    *("NOR", "XNOR", "NOTY", "1011", "NOTX", "1101", "NAND", "ONE"),
)

_ALIASES = {"Z": "ZOOM", "COLOUR": "COLOR"}
_RUNS = re.compile(r"[0-9bo.$A-Xp-y]*!?")
_AGED = re.compile(r"(.*?)(?:\[([0-9]{1,9})\])?", re.DOTALL)
_FINEST_FRACTION = 10**6


class Command(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    span: Span = (0, 0)

    def __str__(self) -> str:
        words = _spelt(self.arguments if self.name == CAPTION else (self.name, *self.arguments))
        return " ".join(filter(None, words))


class Mistake(NamedTuple):
    """Why a command was dropped."""

    command: str
    message: str


def read_commands(script: Iterable[Word]) -> tuple[list[Command], list[Mistake]]:
    words = WordStream(script, {*_OBEYED, *SKIPPED, *_ALIASES, OPEN, CLOSE})
    commands, mistakes = [], []
    while words:
        if words.take_if(OPEN, CLOSE):
            continue
        word = words.peek() if words.next.startswith('"') else words.pop()
        called = CAPTION if word.text.startswith('"') else _ALIASES.get(word.text, word.text)
        if (signature := _OBEYED.get(called, SKIPPED.get(called))) is None:
            mistakes.append(Mistake("", f"{quoted(word.text)} is not a command."))
            continue
        try:
            arguments = tuple(argument(words) for argument in signature)
        except ArgumentError as error:
            mistakes.append(Mistake(called, f"{called} {error}."))
            continue
        commands.append(Command(called, arguments, (word.span[0], words.end)))
        words.has_bookmark |= called == "POI"
        if called in ("RLE", "RECIPE"):
            (words.pieces if called == "RLE" else words.recipes).add(str(arguments[0]))
    return commands, mistakes


def _spelt(value: object) -> Iterator[str]:
    if isinstance(value, tuple):
        for each in value:
            yield from _spelt(each)
    elif isinstance(value, Fraction):
        yield str(value.limit_denominator(_FINEST_FRACTION))
    else:
        yield str(value)


def _piece(words: WordStream) -> tuple[str, int] | None:
    """A name or runs, and the generations in `glider[2]`. None is a random piece."""

    def split(word: str) -> tuple[str, int]:
        match = _AGED.fullmatch(word)
        assert match
        return match[1], int(match[2] or 0)

    def is_runs(word: str) -> bool:
        is_other = word in words.commands or value_of(word) is not None
        return not is_other and bool(_RUNS.fullmatch(split(word)[0]))

    if words.take_if("RANDCELLS"):
        any_whole(words), any_whole(words)
        return None
    if split(words.next)[0] in words.pieces:
        return split(words.pop().text)
    parts = [words.take(lambda word: word if is_runs(word) else None, "a piece's name or its RLE")]
    while is_runs(words.next):
        parts.append(words.pop().text)
    runs, age = split("".join(parts))
    return runs.partition("!")[0].partition("[")[0] + "!", age


def _offset(words: WordStream) -> int:
    return any_whole(words) if words.has_number else 0


def _transform(words: WordStream) -> str:
    return TRANSFORM_WORDS[words.take_if(*TRANSFORM_WORDS) or "IDENTITY"]


def _copies(words: WordStream) -> tuple[tuple[int, int, int], ...]:
    """(dx, dy, generations) from each paste to the next."""
    copies = []
    while axis := words.take_if("XT", "YT"):
        while words.has_number:
            distance, gap = any_whole(words), generation(words)
            copies.append((distance, 0, gap) if axis == "XT" else (0, distance, gap))
    return tuple(copies)


def _gaps(words: WordStream) -> tuple[int | str, ...]:
    gaps: list[int | str] = []
    while words.has_number or words.next in words.recipes:
        gaps.append(generation(words) if words.has_number else words.pop().text)
    return tuple(gaps)


def _times(words: WordStream) -> range | tuple[int | str, ...]:
    """Generations that repeat, or else the first and the gaps after it."""
    if not words.take_if("EVERY"):
        return generation(words), *_gaps(words)
    step = whole(1, MAX_GENERATION)(words)
    first = generation(words) if words.has_number else 0
    return range(first, (generation(words) if words.has_number else MAX_GENERATION) + 1, step)


def _mode(words: WordStream) -> int:
    def bits(word: str) -> int | None:
        if re.fullmatch("[01]{4}", word):
            return int(word, 2)
        if word in (*PASTE_MODES, "X"):
            return PASTE_MODES.index("COPY" if word == "X" else word)
        return int(word) if re.fullmatch("[0-9]|1[0-5]", word) else None

    return words.take(bits, "a mode such as OR, COPY or XOR")


def _theme(words: WordStream) -> str:
    known = {each.lower(): each for each in (*THEMES, "CUSTOM")}
    known |= {str(index): each for index, each in enumerate(THEMES)}
    return words.take(lambda word: known.get(word.lower()), "a theme's name or number")


def _axes(words: WordStream) -> str:
    axes = ("ALL", "X", "Y", "ZOOM")
    return words.take(lambda word: word if word in axes else None, "ALL, X, Y or ZOOM")


def _coloured(words: WordStream) -> int | str:
    return whole(0, 255)(words) if words.has_number else words.take(str, "what to colour")


def _corners(words: WordStream) -> tuple[tuple[Fraction, Fraction], ...]:
    """Of a line. The number after the last pair is its zoom."""
    corners = list(points(2)(words))
    while words.has_number and value_of(words.peek(1).text) is not None:
        corners += points(1)(words)
    return tuple(corners)


def _chance(words: WordStream) -> object:
    return words.take_if("FIXED") or (name(words), any_number(words))


def _or_initial(argument: Argument) -> Argument:
    """A point of interest may ask for the value of the first view."""
    return lambda words: (words.has_bookmark and words.take_if("INITIAL")) or argument(words)


def _each(names: str, *signature: Argument) -> dict[str, tuple[Argument, ...]]:
    return dict.fromkeys(names.split(), signature)


_OFF, _FIXED, _SPEED = flag("OFF"), flag("FIXED"), number(-8, 8)

_OBEYED: dict[str, tuple[Argument, ...]] = {
    "PASTE": (_piece, _offset, _offset, _transform, _copies),
    "RLE": (name, _piece, _offset, _offset, _transform),
    "RECIPE": (name, _gaps),
    "PASTET": (_times,),
    "PASTEDELTA": (any_whole, any_whole),
    "PASTEMODE": (_mode,),
    **_each("XOFFSET YOFFSET", any_whole),
    **_each("STARTFROM T", generation),
    **_each("STOP LOOP", _or_initial(either("OFF", whole(1, MAX_GENERATION)))),
    "GPS": (_or_initial(whole(1, 3840)),),
    "STEP": (_or_initial(whole(1, 64)),),
    "PAUSE": (number(0, 3600),),
    **_each("X Y", _or_initial(any_number)),
    "ZOOM": (_or_initial(zoom),),
    **_each("LINEAR BEZIER", _axes),
    "TRACK": (_SPEED, _SPEED),
    "TRACKLOOP": (whole(1, MAX_GENERATION), _SPEED, _SPEED),
    "TRACKBOX": (_SPEED,) * 4,
    "POI": (flag("INITIAL"),),
    CAPTION: (string,),
    "LABEL": (points(1), zoom, _FIXED, string),
    "ARROW": (points(2), zoom, _FIXED),
    **_each("POLYLINE POLYFILL", _corners, zoom, _FIXED),
    "LABELSIZE": (whole(1, 256), _FIXED),
    "ARROWSIZE": (number(0, 256), number(0, 1)),
    "POLYSIZE": (number(0, 256),),
    **_each("LABELT ARROWT POLYT", either("ALL", generation, generation, generation)),
    **_each("LABELTRACK ARROWTRACK POLYTRACK", either("FIXED", _SPEED, _SPEED)),
    **_each("LABELALPHA ARROWALPHA POLYALPHA", number(0, 1)),
    **_each("LABELZOOMRANGE ARROWZOOMRANGE POLYZOOMRANGE", either("OFF", zoom, zoom)),
    "THEME": (_or_initial(_theme),),
    "COLOR": (_coloured, colour),
    "GRIDMAJOR": (whole(0, 32),),
    **_each("GRID AUTOFIT HISTORYFIT AUTOSTART THUMBNAIL THUMBLAUNCH", _OFF),
    "WIDTH": (whole(480, 4096),),
    "HEIGHT": (whole(240, 4096),),
    "THUMBSIZE": (whole(2, 4),),
    "SUPPRESS": (),
}

SKIPPED: dict[str, tuple[Argument, ...]] = {
    **_each("KILLGLIDERS RANDOMIZE RANDOMIZE2 RANDFIXEDPOP RANDREVERSIBLE REVERSESTART"),
    **_each("AUTOHIDEGUI AUTOIDENTIFY BASIC CELLBORDERS EXCLUSIVEPLAY EXTENDEDTIMING FASTLOOKUP"),
    **_each("GRAPH GRAPHPOINTS HARDRESET HEXCELLS ICONS IGNOREEXCLUSIVE MAXIMIZE NEIGHBOR"),
    **_each("NEIGHBOUR NOCOPY NOGRAPH NOGUI NOPERFWARNING NOREPORT NOSOURCE NOSTEPBACK NOTHROTTLE"),
    **_each("PLAYTIME POIADDLABELS POIPLAY POIRESET POISTOP QUALITY RAINBOW SHOWGENSTATS"),
    **_each("SHOWINFOBAR SHOWTIMING SQUARECELLS THUMBSTART TIME TRIANGULARCELLS VIEWONLY"),
    **_each("ARROWSHADOW LABELSHADOW POLYSHADOW SNOW STARS STATE1FIT", _OFF),
    **_each("AGESTATES DELETERANGE GRAPHOPACITY HISTORYSTATES MAXGRIDSIZE POIT", any_number),
    **_each("POITRANS POPUPHEIGHT POPUPWIDTH THUMBZOOM RANDWIDTH RANDHEIGHT RANDFILL", any_number),
    **_each("ANGLE DEPTH LAYERS TILT", _or_initial(any_number)),
    **_each("ARROWANGLE LABELANGLE POLYANGLE", any_number, _FIXED),
    **_each("ARROWVIEWDIST LABELVIEWDIST POLYVIEWDIST", either("OFF", any_number)),
    **_each("SHADER LABELALIGN RANDSEED", lambda words: words.take(str, "a word")),
    "TITLE": (string,),
    "RANDCHANCE": (_chance,),
    "ALL": (flag("INITIAL"),),
}
"""They are read only to know where the next command begins."""
