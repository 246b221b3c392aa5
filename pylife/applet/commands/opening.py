"""Patterns on their way onto the board."""

from dataclasses import replace
from typing import Literal, TypedDict

from pylife import formats
from pylife.applet.commands.editor import Editor
from pylife.applet.commands.playback import Playback
from pylife.applet.model.board import Board, State
from pylife.applet.model.provenance import Provenance, Work
from pylife.applet.protocol import command
from pylife.applet.storage import archive, link, saved
from pylife.applet.storage.thumbnail import Thumbnail, thumbnail_of
from pylife.applet.view.camera import Camera
from pylife.core.errors import PatternError
from pylife.drawing.viewport import parse_box
from pylife.engines import ENGINE_NAMES
from pylife.formats import macrocell
from pylife.library.rule_files import own_first
from pylife.library.scripted import with_first_pastes
from pylife.rules import UnknownRuleError, parse_rule, rule_in_file
from pylife.tree import NO_CELLS
from pylife.tree.document import Document


class ReadingOptions(TypedDict, total=False):
    """What the user has decided about a file."""

    index: int
    """Which of several patterns."""
    polarity: Literal["dark", "light"]
    scale: float
    crop: list[int]


class Guess(TypedDict):
    """How a picture from elsewhere was read. `crop` and `size` are in pixels."""

    polarity: str
    scale: float
    crop: list[int]
    size: list[int]
    doubt: str | None


class Contents(TypedDict, total=False):
    """What a paste or a file turns out to be. With none of these, it is one plain pattern."""

    link: str
    """The fragment of an address in it."""
    several: bool
    archive: bool
    """A file of saved work."""
    doubt: str
    """Why it may be no pattern at all."""
    guess: Guess
    rules: list[str]
    """It has only rule files, of these names, which are now kept."""
    missingRule: str
    """Why it cannot be opened until a rule file comes."""


class PatternCard(TypedDict):
    name: str | None
    rule: str
    population: str
    thumbnail: Thumbnail


class Converted(TypedDict):
    macrocell: str
    guess: Guess | None


