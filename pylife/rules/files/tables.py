"""@TABLE: settings, variables and transitions, of which the first that matches is applied."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import TypeAlias

from pylife.core.limits import MAX_STATES, MAX_TABLE_TRANSITIONS
from pylife.rules.files.matching import Case, decision_nodes
from pylife.rules.files.sections import BadLine, DecisionTree, RuleLine, Section
from pylife.rules.neighbourhoods import (
    CENTRE,
    HEXAGONAL,
    MOORE,
    ONE_DIMENSIONAL,
    VON_NEUMANN,
    Neighbourhood,
)
from pylife.rules.spelling.faults import shown

_Variables: TypeAlias = dict[str, tuple[int, ...]]

_NEIGHBOURHOODS = {
    "Moore": MOORE,
    "vonNeumann": VON_NEUMANN,
    "hexagonal": HEXAGONAL,
    "oneDimensional": ONE_DIMENSIONAL,
}
_SQUARE = ["rotate4", "rotate4reflect", "reflect_horizontal"]
_SYMMETRIES = {
    MOORE: [*_SQUARE, "rotate8", "rotate8reflect"],
    VON_NEUMANN: _SQUARE,
    HEXAGONAL: ["rotate2", "rotate3", "rotate6", "rotate6reflect"],
    ONE_DIMENSIONAL: ["reflect"],
}
_SETTINGS = ("n_states", "neighborhood", "symmetries")
_TOO_MANY = (
    f"the table is past the limit of {MAX_TABLE_TRANSITIONS:,} transitions, "
    "with its symmetries and repeated variables written out"
)


def read_transitions(section: Section) -> DecisionTree:
    states, neighbourhood, symmetry = _settings([line for line in section if ":" in line.text])
    orders = _orders(symmetry, len(neighbourhood.offsets))
    transitions = [line for line in section if ":" not in line.text and line.text[:3] != "var"]
    if len(transitions) > MAX_TABLE_TRANSITIONS:
        raise transitions[MAX_TABLE_TRANSITIONS].fault(_TOO_MANY)
    variables: _Variables = {}
    cases: list[Case] = []
    for line in section:
        if ":" in line.text:
            continue
        if re.match(r"var\s", line.text):
            name, values = _variable(line, variables, states)
            variables[name] = values
            continue
        words = _words(line, len(neighbourhood.offsets) + 2, states)
        room = (MAX_TABLE_TRANSITIONS - len(cases)) // len(orders)
        for (centre, *near), outcome in _expanded(line, words, variables, states, room):
            turned = {(centre, *(near[place] for place in order)) for order in orders}
            cases += [Case(inputs, outcome) for inputs in turned]
    order = (CENTRE, *neighbourhood.offsets)
    return neighbourhood, order, decision_nodes(cases, states, len(order), symmetry == "permute")


def _settings(lines: Section) -> tuple[int, Neighbourhood, str]:
    given = {}
    for line in lines:
        name, _, value = map(str.strip, line.text.partition(":"))
        if name.lower() not in _SETTINGS:
            raise line.fault(f'"{shown(name)}" is none of the settings {", ".join(_SETTINGS)}')
        given[name.lower()] = line._replace(text=value)
    if missing := next((name for name in _SETTINGS if name not in given), None):
        raise BadLine(None, f"the table does not give {missing}")
    count, shape, symmetry = (given[name] for name in _SETTINGS)
    neighbourhood = _NEIGHBOURHOODS[_choice(shape, "neighborhood", list(_NEIGHBOURHOODS))]
    symmetries = ["none", *_SYMMETRIES[neighbourhood], "permute"]
    states = count.integer(count.text, "n_states", 2, MAX_STATES)
    return states, neighbourhood, _choice(symmetry, f"{neighbourhood.name} symmetry", symmetries)


def _choice(line: RuleLine, what: str, choices: list[str]) -> str:
    for choice in choices:
        if choice.lower() == line.text.lower():
            return choice
    raise line.fault(f'the {what} "{shown(line.text)}" is none of {", ".join(choices)}')


def _orders(symmetry: str, count: int) -> list[list[int]]:
    """The orders in which a line's neighbours are tried. `permute` is left to the matching."""
    if symmetry == "reflect":
        return [[0, 1], [1, 0]]
    turns = int(symmetry[6]) if symmetry.startswith("rotate") else 1
    return [
        [(start + direction * place) % count for place in range(count)]
        for start in range(0, count, count // turns)
        for direction in ((1, -1) if "reflect" in symmetry else (1,))
    ]


def _variable(line: RuleLine, variables: _Variables, states: int) -> tuple[str, tuple[int, ...]]:
    words = re.findall(r"[^\s={},]+", line.text)[1:]
    if len(words) < 2:
        raise line.fault("a variable is written like var a={0,1,2}")
    values = (value for word in words[1:] for value in _values(line, word, variables, states))
    return words[0], tuple(dict.fromkeys(values))


def _values(line: RuleLine, word: str, variables: _Variables, states: int) -> tuple[int, ...]:
    if word in variables:
        return variables[word]
    if not word.isdigit():
        raise line.fault(f'"{shown(word)}" is neither a state nor a variable from an earlier line')
    return (line.integer(word, "a state", 0, states - 1),)


def _words(line: RuleLine, count: int, states: int) -> list[str]:
    """As in Golly, what follows them is passed over."""
    if "{" in line.text:
        raise line.fault("a list in braces cannot be in a transition; give it a name with var")
    words = re.findall(r"[^\s,]+", line.text)
    if states <= 10 and "," not in line.text and len(words[0]) > 1 and words[0].isdigit():
        words = list(words[0])
    if len(words) < count:
        raise line.fault(f"a transition has {count} entries here, and this has {len(words)}")
    return words[:count]


def _expanded(
    line: RuleLine, words: list[str], variables: _Variables, states: int, room: int
) -> Iterator[tuple[Sequence[tuple[int, ...]], int]]:
    """The states that each cell may have, and the outcome, for each value of the bound variables.

    Those are the ones that occur twice. In Golly's order, the first by name changes fastest.
    """
    values = {word: _values(line, word, variables, states) for word in words}
    bound = sorted({word for word in words if words.count(word) > 1}, reverse=True)
    if len(values[words[-1]]) > 1 and words[-1] not in bound:
        raise line.fault(f'the outcome "{shown(words[-1])}" is a variable that no input has')
    if prod(len(values[word]) for word in bound) > room:
        raise line.fault(_TOO_MANY)
    for chosen in product(*(values[word] for word in bound)):
        fixed = values | {word: (value,) for word, value in zip(bound, chosen, strict=True)}
        yield [fixed[word] for word in words[:-1]], fixed[words[-1]][0]
