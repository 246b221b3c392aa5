"""@COLORS and @NAMES. As in Golly, a line that makes no sense there is passed over."""

import re

from pylife.rules.files.sections import Section
from pylife.rules.table import Rgb

_LONGEST_NAME = 60


def read_colours(section: Section, states: int) -> tuple[Rgb | None, ...]:
    """A line is a state and its colour, or the two ends of a gradient over the states from 1."""
    colours: dict[int, Rgb] = {}
    for line in section:
        start = re.match(r"(?:[0-9]{1,9}\b[\s,]*){4,6}", line.text)
        numbers = [int(word) for word in re.findall("[0-9]+", start[0])] if start else []
        if len(numbers) == 6:
            for state in range(1, states):
                colours[state] = _between(
                    numbers[:3], numbers[3:], (state - 1) / max(states - 2, 1)
                )
        elif numbers:
            colours[numbers[0]] = _between(numbers[1:4], numbers[1:4], 0)
    return tuple(map(colours.get, range(states)))


def read_names(section: Section, states: int) -> tuple[str | None, ...]:
    matches = (re.fullmatch(r"([0-9]{1,9})\s+(.+)", line.text) for line in section)
    names = {int(match[1]): match[2][:_LONGEST_NAME] for match in matches if match}
    return tuple(map(names.get, range(states)))


def _between(first: list[int], last: list[int], share: float) -> Rgb:
    r, g, b = (min(round(a + (z - a) * share), 255) for a, z in zip(first, last, strict=True))
    return r, g, b
