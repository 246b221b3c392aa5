"""A script as it must be written beside the cells as they now are.

A file counts its script from its own first generation and its own size. So what is past is
dropped, and the times and places of the rest are shifted. Other commands stay as they were typed.
"""

from collections.abc import Iterator
from itertools import pairwise
from textwrap import wrap

from pylife.core.limits import MAX_GENERATION
from pylife.scripts.arguments import writable_zoom
from pylife.scripts.grammar import PASTE_MODES, TRANSFORM_WORDS, Command
from pylife.scripts.pastes import PASTE_COMMANDS, PasteSeries
from pylife.scripts.pieces import OR
from pylife.scripts.placement import Placement
from pylife.scripts.presentation import Presentation, presentation_of
from pylife.scripts.words import NEW_LINE, Span, rewritten
from pylife.tree.document import Document

_TRANSFORM_WORD = {name: word for word, name in TRANSFORM_WORDS.items()} | {"identity": ""}
_RUNS_A_WORD = 70


def rebased(document: Document) -> Document:
    """The same future for a reader of its file. A run that ignored the script leaves it alone."""
    anchor, presentation = document.script, presentation_of(document)
    if not anchor or not presentation or presentation.report.refusal:
        return document
    if not anchor.is_played and document.generation != anchor.generation:
        return document
    fresh = document.anchored().script
    if not fresh:
        return document
    offset = (0, 0) if anchor.is_played else presentation.offset
    rebasing = _Rebasing(document, presentation, Placement.of(fresh, offset))
    return rewritten(document, rebasing.edits, rebasing.opening).anchored()


class _Rebasing:
    def __init__(self, document: Document, presentation: Presentation, new: Placement) -> None:
        self._presentation, self._to_file = presentation, new.inverse()
        self._now, self._bounds = document.generation, document.live.bounds
        self._elapsed = self._now - presentation.zero
        self._is_played = bool(document.script and document.script.is_played)
        route = presentation.route
        self._commands = {
            command.span: self._shifted(presentation.placement.placed(command))
            for command in presentation.commands
        }
        """On the plane. None is dropped."""
        self.opening = ""
        if self._elapsed > 0:
            self._move_annotations()
            if route.edge_speeds or len(route.waypoints) > 1:
                self.opening = " ".join(map(self._spelt, self._resume_route()))
        self.edits: dict[Span, str] = {
            old.span: spelt
            for old in presentation.commands
            if (spelt := self._spelt(self._commands[old.span])) != str(old)
        }
        old = presentation.placement
        has_past = self._is_played and presentation.schedule.count(presentation.zero, self._now)
        if self._elapsed or has_past or (old.transform, old.paste) != (new.transform, new.paste):
            self._respell_pastes()

    def _spelt(self, command: Command | None) -> str:
        return str(self._to_file.placed(command)) if command else ""

    def _shifted(self, command: Command) -> Command | None:
        elapsed = self._elapsed
        match command.name, command.arguments:
            case "STARTFROM" | "XOFFSET" | "YOFFSET", _ if self._is_played:
                return None
            case "T" | "STOP" | "LOOP", [int(generation)] if generation:
                is_to_come = generation > elapsed
                return command._replace(arguments=(generation - elapsed,)) if is_to_come else None
            case "LABELT" | "ARROWT" | "POLYT", [(first, last, fade)]:
                window = max(first - elapsed, 0), last - elapsed, fade
                return command._replace(arguments=(window,)) if last >= elapsed else None
        return command

    def _move_annotations(self) -> None:
        for annotation in self._presentation.annotations:
            name, (_, *rest), span = annotation.command
            moved = Command(name, (annotation.points_at(self._elapsed), *rest), span)
            self._commands[span] = None if annotation.is_over(self._elapsed) else moved

    def _resume_route(self) -> Iterator[Command]:
        """Drops the waypoints that are past, and gives the first view that takes their place."""
        presentation, route = self._presentation, self._presentation.route
        index = route.index_at(presentation.seconds_at(self._now))
        past = [each for each in route.waypoints[: index + 1] if each.generation <= self._elapsed]
        self._commands |= {command.span: None for each in past for command in each.commands}
        settings = dict(past[-1].settings)
        if route.has_camera:
            view = presentation.view_at(self._now, bounds=self._bounds)
            settings |= {"X": view.x, "Y": view.y}
            if "ZOOM" in route.waypoints[index].settings:
                settings["ZOOM"] = writable_zoom(view.zoom)
        yield from (Command(name, (value,)) for name, value in settings.items())
        if past[-1].autofits:
            yield Command("AUTOFIT", ())

    def _respell_pastes(self) -> None:
        presentation = self._presentation
        first = self._now + self._is_played
        series = [each.since(first) for each in presentation.schedule.series]
        dx, dy = self._to_file.paste
        to_come = [
            each.moved("identity", dx, dy).later(-self._now) for each in series if each.times
        ]
        spans = [each.span for each in presentation.commands if each.name in PASTE_COMMANDS]
        if spans:
            self.edits |= dict.fromkeys(spans, "")
            self.edits[spans[0]] = NEW_LINE.join(_paste_lines(to_come, self._elapsed))


def _paste_lines(series: list[PasteSeries], elapsed: int) -> Iterator[str]:
    names: dict[tuple[str, int], str] = {}
    in_force = {"PASTET": "0", "PASTEMODE": PASTE_MODES[OR], "PASTEDELTA": "0 0"}
    for each in series:
        text, age = piece = each.piece[:2]
        if piece not in names:
            names[piece] = f"piece{len(names) + 1}"
            yield f"RLE {names[piece]} {_in_words(text)}" + (f"[{age}]" if age else "")
        settings = {
            "PASTET": _spelt_times(each, elapsed),
            "PASTEMODE": PASTE_MODES[each.mode],
            "PASTEDELTA": "{} {}".format(*each.delta),
        }
        changes = [f"{name} {value}" for name, value in settings.items() if value != in_force[name]]
        in_force = settings
        paste = f"PASTE {names[piece]} {each.x} {each.y} {_TRANSFORM_WORD[each.transform]}"
        yield " ".join([*changes, paste])


def _in_words(runs: str) -> str:
    """Cut after a `$`, so that no part is a number or a command."""
    rows = wrap(runs.replace("$", "$ "), _RUNS_A_WORD, break_long_words=False)
    return " ".join(row.replace(" ", "") for row in rows)


def _spelt_times(series: PasteSeries, elapsed: int) -> str:
    times = series.times
    if isinstance(times, tuple):
        return " ".join(str(later - earlier) for earlier, later in pairwise((0, *times)))
    last = "" if times.stop + elapsed > MAX_GENERATION else times[-1]
    return f"EVERY {times.step} {times.start} {last}".strip()
