"""MCell (.mcl): `#` lines only, with the runs of a many-state RLE in those that start `#L`.

It is read, never written.
"""

import re
from collections import defaultdict

from pylife.core.errors import PatternError
from pylife.formats.notes import Notes
from pylife.formats.state_runs import PREFIXES, StateRuns
from pylife.formats.text import PatternText, check_comments, quoted
from pylife.rules import Grid
from pylife.tree import Cells
from pylife.tree.document import Document

_LINE = r"\n[ \t]*+(?:#(\w*+)[ \t]*+(.*)|(\S.*))"
_PREFIXES = str.maketrans("abcdefghij", PREFIXES)
_GAMES = ("life", "generations", "larger than life")
"""Those whose rules are spelt as in Golly."""

_HISTORICAL_LIFE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
_EXTENDED_HISTORICAL_STATES = {3: 5, 5: 3, 8: 4}
_WIREWORLD = "1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3"


def parse(source: PatternText) -> Document:
    notes, rows = Notes(source), list[str]()
    values, offsets = defaultdict[str, list[str]](list), dict[str, int]()
    for count, line in enumerate(re.finditer(_LINE, source.text[: _end(source)])):
        check_comments(count)
        key, value = (line[1] or "").upper(), (line[2] or "").strip()
        if key == "L" or (line[3] and rows):  # e-mail may have wrapped a line of runs
            rows.append(_checked_runs(source, line[3] or value, line.start() + 1))
        elif key == "D":
            notes.comments.append(value)
        else:
            values[key].append(value)
            offsets.setdefault(key, line.start() + 1)
    runs = "".join(rows)
    if not rows or re.match(r"[\da-j]", runs[-1:]):
        raise source.refusal(len(source.text), "The MCell file is cut off: its runs stop short.")
    body = StateRuns(runs.translate(_PREFIXES))
    fields = {key: "".join(parts) if key == "RULE" else parts[0] for key, parts in values.items()}
    with source.errors_at(offsets.get("BOARD", 0)):
        grid = _grid(fields)
    with source.errors_at(offsets.get("GOLLY") or offsets.get("RULE") or offsets.get("GAME", 0)):
        spelt = _rule(fields)
        notes.rule = rule = source.rule(spelt if ":" in spelt else spelt + grid)
    if fields.get("RULE", "").startswith(f"{_HISTORICAL_LIFE},"):
        body.rename(lambda state: _EXTENDED_HISTORICAL_STATES.get(state, state))
    # MCell also uses states to colour live cells by their age.
    body.rename(lambda state: state if state < rule.states else 1)
    return notes.document(_placed(body.cells(rule, 0, 0), rule.grid))


def _end(source: PatternText) -> int:
    """Chat may follow the last `#L` line."""
    last = max((line.end() for line in re.finditer(r"\n[ \t]*+#[LD]\b.*", source.text)), default=0)
    return last or len(source.text)


def _checked_runs(source: PatternText, runs: str, offset: int) -> str:
    if stray := re.search(r"[^0-9.$A-Xa-j \t]|[a-j](?![A-X]|$)", runs):
        found = quoted(runs[stray.start() :])
        raise source.refusal(
            offset, f"Expected MCell's runs of ., A to X and $, but found {found}."
        )
    return runs


def _rule(fields: dict[str, str]) -> str:
    game, rule = fields.get("GAME", "Life"), fields.get("RULE", "")
    if "GOLLY" in fields:
        return fields["GOLLY"]
    if rule.startswith(_HISTORICAL_LIFE):
        return "LifeHistory"
    if rule.lower() in (_WIREWORLD, "wireworld"):
        return "WireWorld"
    if game.lower() in _GAMES:
        return rule or "Life"
    raise PatternError(
        f"MCell's family of rules {quoted(game)} is not supported. If Golly has this rule, "
        'name it on a line such as "#GOLLY WireWorld".'
    )


def _grid(fields: dict[str, str]) -> str:
    """As the end of a rule."""
    if "BOARD" not in fields:
        return ""
    if not (size := re.fullmatch(r"([0-9]{1,99}) ?[xX] ?([0-9]{1,99})", fields["BOARD"])):
        raise PatternError(f"Expected a board such as 80x60, but found {quoted(fields['BOARD'])}.")
    return f":{'P' if fields.get('WRAP', '0') == '0' else 'T'}{size[1]},{size[2]}"


def _placed(cells: Cells, grid: Grid | None) -> Cells:
    """Centred as MCell does it, where an odd margin has its extra cell at the top or the left."""
    if not (grid and (box := cells.bounds)):
        return cells
    dx, dy = max(grid.width + 1 - box.width, 0) // 2, max(grid.height + 1 - box.height, 0) // 2
    return cells.shifted(grid.left + dx, grid.top + dy)
