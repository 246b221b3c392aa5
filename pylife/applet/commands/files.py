"""Patterns on their way into and out of an applet."""

from dataclasses import replace
from typing import Literal, TypedDict

from pylife import formats
from pylife.applet.commands.editor import Editor
from pylife.applet.commands.playback import Playback
from pylife.applet.jobs import Job
from pylife.applet.model.board import Board, Source, State
from pylife.applet.protocol import command
from pylife.applet.storage import link, saved
from pylife.applet.view.camera import Camera
from pylife.applet.view.viewport import Viewport, parse_box
from pylife.core.tasks import Task
from pylife.engines import ENGINE_NAMES
from pylife.formats import macrocell, picture, rle
from pylife.rules import Rule
from pylife.tree import EMPTY_TREE, Box
from pylife.tree.document import Document

_TEXT_WRITERS = {"rle": rle.write, "mc": macrocell.write}
_PICTURE_SIDE = 800
_LARGEST_SCALE = 16


class Guess(TypedDict):
    """How a picture from elsewhere was read."""

    polarity: str
    scale: int


class Saved(TypedDict):
    text: str
    key: str
    isWork: bool
    name: str | None
    population: str


class Files:
    """Each way in takes a `key`, the page's name for the piece of work that it begins."""

    def __init__(
        self, board: Board, viewport: Viewport, camera: Camera, playback: Playback, editor: Editor
    ) -> None:
        self._board, self._viewport, self._camera = board, viewport, camera
        self._playback, self._editor = playback, editor

    @command("file.open")
    def open(
        self,
        data: bytes,
        key: str,
        *,
        slug: str | None = None,
        file_name: str | None = None,
        view: str | None = None,
        pin_view: bool = False,
        follow: bool = False,
        rule: str | None = None,
        play: bool = False,
        polarity: Literal["dark", "light"] | None = None,
        scale: int | None = None,
    ) -> Guess | None:
        """Loads a file of any format. The result is how a picture was read, if that was a guess."""
        document, guess = formats.read_with_guess(data, polarity=polarity, scale=scale)
        document = replace(
            document,
            rule=Rule.parse(rule) if rule else document.rule,
            name=document.name or file_name,
        )
        source = Source(key, slug, slug is None, parse_box(view) if view else None)
        self._load(State.starting_at(document, source), play)
        self._camera.open(pinned=pin_view)
        self._camera.follow(follow)
        return {"polarity": guess.polarity, "scale": guess.scale} if guess else None

    @command("file.blank")
    def blank(self, key: str) -> None:
        document = Document(EMPTY_TREE, self._board.now.rule)
        self._load(State.starting_at(document, Source(key)))
        self._camera.open()

    @command("file.open_link")
    def open_link(self, data: bytes, key: str, play: bool = False, is_work: bool = False) -> None:
        document, view = link.read(data.decode(errors="replace"))
        self._load(State.starting_at(document, Source(key, is_work=is_work, view=view)), play)
        self._camera.open()

    @command("file.restore")
    def restore(self, data: bytes, key: str) -> None:
        state, view, engine = saved.read(data.decode(errors="replace"), key)
        self._load(state)
        self._camera.hold()
        self._viewport.show(view)
        if engine in ENGINE_NAMES:
            self._board.engine_name = engine

    @command("store.save")
    def save(self) -> Job[Saved]:
        """The board as it is at this moment, however long the writing then takes."""
        board = self._board
        return Job(_saving(saved.Saved(board.state, self._viewport.visible, board.engine_name)))

    @command("file.link")
    def link(self) -> str | None:
        return link.write(self._board.now, self._viewport.visible)

    @command("file.view")
    def view(self) -> str:
        return " ".join(map(str, self._viewport.visible))

    @command("file.text")
    def text(self) -> str:
        return rle.write(self._board.now)

    @command("file.export")
    def export(self, kind: str) -> bytes:
        """The board as "rle", "mc", "gif" (a pixel a cell) or "png" (enlarged, to be looked at)."""
        document = self._board.now
        if kind in _TEXT_WRITERS:
            return _TEXT_WRITERS[kind](document).encode()
        box = document.tree.bounds or Box(0, 0, 1, 1)
        scale = min(max(_PICTURE_SIDE // max(box.width, box.height), 1), _LARGEST_SCALE)
        return picture.write(document, kind, scale if kind == "png" else 1)

    @command("file.animate")
    def animate(self) -> Job[bytes]:
        from pylife.drawing.animation import animate  # not needed to start

        document = self._board.now
        return Job(animate(document, self._board.pool), "animate")

    def _load(self, state: State, play: bool = False) -> None:
        self._playback.pause()
        self._editor.deselect()
        self._editor.leave()
        self._board.load(state)
        self._playback.playing = play
        self._camera.hold()


def _saving(work: saved.Saved) -> Task[Saved]:
    text = yield from saved.write(work)
    source, now = work.state.source, work.state.now
    return {
        "text": text,
        "key": source.key,
        "isWork": source.is_work,
        "name": now.name,
        "population": str(now.tree.population),
    }
