"""The Search panel. The page holds the haul, as its file, so a restart of Python loses nothing."""

from functools import lru_cache
from typing import TypedDict

from pylife import formats
from pylife.analysis.names import of_apgcode
from pylife.applet.jobs import Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.storage.thumbnail import Thumbnail, thumbnail_of
from pylife.core.errors import PatternError
from pylife.core.numbers import parse_soup_count
from pylife.core.tasks import Task, sliced
from pylife.formats import rle
from pylife.library.hashsoups import HASHSOUP_SYMMETRIES, hashsoup
from pylife.library.soup_search import haul_file
from pylife.library.soup_search.batch import Batch
from pylife.library.soup_search.haul import Haul, SoupSeries
from pylife.rules import Rule

_BATCH_SOUPS, _BATCH_SECONDS = 500, 20
"""Each batch ends by finding some exact lifespans, each of which costs as much as a dozen soups.
So batches are long, and the page watches their progress."""

_MOST_SHOWN = 200

_SYMMETRY_TITLES = {
    "C1": "None",
    "C2": "A half turn",
    "C4": "A quarter turn",
    "D2": "One mirror",
    "D4": "Two mirrors",
    "D8": "Every turn and mirror",
}
_STRIPS = "None, in a strip"


class FoundObject(TypedDict):
    apgcode: str
    name: str | None
    count: int
    seed: str
    thumbnail: Thumbnail | None


class LongLivedSoup(TypedDict):
    seed: str
    lifespan: int


class HaulView(TypedDict):
    file: str
    root: str
    series: str
    soups: int
    kinds: int
    rarest: list[FoundObject]
    longestLived: list[LongLivedSoup]
    unsettled: list[str]
    """The first of `unsettledCount`."""
    unsettledCount: int


class SoupSearch:
    """`data` is a haul's file."""

    def __init__(self, board: Board, jobs: Jobs) -> None:
        self._board, self._jobs = board, jobs
        self._latest: dict[bytes, Haul] = {}
        """The file that the page was last sent, which is the one that it usually sends back."""
        self._under_way: tuple[Haul, Haul] | None = None
        """The haul before the present batch, and that batch's census so far."""
        self._is_wrapping_up = False

    @command("soups.symmetries")
    def symmetries(self) -> dict[str, list[str]]:
        """In groups, by a description of each."""
        groups: dict[str, list[str]] = {}
        for name in HASHSOUP_SYMMETRIES:
            groups.setdefault(_SYMMETRY_TITLES.get(name[:2], _STRIPS), []).append(name)
        return groups

    @command("soups.start")
    def start(self, root: str, symmetry: str, count: str) -> HaulView:
        """An empty haul in the board's rule. A blank root is a random one."""
        parse_soup_count(count)  # refused now, before the page lets go of its last haul
        series = SoupSeries.checked(root.strip() or None, symmetry, self._board.now.rule)
        self._jobs.cancel()
        return self._view(Haul(series))

    @command("soups.read")
    def read(self, data: bytes) -> HaulView:
        haul = self._haul(data)
        self._jobs.cancel()
        return self._view(haul)

    @command("soups.count")
    def count(self, data: bytes, count: str) -> Job[HaulView | None]:
        """The haul with one more batch, or None if it has the first `count` soups."""
        self._under_way, self._is_wrapping_up = None, False
        return Job(sliced(self._count(self._haul(data), parse_soup_count(count))))

    @command("soups.progress")
    def progress(self) -> HaulView | None:
        """With the soups of the batch under way, though its file does not have them yet."""
        if not (self._jobs.current and self._under_way):
            return None
        haul, batch = self._under_way
        return self._view(haul, haul.plus(batch))

    @command("soups.wrap_up")
    def wrap_up(self) -> None:
        """Ends the batch with the soup that it has reached."""
        self._is_wrapping_up = True

    @command("soups.soup")
    def soup(self, data: bytes, seed: str) -> str:
        _, symmetry, rule = self._haul(data).series
        return rle.write(hashsoup(seed, symmetry, rule))

    def _count(self, haul: Haul, count: int) -> Task[HaulView | None]:
        if not (missing := haul.missing(count)):
            return None

        def goes_on(so_far: Haul) -> bool:
            self._under_way = haul, so_far
            return not self._is_wrapping_up

        batch = Batch(haul.series, missing[0][:_BATCH_SOUPS], haul.lifespans, _BATCH_SECONDS)
        return self._view(haul.plus((yield from batch.task(goes_on))))

    def _haul(self, data: bytes) -> Haul:
        return self._latest.get(data) or haul_file.read(data)

    def _view(self, kept: Haul, shown: Haul | None = None) -> HaulView:
        file, series, haul = haul_file.write(kept), kept.series, shown or kept
        self._latest = {file: kept}
        return {
            "file": file.decode(),
            "root": haul.root,
            "series": str(series),
            "soups": haul.soup_count,
            "kinds": len(haul.counts),
            "rarest": [
                {
                    "apgcode": code,
                    "name": of_apgcode(series.rule, code).name,
                    "count": count,
                    "seed": series.seed(haul.sample_soups[code][0]),
                    "thumbnail": _thumbnail(code, series.rule),
                }
                for code, count in [*reversed(haul.census.items())][:_MOST_SHOWN]
            ],
            "longestLived": [{"seed": seed, "lifespan": span} for seed, span in haul.longest_lived],
            "unsettled": [*map(series.seed, haul.unsettled_soups[:_MOST_SHOWN])],
            "unsettledCount": len(haul.unsettled_soups),
        }


@lru_cache(maxsize=2 * _MOST_SHOWN)
def _thumbnail(apgcode: str, rule: Rule) -> Thumbnail | None:
    text = apgcode if rule.states == 2 else f"#R {rule.on(None)}\n{apgcode}"
    try:
        return thumbnail_of(formats.read(text).live)
    except PatternError:  # the code of an object that is too large to spell
        return None