class Opening:
    """Each way in takes a `key`, the page's name for that opening."""

    def __init__(self, board: Board, camera: Camera, playback: Playback, editor: Editor) -> None:
        self._board, self._camera = board, camera
        self._playback, self._editor = playback, editor
        self._find_rule = board.rule_files.find
        self._examined: dict[bytes, formats.Reading] = {}
        """The last file that was examined, which is usually opened next."""
        self.given: State | None = None
        """A board that Python brings, and not the page: a notebook's."""

    @command("open.examine")
    def examine(self, data: bytes) -> Contents:
        """Looks at what the user brought, and leaves the board alone."""
        if archive.is_archive(data):
            return {"archive": True}
        fragment = link.find(data)
        try:
            reading = formats.examine(data, self._find_rule)
        except PatternError as error:
            if rules := formats.rules_alone(data):
                for text in rules:
                    rule_in_file(text)
                return {"rules": list(map(self._board.rule_files.keep, rules))}
            if fragment:
                return {"link": fragment}
            if self._holds_a_later_pattern(data):
                return {"several": True}
            if isinstance(error, UnknownRuleError):
                return {"missingRule": str(error)}
            raise
        self._examined = {data: reading}
        if reading.count > 1:
            return {"several": True}
        if guess := _guess(reading):
            return {"guess": guess}
        if reading.doubt:
            return {"link": fragment} if fragment else {"doubt": reading.doubt}
        return {}

    @command("open.keep_rules")
    def keep_rules(self, data: bytes) -> list[str]:
        """The names of its rule files, if it has only those. Any fault shows on use."""
        return list(map(self._board.rule_files.keep, formats.rules_alone(data)))

    @command("open.use_rule")
    def use_rule(self, name: str) -> str | None:
        """Gives the board the latest rule file of that name. The result warns of lost cells."""
        rule = parse_rule(f"{name}{self._board.now.rule.grid or ''}", self._find_rule)
        return self._editor.change_rule(rule)

    @command("open.previews")
    def previews(self, data: bytes) -> list[PatternCard | str]:
        """Each pattern in a file, or why it cannot be opened."""
        return [
            _preview(each) if isinstance(each, Document) else str(each)
            for each in formats.read_each(data, self._find_rule)
        ]

    @command("open.convert")
    def convert(self, data: bytes, options: ReadingOptions) -> Converted:
        """A file as these options read it, in a form that needs none: for a stamp."""
        reading = self._read(data, options)
        return {"macrocell": macrocell.write(reading.document), "guess": _guess(reading)}

    @command("open.file")
    def file(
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
        options: ReadingOptions | None = None,
    ) -> Guess | None:
        """Loads a file of any format. The result is how a picture was read, if that was a guess."""
        reading = self._read(data, options or {})
        document = replace(reading.document, name=reading.document.name or file_name)
        is_work = not slug and (document.cells or document.script)
        work = Work("Pasted pattern", id=key) if is_work else None
        source = Provenance(key, slug, work, parse_box(view) if view else None)
        self._begin(document, source, rule, play, pin_view)
        # The catalog's choice gives way to the script's camera, and the page's does not.
        self._camera.follow(follow and not (slug and self._camera.is_scripted))
        return _guess(reading)

    @command("open.blank")
    def blank(self, key: str, rule: str | None = None) -> None:
        self._begin(Document(NO_CELLS, self._board.now.rule), Provenance(key), rule)

    @command("open.given")
    def open_given(self, key: str) -> None:
        if not self.given:
            raise PatternError("Python has given this board no pattern.")
        self._load(replace(self.given, source=Provenance(key)))
        self._camera.open()

    @command("open.link")
    def shared(
        self,
        data: bytes,
        key: str,
        *,
        play: bool = False,
        is_work: bool = False,
        view: str | None = None,
        pin_view: bool = False,
        rule: str | None = None,
    ) -> None:
        document, own_view = link.read(data.decode(errors="replace"))
        work = Work("Shared pattern", id=key) if is_work else None
        source = Provenance(key, None, work, parse_box(view) if view else own_view)
        self._begin(document, source, rule, play, pin_view)

    @command("open.saved")
    def restore(
        self, data: bytes, key: str, work_id: str | None = None, title: str | None = None
    ) -> None:
        """`title` is its name in the list, if the user gave it one."""
        state, view, engine = saved.read(data.decode(errors="replace"), key, work_id)
        self._load(state.named(title) if title else state)
        self._camera.restore(view)
        if engine in ENGINE_NAMES:
            self._board.engine_name = engine

    def _read(self, data: bytes, options: ReadingOptions) -> formats.Reading:
        examined, self._examined = self._examined.get(data), {}
        if "index" in options:
            chosen = formats.read_each(data, self._find_rule)[options["index"]]
            if isinstance(chosen, PatternError):
                raise chosen
            return formats.Reading(chosen)
        if examined and not options:
            return examined
        polarity, scale, crop = options.get("polarity"), options.get("scale"), options.get("crop")
        return formats.examine(data, self._find_rule, polarity=polarity, scale=scale, crop=crop)

    def _begin(
        self,
        document: Document,
        source: Provenance,
        rule: str | None,
        play: bool = False,
        pin_view: bool = False,
    ) -> None:
        if rule:
            find_rule = own_first(document.rule, self._find_rule)
            document = document.with_rule(parse_rule(rule, find_rule))
        self._load(State.starting_at(document, source))
        self._playback.playing = play
        self._camera.open(pinned=pin_view)

    def _load(self, state: State) -> None:
        self._playback.pause()
        self._editor.deselect()
        self._editor.leave()
        self._board.load(state)
        if source := state.now.rule.source:
            self._board.rule_files.keep(source)
        self._board.engine_name = ENGINE_NAMES[0]
        self._camera.hold()

    def _holds_a_later_pattern(self, data: bytes) -> bool:
        try:
            outcomes = formats.read_each(data, self._find_rule)
        except PatternError:
            return False
        return any(isinstance(each, Document) for each in outcomes)


def _guess(reading: formats.Reading) -> Guess | None:
    if not (guess := reading.guess):
        return None
    return {
        "polarity": guess.polarity,
        "scale": guess.scale,
        "crop": list(guess.crop),
        "size": list(guess.size),
        "doubt": reading.doubt,
    }


def _preview(document: Document) -> PatternCard:
    document = with_first_pastes(document)
    return {
        "name": document.name,
        "rule": str(document.rule),
        "population": str(document.live.population),
        "thumbnail": thumbnail_of(document.live or document.cells.occupied),
    }
