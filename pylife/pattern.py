"""The public face of the library. What is slow to import is imported when it is first used."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from pylife.core.numbers import checked_generation
from pylife.engines import thread_pool
from pylife.library import checks, combining, rule_files, running
from pylife.library.disk import FilePath, write_file
from pylife.library.summary import summary
from pylife.rules import LIFE, Rule
from pylife.tree import Box, Cell, Cells, Tree
from pylife.tree.document import Document

if TYPE_CHECKING:
    from pylife.analysis import Identity
    from pylife.analysis.tools.conduit import Conduit
    from pylife.analysis.tools.synthesis import Synthesis
    from pylife.library.figures import Figure

_NOTEBOOK_PICTURE_SIDE = 600


class Pattern:
    """Cells, and their rule. Immutable: each method returns a new one.

    x grows to the right and y downwards. Patterns are equal when they have the same cells in the
    same place and the same rule, whatever their names, generations and marks.
    """

    __slots__ = ("_document",)
    _document: Document

    def __init__(
        self,
        cells: Iterable[Iterable[SupportsIndex]] = (),
        rule: str | Rule = LIFE,
        *,
        name: str | None = None,
    ) -> None:
        if isinstance(cells, str | bytes):
            raise TypeError("Pattern() takes (x, y) cells. For text, use pylife.parse(text).")
        if isinstance(cells, Pattern):
            plain = Document(cells._document.cells, cells._document.rule)
        else:
            plain = Document(Cells(checks.cells(cells)))
        ruled = self._of(plain).with_rule(rule)._document
        self._document = replace(ruled, name=checks.line(name, "A name"))

    @classmethod
    def from_array(cls, array: Any, rule: str | Rule = LIFE) -> "Pattern":
        """From rows of states, as a NumPy array or as lists: `array[y][x]` is the cell (x, y).

        On a bounded grid, the array is put in the middle.
        """
        from pylife.library import arrays

        return cls._of(arrays.document_of(array, checks.rule(rule)))

    @classmethod
    def _of(cls, document: Document) -> "Pattern":
        pattern = cls.__new__(cls)
        pattern._document = document
        return pattern

    def _with(self, **changes: Any) -> "Pattern":
        return self._of(replace(self._document, **changes))

    def _part(self, cells: Cells) -> "Pattern":
        """Other cells, of which the name and the comments would no longer be true."""
        return self._of(Document(cells, self._document.rule, self.generation))

    # Facts

    @property
    def population(self) -> int:
        return self._document.live.population

    @property
    def bounding_box(self) -> Box | None:
        """(x, y, width, height), or None if there are no live cells."""
        return self._document.live.bounds

    @property
    def rule(self) -> Rule:
        """What the live cells obey, with the grid. It never includes History or Super."""
        return self._document.rule.unmarked

    @property
    def rulestring(self) -> str:
        """The whole rule, as a file's header has it."""
        return str(self._document.rule)

    @property
    def generation(self) -> int:
        return self._document.generation

    @property
    def name(self) -> str | None:
        return self._document.name

    @property
    def author(self) -> str | None:
        return self._document.author

    @property
    def comments(self) -> tuple[str, ...]:
        return self._document.comments

    def with_rule(self, rule: str | Rule) -> "Pattern":
        """In "LifeHistory" it leaves a trail from here on; in a plain rule it loses its marks."""
        own_file = rule_files.own_first(self._document.rule)
        return self._of(self._document.with_rule(checks.rule(rule, own_file)))

    def with_generation(self, generation: int) -> "Pattern":
        """The same cells, counted as that generation."""
        generation = checked_generation(checks.whole(generation, "A generation"))
        return self._of(self._document.with_generation(generation))

    def with_name(self, name: str | None) -> "Pattern":
        return self._with(name=checks.line(name, "A name"))

    def with_author(self, author: str | None) -> "Pattern":
        return self._with(author=checks.line(author, "An author"))

    def with_comments(self, *comments: str) -> "Pattern":
        return self._of(self._document.with_comments(checks.lines(comments, "A comment")))

    # Time

    def advance(self, generations: int, engine: str | None = None) -> "Pattern":
        """The pattern that many generations later, by the best engine for its rule.

        `engine` insists on "hashlife", "sparse" or, for Larger than Life, "dense".
        """
        return self._of(running.advance(self._document, generations, engine))

    def play(self, generations: int, engine: str | None = None) -> "Pattern":
        """As `advance`, with the pastes of its LifeViewer script, counted from the file as loaded.

        `play(0)` makes those of generation 0. It warns of a skipped command that changes cells.
        """
        return self._of(running.play(self._document, generations, engine))

    def __getitem__(self, key: int | tuple[slice, slice]) -> "Pattern":
        """`p[n]` advances by n generations, and `p[x0:x1, y0:y1]` crops."""
        if not isinstance(key, tuple | slice):
            return self.advance(key)
        match key:
            case (slice(step=None) as across, slice(step=None) as down):
                reach = self._document.cells.reach
                (x, width), (y, height) = checks.span(across, reach), checks.span(down, reach)
                return self.crop(x, y, width, height)
        raise TypeError("Use p[n] to advance, p[x0:x1, y0:y1] to crop, or (x, y) in p for a cell.")

    # Space

    def shift(self, dx: int, dy: int) -> "Pattern":
        dx, dy = checks.whole(dx, "A shift"), checks.whole(dy, "A shift")
        return self._of(self._document.moved("identity", dx, dy))

    def transform(self, name: str) -> "Pattern":
        """Turned or mirrored about the cell (0, 0): identity, rcw, rccw, flip (a half turn),
        flip_x, flip_y, swap_xy or swap_xy_flip."""
        return self._of(self._document.moved(checks.transform(name)))

    @overload
    def __call__(self, dx: int, dy: int, /) -> "Pattern": ...
    @overload
    def __call__(self, transform: str, /) -> "Pattern": ...
    @overload
    def __call__(self, transform: str, dx: int, dy: int, /) -> "Pattern": ...
    def __call__(self, *arguments: Any) -> "Pattern":
        """`p(dx, dy)` shifts, `p("rcw")` transforms, and `p("rcw", dx, dy)` shifts last."""
        match arguments:
            case (str(name),):
                return self.transform(name)
            case (str(name), dx, dy):
                return self.transform(name).shift(dx, dy)
            case (dx, dy) if not isinstance(dx, str):
                return self.shift(dx, dy)
        raise TypeError('Use p(dx, dy), p("rcw") or p("rcw", dx, dy).')

    def at_origin(self) -> "Pattern":
        """Shifted so that the top-left corner of the bounding box is (0, 0)."""
        x, y, _, _ = self.bounding_box or (0, 0, 0, 0)
        return self.shift(-x, -y)

    def centre(self) -> "Pattern":
        """Shifted so that the middle of the bounding box is (0, 0)."""
        x, y, width, height = self.bounding_box or (0, 0, 0, 0)
        return self.shift(-x - width // 2, -y - height // 2)

    def crop(self, x: int, y: int, width: int, height: int) -> "Pattern":
        """The cells inside that box, where they are."""
        return self._part(self._document.cells.cropped(checks.box((x, y, width, height))))

    # A set of cells

    def __iter__(self) -> Iterator[Cell]:
        """The live cells as (x, y), in reading order."""
        return iter(self._document.live)

    def states(self) -> Iterator[tuple[int, int, int]]:
        """(x, y, state) for each cell that is not 0, marks included, in reading order."""
        return self._document.cells.states()

    def __contains__(self, cell: Iterable[SupportsIndex]) -> bool:
        return checks.cell(cell) in self._document.live

    def __bool__(self) -> bool:
        return bool(self._document.live)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        return combining.are_equal(self._document, other._document)

    def __hash__(self) -> int:
        return hash((self._document.live, self.rule))

    def __or__(self, other: "Pattern") -> "Pattern":
        return self._combined(other, operator.or_)

    __add__ = __or__

    def __and__(self, other: "Pattern") -> "Pattern":
        return self._combined(other, operator.and_)

    def __sub__(self, other: "Pattern") -> "Pattern":
        return self._combined(other, operator.sub)

    def __xor__(self, other: "Pattern") -> "Pattern":
        return self._combined(other, operator.xor)

    def __le__(self, other: "Pattern") -> bool:
        """Whether all these cells are alive in the other too."""
        return not self - other if isinstance(other, Pattern) else NotImplemented

    def _combined(self, other: "Pattern", combine: Callable[[Tree, Tree], Tree]) -> "Pattern":
        if not isinstance(other, Pattern):
            return NotImplemented
        return self._of(combining.combined(self._document, other._document, combine))

    # What it is

    def identify(self, *, effort: float = 1) -> "Identity":
        """What it turns out to be when run. An `effort` of 10 looks 10 times as hard."""
        from pylife.analysis import identify

        pool = thread_pool()
        return pool.finish(identify(self._document, pool, checks.effort(effort)))

    def census(self, *, effort: float = 1) -> dict[str, int]:
        """{apgcode: count} once it has settled, commonest first, with the ships that escaped."""
        from pylife.analysis import census

        pool = thread_pool()
        allowed = checks.effort(effort)
        advice = f"To look further, pass effort={10 * effort:g}."
        found = pool.finish(census(self._document, pool, allowed, advice))
        return {each.apgcode: each.count for each in found.objects}

    # Taking it apart

    def objects(self) -> list["Pattern"]:
        """Its separate objects, each where it is. Their union is the pattern."""
        from pylife.library import tools

        return list(map(self._of, tools.objects(self._document)))

    def match(self, wanted: "Pattern") -> list["Pattern"]:
        """Each free-standing copy of `wanted`, in any orientation and phase, where it is."""
        from pylife.library import tools

        return list(map(self._of, tools.match(self._document, self._alike(wanted))))

    def replace(self, old: "Pattern", new: "Pattern") -> "Pattern":
        """With `new` for each copy of `old`. It stands to the copy as it does to `old`."""
        from pylife.library import tools

        return self._of(tools.replace_copies(self._document, self._alike(old), self._alike(new)))

    def envelope(self, generations: int) -> "Pattern":
        """Every cell that lives now or within so many generations."""
        from pylife.library import tools

        return self._of(tools.envelope(self._document, checks.generations(generations)))

    def rewind(self, generations: int) -> "Pattern":
        """So many generations earlier, if it is ships, oscillators and still lifes that have not
        met. The count of generations stops at 0."""
        from pylife.library import tools

        return self._of(tools.rewind(self._document, checks.generations(generations)))

    def canonical(self) -> "Pattern":
        """The one orientation and place that all its turns, mirrors and shifts are given."""
        from pylife.analysis.tools.canonical import canonical

        return self._of(canonical(self._document))

    def _alike(self, other: object) -> Document:
        if not isinstance(other, Pattern):
            raise TypeError(f"That takes a Pattern, not {other!r:.60}. Use pylife.parse for text.")
        checks.same_rule(self.rule.on(None), other.rule.on(None))
        return other._document

    # Checking a construction

    def synthesis(self, *, effort: float = 1) -> "Synthesis[Pattern]":
        """Its `.gliders`, their `.sides`, whether they are `.rewindable`, and the `.result`."""
        from pylife.analysis.tools.synthesis import check_synthesis

        pool = thread_pool()
        return pool.finish(check_synthesis(self._document, pool, checks.effort(effort), self._of))

    def conduit(self, *, effort: float = 1) -> "Conduit[Pattern]":
        """A device with its input: whether it `.recovers`, its `.repeat_time` and `.outputs`."""
        from pylife.analysis.tools.conduit import check_conduit

        pool = thread_pool()
        return pool.finish(check_conduit(self._document, pool, checks.effort(effort), self._of))

    # Out

    def save(self, path: FilePath, *, scale: int = 1) -> None:
        """Writes the format that the suffix names: .rle, .cells, .lif, .life, .mc or .apg, each
        with or without .gz, or .gif or .png at `scale` pixels a cell."""
        from pylife.library.saving import Format, encode

        write_file(path, encode(self._document, Format.of_path(path), scale))

    def to_text(self, format: str = "rle") -> str:
        """What `save` would write with that suffix: "rle", "cells", "lif", "mc" or "apg"."""
        from pylife.library.saving import Format, encode

        return encode(self._document, Format.text_named(format)).decode()

    def to_bytes(self, format: str, *, scale: int = 1) -> bytes:
        """What `save` would write with that suffix, such as "png" or "mc.gz"."""
        from pylife.library.saving import Format, encode

        return encode(self._document, Format.named(format), scale)

    def picture(
        self,
        *,
        view: tuple[int, int, int, int] | None = None,
        size: tuple[int, int] | None = None,
        theme: str | None = None,
        colours: str | None = None,
        grid: bool | None = None,
        caption: str | None = None,
        generations: int = 0,
    ) -> "Figure":
        """A figure with its script's labels, to `.save` as .png or .svg. A notebook shows it.

        `view` is (x, y, width, height) in cells, and `size` is the whole picture in pixels. It is
        first played for `generations`, from which the `colours` "age", "envelope" and "changes"
        are drawn. The others are "density" and "plain".
        """
        from pylife.library import figures

        options = figures.checked_options(view, size, theme, colours, grid, caption)
        return figures.picture(self._document, checks.generations(generations), options)

    def animate(
        self,
        path: FilePath,
        *,
        frames: int | None = None,
        step: int | None = None,
        scale: int | None = None,
        fps: float | None = None,
        view: tuple[int, int, int, int] | None = None,
        size: tuple[int, int] | None = None,
        theme: str | None = None,
        colours: str | None = None,
        grid: bool | None = None,
        caption: str | None = None,
        script: bool | None = None,
    ) -> None:
        """Writes a looping .gif or .webp, or an .mp4: one period of what repeats, or all of its
        script, unless `frames` says otherwise.

        A GIF with none of the options of `picture` is plain, and loads back as the pattern. It
        ignores any script, unless `script` is True. Others follow it, unless that is False.
        """
        from pylife.library.figures import save_animation

        look = view, size, theme, colours, grid, caption
        save_animation(self._document, path, frames, step, scale, fps, script, *look)

    def viewer(self) -> Any:
        """A player for a notebook, whose `.pattern` is what it shows. It needs anywidget."""
        try:
            # By name, because the widget is built on the applet, and that on this class.
            return import_module("pylife.notebook.viewer").Viewer(self)
        except ModuleNotFoundError as error:
            if error.name not in ("anywidget", "pylife.notebook"):  # a page lacks the second
                raise
        raise ModuleNotFoundError(
            "A viewer is for a notebook, and needs anywidget: pip install 'pylife-applet[notebook]'"
        )

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """For `numpy.asarray(p)`: the rows of the bounding box, with each live cell's state."""
        from pylife.library import arrays

        return arrays.array_of(self._document, dtype, copy)

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        return f"<Pattern{name}: {summary(self._document)}, {self.rulestring}>"

    def _repr_png_(self) -> bytes:
        """How Jupyter shows it."""
        from pylife.formats.picture import thumbnail

        return thumbnail(self._document, _NOTEBOOK_PICTURE_SIDE)

    def __reduce__(self) -> tuple[object, ...]:
        from pylife.library import pickles

        return _unpickled, pickles.state_of(self._document)

    def __copy__(self) -> "Pattern":
        return self

    def __deepcopy__(self, memo: object) -> "Pattern":
        return self


def _unpickled(*state: Any) -> Pattern:
    """Stored pickles call this by name."""
    from pylife.library import pickles

    return Pattern._of(pickles.document_of(*state))
