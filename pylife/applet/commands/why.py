"""In words, what will become of a cell, and which part of its rule says so."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from pylife.core.phrases import listed
from pylife.library.scripted import presentation_in
from pylife.rules import MOORE, Generations, LargerThanLife, Marked, Rule, Table, Transition
from pylife.rules.larger_than_life import SHAPES, Spans
from pylife.rules.marked import WALL
from pylife.rules.neighbourhoods import BLOCK, CENTRE
from pylife.rules.spelling.hensel import LETTERS, arrangement_of
from pylife.rules.transition import BIT, index_of
from pylife.tree import Box, Cell, Tree
from pylife.tree.document import Document

_COMPASS = dict(zip(MOORE.offsets, ("N", "NE", "E", "SE", "S", "SW", "W", "NW"), strict=True))
_MOST_SPANS_LISTED = 8


class _Reason(NamedTuple):
    """Of the two-state part of a rule."""

    neighbours: str
    """What the cell sees: "3 live neighbours"."""
    need: str
    """What the rule says of that: "A birth takes exactly 3"."""
    lives: bool
    death: str = "dies"


def explanation(document: Document, cell: Cell) -> str:
    presentation, following = presentation_in(document), document.generation + 1
    is_pasted = presentation and presentation.schedule.count(following, following)
    return _by_rule(document, cell) + " Then the script pastes, which may change that." * bool(
        is_pasted
    )


def _by_rule(document: Document, cell: Cell) -> str:
    rule, family = document.rule, document.rule.family
    if rule.grid and cell not in rule.grid:
        return f"This cell is outside the {rule.grid.name}, so nothing can live here."
    state = document.cells.state_at(cell)
    if isinstance(family, Generations | LargerThanLife) and state > 1:
        return _dying(state, rule.states)
    is_inverted = rule.has_b0 and (rule.period == 1 or document.generation % 2 == 1)
    if isinstance(family, LargerThanLife):
        alive = bool(state) != is_inverted
        count = _count_in_range(document, family, cell)
        reason = _by_range(family, alive, family.neighbours - count if is_inverted else count)
        text = _sentences(rule, alive, reason)
    else:
        block = [_state_seen(document, (cell[0] + dx, cell[1] + dy)) for dx, dy in BLOCK]
        text = _in_block(rule, family, block, is_inverted)
    return " ".join(filter(None, [text, _edges(rule, cell), _background(rule, is_inverted)]))


def _state_seen(document: Document, place: Cell) -> int:
    cell = document.rule.grid.joined(place) if document.rule.grid else place
    return document.cells.state_at(cell) if cell else 0


def _in_block(
    rule: Rule, family: Transition | Generations | Marked | Table, block: list[int], inverted: bool
) -> str:
    near = [block[BLOCK.index(offset)] for offset in family.neighbourhood.offsets]
    if isinstance(family, Table):
        return _by_table(rule, block[4], near, family.next_state(block))
    if isinstance(family, Marked):
        return _by_marks(rule, family, block, near)
    base = family.base if isinstance(family, Generations) else family
    live = [(state == 1) != inverted for state in block]
    text = _sentences(rule, live[4], _by_transition(base, live))
    return text + " Dying cells do not count." * (max(near) > 1)


def _sentences(rule: Rule, alive: bool, reason: _Reason, name: str = "") -> str:
    if alive:
        death = "starts to die" if rule.unmarked.states > 2 else reason.death
        fate = "survives" if reason.lives else death
    else:
        fate = "is born" if reason.lives else "stays dead"
    name = name or ("alive" if alive else "dead")
    return f"This cell is {name}, with {reason.neighbours}. {reason.need}, so it {fate}."


# Two states


def _by_transition(transition: Transition, block: Sequence[int]) -> _Reason:
    alive, lives = bool(block[4]), bool(transition.next_state(block))
    offsets = transition.neighbourhood.offsets
    live = [offset for offset in offsets if block[BLOCK.index(offset)]]
    seen = _live_neighbours(len(live))
    if transition.spelling.startswith("W"):
        above = "".join(str(int(each)) for each in block[:3])
        need = f"{transition.spelling} has a {int(lives)} in bit {int(above, 2)}"
        need = "A live cell always stays" if alive else need
        return _Reason(f"{above} in the three cells above it", need, lives)
    if transition.counts:
        seen += "" if transition.neighbourhood == MOORE else f" out of {len(offsets)}"
        spans = [range(count, count + 1) for count in sorted(transition.counts[alive])]
        return _by_count(seen, alive, len(live), spans)
    if transition.neighbourhood == MOORE and len(transition.symmetries) == 8:
        return _by_letter(transition, alive, index_of(live), lives)
    seen += f" ({listed([_COMPASS[offset] for offset in live], 'and')})" if live else ""
    return _Reason(seen, f"The rule's table has a {int(lives)} for that", lives)


def _by_count(seen: str, alive: bool, count: int, spans: Sequence[range]) -> _Reason:
    if not spans:
        return _Reason(seen, f"Nothing {'survives' if alive else 'is born'} under this rule", False)
    choices = [f"{span[0]:,}" + f" to {span[-1]:,}" * (len(span) > 1) for span in spans]
    if len(choices) > _MOST_SPANS_LISTED + 1:
        choices[_MOST_SPANS_LISTED:] = ["some higher numbers"]
    exactly = "exactly " * (len(spans) == len(spans[0]) == 1)
    need = f"{'Survival' if alive else 'A birth'} takes {exactly}{listed(choices, 'or')}"
    cause = " of loneliness" * (count < spans[0][0]) + " of overcrowding" * (count > spans[-1][-1])
    return _Reason(seen, need, any(count in span for span in spans), "dies" + cause)


def _by_letter(transition: Transition, alive: bool, index: int, lives: bool) -> _Reason:
    count, letter = arrangement_of(index)
    indices = (each for each in range(512) if bool(each & BIT[CENTRE]) == alive)
    living = {arrangement_of(each) for each in indices if transition.table[each]}
    allowed = [f"{count}{each}" for each in LETTERS[count] if (count, each) in living]
    seen = _live_neighbours(count) + f" in the arrangement {count}{letter}" * bool(letter)
    event = "survival" if alive else "a birth"
    if 0 < len(allowed) < len(LETTERS[count]):
        return _Reason(seen, f"With {count}, {event} takes {listed(allowed, 'or')}", lives)
    return _Reason(seen, f"With {count} there is {'always' if lives else 'never'} {event}", lives)


def _by_range(family: LargerThanLife, alive: bool, count: int) -> _Reason:
    shape = SHAPES[family.shape][0] if family.shape in SHAPES else "custom neighbourhood"
    seen = f"{_live_neighbours(count)} in its {shape} of range {family.range}"
    spans: Spans = family.survival if alive else family.birth
    if alive and ",M1," in family.spelling:  # the numbers should be those of the spelling
        count, spans = count + 1, tuple(range(span.start + 1, span.stop + 1) for span in spans)
        seen += f", or {count:,} with itself"
    return _by_count(seen, alive, count, spans)


def _count_in_range(document: Document, family: LargerThanLife, cell: Cell) -> int:
    grid, live, reach = document.rule.grid, document.cells.in_state(1), family.range
    box = Box(*cell, 1, 1).grown(reach)
    laps = [CENTRE]
    if grid and grid.kind == "T":
        laps = list(product((-grid.width, 0, grid.width), (-grid.height, 0, grid.height)))
    rows = _rows(live.cropped(box.shifted(x, y)).shifted(-box.x - x, -box.y - y) for x, y in laps)
    runs = (rows[y + reach] >> a + reach & (2 << z - a) - 1 for y, a, z in family.runs)
    return sum(bits.bit_count() for bits in runs) - (cell in live)


def _rows(trees: Iterable[Tree]) -> defaultdict[int, int]:
    rows: defaultdict[int, int] = defaultdict(int)
    for tree in trees:
        for x, y, bits in tree.words():
            rows[y] |= bits << x
    return rows


# More states


def _dying(state: int, states: int) -> str:
    fate = "is dead next" if state == states - 1 else f"goes on to step {state}"
    return (
        f"This cell is dying, at step {state - 1} of {states - 2}. "
        f"Whatever its neighbours, it {fate}."
    )


def _by_marks(rule: Rule, family: Marked, block: list[int], near: list[int]) -> str:
    state, after = block[4], family.next_state(block)
    if state == WALL:
        return "This cell is a wall. It never changes, and it kills the live cells next to it."
    alive = bool(state & 1)
    name = ("alive" if alive else "dead") + f", in {_state(rule, state)}" * (state > 1)
    reason = _by_transition(family.base.turns[0], [each & 1 for each in block])
    if WALL in near and (alive or reason.lives) and not after & 1:
        reason = _Reason("a wall next to it", "A wall leaves no life there", False)
    text = _sentences(rule, alive, reason, name)
    return text + f" It goes to {_state(rule, after)}." * (after != state and max(after, state) > 1)


def _by_table(rule: Rule, state: int, near: list[int], after: int) -> str:
    tally = sorted(Counter(filter(None, near)).items())
    seen = listed([f"{count} in {_state(rule, each)}" for each, count in tally], "and")
    fate = "leaves it as it is" if after == state else f"takes it to {_state(rule, after)}"
    return (
        f"This cell is in {_state(rule, state)}. "
        f"Of its {len(near)} neighbours it has {seen or 'all in state 0'}. "
        f"For that, {rule.on(None)} {fate}."
    )


def _state(rule: Rule, state: int) -> str:
    number, name = f"state {state}", rule.state_name(state)
    return number if name == number else f"{number} ({name})"


# Remarks


def _edges(rule: Rule, cell: Cell) -> str:
    reach = rule.family.range if isinstance(rule.family, LargerThanLife) else 1
    corners = [(cell[0] + step, cell[1] + step) for step in (-reach, reach)]
    if not rule.grid or all(corner in rule.grid for corner in corners):
        return ""
    if rule.grid.kind == "P":
        return "Past the edge there is only empty space."
    return f"Some of its neighbours are across the joined edges of the {rule.grid.name}."


def _background(rule: Rule, is_inverted: bool) -> str:
    if not rule.has_b0 or rule.is_marked:
        return ""
    if not is_inverted:
        return "With B0, empty space is alive next, and the board will show the dead cells."
    return "With B0, empty space is alive now, so the board shows the dead cells."


def _live_neighbours(count: int) -> str:
    return f"{f'{count:,}' if count else 'no'} live neighbour{'' if count == 1 else 's'}"
