"""What was left out of a script, in words for its reader."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pylife.formats.text import quoted
from pylife.scripts.annotations import ANNOTATION_COMMANDS
from pylife.scripts.grammar import SKIPPED, Command, Mistake
from pylife.scripts.look import board_part
from pylife.scripts.pastes import PASTE_COMMANDS
from pylife.scripts.route import Route

_CHANGE_CELLS = ("KILLGLIDERS", "RANDOMIZE", "RANDOMIZE2", "REVERSESTART")
_FOR_THE_PAGE = ("AUTOSTART", "WIDTH", "HEIGHT", "THUMBNAIL", "THUMBLAUNCH", "THUMBSIZE")
_TRACKS = ("TRACK", "TRACKLOOP", "TRACKBOX")
_MOST_LISTED = 20


class ScriptReport(NamedTuple):
    skipped: tuple[str, ...] = ()
    """The names of commands that pylife does not obey."""
    for_the_page: tuple[str, ...] = ()
    """Those of commands that only LifeViewer's markup obeys."""
    mistakes: tuple[Mistake, ...] = ()
    refusal: str | None = None
    """Why none of it is obeyed."""

    @classmethod
    def of(
        cls, commands: Sequence[Command], mistakes: Iterable[Mistake], route: Route
    ) -> "ScriptReport":
        skipped = dict.fromkeys(filter(None, (_skipped(each, route) for each in commands)))
        for_page = dict.fromkeys(each.name for each in commands if each.name in _FOR_THE_PAGE)
        return cls(tuple(skipped), tuple(for_page), tuple(dict.fromkeys(mistakes)))

    @property
    def warning(self) -> str | None:
        """What has to be said aloud, because LifeViewer may have other cells."""
        skipped = [name for name in self.skipped if name in _CHANGE_CELLS]
        causes = [f"pylife skips {', '.join(skipped)}."] if skipped else []
        causes += [each.message for each in self.mistakes if each.command in PASTE_COMMANDS][:1]
        if causes:
            return f"The cells may differ from LifeViewer's. {' '.join(causes)}"
        return self.refusal

    @property
    def notes(self) -> tuple[str, ...]:
        notes = [self.refusal] if self.refusal else []
        if self.skipped:
            notes.append(f"Skipped: {', '.join(_first_few(self.skipped))}.")
        if self.for_the_page:
            notes.append(
                f"Only for a page with LifeViewer's markup: {', '.join(self.for_the_page)}."
            )
        return (*notes, *_first_few([each.message for each in self.mistakes]))


def _skipped(command: Command, route: Route) -> str | None:
    name, arguments, _ = command
    if name == "COLOR":
        what = arguments[0]
        is_obeyed = board_part(what) is not None or what in ANNOTATION_COMMANDS.values()
        return None if is_obeyed else "COLOR " + quoted(what.strip('"'))
    return name if name in SKIPPED or (name in _TRACKS and not route.edge_speeds) else None


def _first_few(items: Sequence[str]) -> Sequence[str]:
    more = len(items) - _MOST_LISTED
    return [*items[:_MOST_LISTED], f"and {more:,} more"] if more > 0 else items
