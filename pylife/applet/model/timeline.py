"""The past of a board: what the user did to it, and shortcuts for replaying what followed."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pylife.tree import NO_CELLS
from pylife.tree.document import Document

_MOST_SNAPSHOTS = 256
_FIRST_SPACING_SECONDS = 0.05


@dataclass(frozen=True, eq=False)
class Keyframe:
    """The board as it was loaded or edited. What comes after it follows from rule and script."""

    document: Document
    cost: int = 0

    @property
    def generation(self) -> int:
        return self.document.generation


@dataclass(frozen=True)
class Timeline:
    """Keyframes in order. Like a recording, it plays its edits again when time passes them."""

    keyframes: tuple[Keyframe, ...]

    @property
    def start(self) -> int:
        return self.keyframes[0].generation

    @property
    def last_edit(self) -> int:
        return self.keyframes[-1].generation

    def keyframe_for(self, generation: int) -> Keyframe:
        """The last one at or before a generation, which must not be before the start."""
        after = bisect_right(self.keyframes, generation, key=lambda frame: frame.generation)
        return self.keyframes[after - 1]

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Timeline":
        costs = (later.cells.extra_cost(earlier.cells) for earlier, later in pairwise(documents))
        return cls(tuple(map(Keyframe, documents, (0, *costs))))

    def with_edit(self, document: Document, budget: int) -> "Timeline":
        """The timeline that ends in this edit. Past the budget, it forgets its oldest edits."""
        kept = [frame for frame in self.keyframes if frame.generation < document.generation]
        cost = document.cells.extra_cost(beside=kept[-1].document.cells) if kept else 0
        kept.append(Keyframe(document, cost))
        while sum(frame.cost for frame in kept[1:]) > budget:
            del kept[0]
        return Timeline(tuple(kept))


class _Snapshot(NamedTuple):
    keyframe: Keyframe
    document: Document
    cost: int


class Snapshots:
    """Generations worth keeping, spaced by the time that it would take to work them out again.

    When they outgrow their budget, every other one goes and the spacing doubles.
    """

    def __init__(self) -> None:
        self._kept: list[_Snapshot] = []
        self._spacing = _FIRST_SPACING_SECONDS
        self._unsaved_seconds = 0.0

    @property
    def cost(self) -> int:
        return sum(snapshot.cost for snapshot in self._kept)

    def nearest(self, keyframe: Keyframe, generation: int) -> Document:
        """The latest known board on the way from the keyframe to the generation."""
        on_the_way = (
            snapshot.document
            for snapshot in self._kept
            if snapshot.keyframe is keyframe and snapshot.document.generation <= generation
        )
        return max(on_the_way, key=lambda doc: doc.generation, default=keyframe.document)

    def offer(self, keyframe: Keyframe, document: Document, seconds: float, budget: int) -> None:
        """Notes a board that took `seconds` to reach, and keeps it if it is time for one."""
        self._unsaved_seconds += seconds
        if self._unsaved_seconds < self._spacing:
            return
        self._unsaved_seconds = 0
        self._kept.append(_Snapshot(keyframe, document, document.cells.extra_cost(NO_CELLS)))
        while len(self._kept) > _MOST_SNAPSHOTS or self.cost > budget:
            self._kept = self._kept[1::2]
            self._spacing *= 2

    def keep_only(self, timeline: Timeline) -> None:
        self._kept = [shot for shot in self._kept if shot.keyframe in timeline.keyframes]
        if not self._kept:
            self._spacing = _FIRST_SPACING_SECONDS
