"""Choosing the board's rule and grid, and what the page says about them."""

from typing import TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.core.errors import PatternError
from pylife.rules import Rule
from pylife.rules.grid import GRID_NAMES

_SMALLEST_GRID = 64


class RuleChoice(TypedDict):
    name: str
    value: str


class RuleGroup(TypedDict):
    title: str
    rules: list[RuleChoice]


class RuleChoices(TypedDict):
    groups: list[RuleGroup]
    grids: list[RuleChoice]


class RuleDescription(TypedDict):
    choice: str
    """The rule without its grid."""
    grid: str
    text: str
    states: list[str]
    """The names of those that can be drawn, from state 1."""


class RulePicker:
    def __init__(self, board: Board, editor: Editor) -> None:
        self._board, self._editor = board, editor

    @command("rule.choices")
    def choices(self) -> RuleChoices:
        from pylife.rules.descriptions import SHOWCASE

        grids = {"": "endless plane"} | GRID_NAMES
        return {
            "groups": [
                {"title": title, "rules": [{"name": n, "value": v} for n, v in rules.items()]}
                for title, rules in SHOWCASE.items()
            ],
            "grids": [{"name": n[0].upper() + n[1:], "value": kind} for kind, n in grids.items()],
        }

    @command("rule.describe")
    def describe(self) -> RuleDescription:
        from pylife.rules.descriptions import description

        rule = self._board.now.rule
        return {
            "choice": str(rule.on(None)),
            "grid": rule.grid.kind if rule.grid else "",
            "text": description(rule),
            "states": [_label(rule, state) for state in range(1, rule.states)],
        }

    @command("rule.choose")
    def choose(self, rule: str) -> str | None:
        """One of the `choices`. The board keeps its grid, if the rule can run on it."""
        try:
            return self._editor.set_rule(f"{rule}{self._board.now.rule.grid or ''}")
        except PatternError:
            return self._editor.set_rule(rule)

    @command("rule.choose_grid")
    def choose_grid(self, kind: str) -> str | None:
        """Of the size that the grid has, or else with room for the cells."""
        now = self._board.now
        grid, side = now.rule.grid, _SMALLEST_GRID
        if box := now.cells.bounds:
            side = max(side, 2 * box.width, 2 * box.height)
        width, height = (grid.width or side, grid.height or side) if grid else (side, side)
        size = max(width, height) if kind == "S" else f"{width},{height}"
        return self._editor.set_rule(f"{now.rule.on(None)}:{kind and f'{kind}{size}'}")


def _label(rule: Rule, state: int) -> str:
    name = rule.state_name(state)
    return name.capitalize() if name == f"state {state}" else f"{state}: {name}"
