"""apgcodes, such as `xq4_153`: what an object does, then its cells in extended Wechsler form.

The cells are cut into strips five rows high, with `z` between strips. A column of a strip is one
digit in base 32, with the top cell as its lowest bit; `w`, `x` and `y?` are runs of empty columns.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NoReturn

from pylife.core.errors import PatternError
from pylife.formats.listing import check_length, check_population
from pylife.formats.paste import RULE_IN_CHAT
from pylife.formats.placing import centred
from pylife.formats.text import PatternText, quoted
from pylife.rules import LIFE, Generations, LargerThanLife, Rule
from pylife.tree import Box, Cell, Cells, Tree, tree_of
from pylife.tree.document import Document

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_STRIP = 5
_MOST_LAYERS = 10
_SHORT_GAPS = ("", "0", "w", "x")
_LONGEST_GAP = len(_SHORT_GAPS) + len(_DIGITS) - 1

_CODE = r"x(?<![^\W_]x)([spq])(\d++)_(\w*+)(?:(?:/|&rule=)([^\s/?&#]++))?"
_CLASS = r"\b(?:(?:yl\d++|zz|ov|methuselah|messless|megasized)_\w+|PATHOLOGICAL)"


def has_code(source: PatternText) -> bool:
    return bool(re.search(f"{_CODE}|{_CLASS}", source.bare_opening))


def stands_alone(source: PatternText) -> bool:
    """Whether a code has a line to itself. In a sentence, it may only be another pattern's name."""
    return bool(re.search(rf"\n[ \t]*+{_CODE}[ \t]*+(?![^\n])", source.bare_opening))


def parse(source: PatternText) -> Document:
    return next(readers(source))()


def readers(source: PatternText) -> Iterator[Callable[[], Document]]:
    """One for each distinct code: alone, in a sentence or in a Catagolue address."""
    seen = set()
    for code in re.finditer(_CODE, source.bare):
        if code[3] not in seen:
            seen.add(code[3])
            yield partial(_document, source, code)
    if not seen:
        yield partial(_refuse, source)


def _refuse(source: PatternText) -> NoReturn:
    if name := re.search(_CLASS, source.bare_opening):
        cause = "names a class of patterns and holds no cells"
        raise PatternError(f"The apgcode {quoted(name[0])} {cause}.")
    raise PatternError("This is not an apgcode, such as xq4_153.")


def _document(source: PatternText, code: re.Match[str]) -> Document:
    with source.errors_at(code.start()):
        rule = _rule(source, code)
        return Document(centred(_cells(code, rule), rule.grid), rule)


def _rule(source: PatternText, code: re.Match[str]) -> Rule:
    """The one in the address, or else on a `#R` line, or else the one mentioned."""
    if code[4]:
        survival = re.compile(r"/[sS]\d*+").match(source.bare, code.end())
        return source.rule(code[4].rstrip(".,!)>]") + (survival[0] if survival else ""))
    mention = re.search(rf"\n#[rR] (.+)|({RULE_IN_CHAT})", source.opening)
    return source.rule(mention[1] or mention[2]) if mention else LIFE


def _cells(code: re.Match[str], rule: Rule) -> Cells:
    kind, number, digits = code.group(1, 2, 3)
    is_generations = isinstance(rule.family, Generations | LargerThanLife)
    if "_" in digits and not is_generations:
        raise PatternError(
            "This apgcode is of a multi-state pattern. Such a code is read only with its "
            "Generations rule, as in xq1_03_3/g3b2s."
        )
    layers = [_layer(code, layer) for layer in digits.split("_", _MOST_LAYERS - 1)]
    cells = _dying(Cells(*layers), rule) if is_generations else Cells(*layers)
    if kind == "s" and number != str(cells.population):
        raise PatternError(
            f"The apgcode {quoted(code[0])} is cut off or damaged: it has {cells.population} cells."
        )
    return cells


def _number(state: int, rule: Rule) -> int:
    """Where cells die by stages, each bit of this is a layer of the code."""
    return 1 if state == 1 else 4 * (rule.states - state) - 2


def _dying(layers: Cells, rule: Rule) -> Cells:
    states = {_number(state, rule): state for state in range(1, rule.states)}
    by_number = layers.by_state()
    if not by_number.keys() <= states.keys():
        raise PatternError(f"The apgcode's layers spell a state that the rule {rule} lacks.")
    return Cells.of_trees({states[number]: tree for number, tree in by_number.items()})


def _layer(code: re.Match[str], digits: str) -> Tree:
    columns = re.sub("y.", "", digits)
    if not re.fullmatch("[0-9a-z]++", digits) or columns.endswith("y"):
        raise PatternError(f"The apgcode {quoted(code[0])} is cut off or damaged.")
    check_population(sum(columns.count(_DIGITS[bits]) * bits.bit_count() for bits in range(32)))
    return tree_of(_places(digits))


def _places(digits: str) -> Iterator[Cell]:
    x = top = 0
    letters = iter(digits)
    for letter in letters:
        if letter == "z":
            x, top = 0, top + _STRIP
        elif letter == "y":
            x += len(_SHORT_GAPS) + int(next(letters), 36)
        elif letter in _SHORT_GAPS:
            x += _SHORT_GAPS.index(letter)
        else:
            column = int(letter, 32)
            yield from ((x, top + row) for row in range(_STRIP) if column >> row & 1)
            x += 1


def spelling(cells: Cells, rule: Rule) -> str:
    """The cells' part of a code, for this phase and orientation: a layer, or several."""
    if len(cells.planes) == 1:
        return wechsler(cells.occupied)
    layers = Cells.of_trees({_number(s, rule): tree for s, tree in cells.by_state().items()})
    return "_".join(wechsler(layer, cells.bounds) for layer in layers.planes)


def wechsler(tree: Tree, box: Box | None = None) -> str:
    """One layer, from the corner of a box round it, which by default is its bounds."""
    box = box or tree.bounds
    if not (tree and box):
        return "0"
    check_population(tree.population)
    check_length(box.height // _STRIP + box.width // _LONGEST_GAP)
    strips: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    for x, y in tree:
        strip, row = divmod(y - box.y, _STRIP)
        strips[strip][x - box.x] |= 1 << row
    check_length(sum(max(columns) for columns in strips.values()) // _LONGEST_GAP)
    pieces, previous = [], 0
    for strip, columns in strips.items():
        pieces.append("z" * (strip - previous) + _strip_code(columns))
        previous = strip
    return "".join(pieces)


def _strip_code(columns: dict[int, int]) -> str:
    pieces, end = [], 0
    for x in sorted(columns):
        pieces.append(_gap(x - end) + _DIGITS[columns[x]])
        end = x + 1
    return "".join(pieces)


def _gap(width: int) -> str:
    longest, rest = divmod(width, _LONGEST_GAP)
    short = len(_SHORT_GAPS)
    return "yz" * longest + (_SHORT_GAPS[rest] if rest < short else "y" + _DIGITS[rest - short])
