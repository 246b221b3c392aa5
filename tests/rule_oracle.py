"""The slow, plain stepper for every family of rule and every grid. It imports nothing of pylife.

Cells are a dict from (x, y) to a state that is not 0. A rule is its canonical spelling, read here
without any checks. With B0, cells go in and come out as files hold them: where they differ from
the background.
"""

import base64
import re
from collections.abc import Callable
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

N, NE, E, SE, S, SW, W, NW = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
C = (0, 0)
NEAR = {"": [N, NE, E, SE, S, SW, W, NW], "H": [N, E, SE, S, W, NW], "V": [N, E, S, W]}


class Law(NamedTuple):
    near: list
    next_state: Callable
    """Of a cell's state and the tuple of those near it."""


def advance(cells, generations, rule, start=0, file=None):
    """`start` is the generation of `cells`, and `file` the text of the rule's .rule file."""
    name, _, grid = rule.partition(":")
    near, next_state = law_of(name, file)
    background = next_state(0, (0,) * len(near))
    if background and next_state(1, (1,) * len(near)) == 0:
        background = start % 2
    for _ in range(generations):
        cells, background = _step(cells, background, near, next_state, grid)
    return dict(cells)


def _step(cells, background, near, next_state, grid):
    places = {(x - dx, y - dy) for x, y in cells for dx, dy in [C, *near]}
    seen = cells
    if grid:
        reach = max(max(map(abs, offset)) for offset in near)
        border = border_of(grid, reach, cells)
        seen = cells | {outer: cells[inner] for outer, inner in border.items() if inner in cells}
        places = {(x - dx, y - dy) for x, y in seen for dx, dy in [C, *near]}
        places = {place for place in places if is_inside(place, grid)}
    after = next_state(background, (background,) * len(near))
    states = {
        (x, y): after
        ^ next_state(
            seen.get((x, y), 0) ^ background,
            tuple(seen.get((x + dx, y + dy), 0) ^ background for dx, dy in near),
        )
        for x, y in places
    }
    return {place: state for place, state in states.items() if state}, after


# Grids


@cache
def _grid(text):
    kind, w, star, dx, h, dy = re.fullmatch(
        r"(.)(\d+)(\*?)([-+]\d+)?(?:,(\d+)\*?([-+]\d+)?)?", text
    ).groups()
    return kind, int(w), int(h or w), bool(star), int(dx or 0), int(dy or 0)


def is_inside(place, grid):
    """For a grid such as "T30,20"."""
    sizes = _grid(grid)[1:3]
    return all(not n or 0 <= at + n // 2 < n for at, n in zip(place, sizes, strict=True))


def border_of(grid, depth, cells):
    """For each place just outside the grid, the one inside that is seen there."""
    kind, w, h, *_ = _grid(grid)
    if kind == "P":
        return {}
    xs = range(-depth, w + depth) if w else {x for x, _ in cells}
    ys = range(-depth, h + depth) if h else {y for _, y in cells}
    border = {}
    for x, y in product(xs, ys):
        if (w and not 0 <= x < w) or (h and not 0 <= y < h):
            inner_x, inner_y = _across_the_edge(x, y, grid)
            border[x - w // 2, y - h // 2] = inner_x - w // 2, inner_y - h // 2
    return border


def _across_the_edge(x, y, grid):
    """Counted from the top left cell."""
    kind, w, h, star_on_width, dx, dy = _grid(grid)
    over_x, over_y = w and not 0 <= x < w, h and not 0 <= y < h
    if kind in "SC" and over_x and over_y:
        return (0 if x < 0 else w - 1), (0 if y < 0 else h - 1)
    if kind == "S":
        return (y, 0 if x < 0 else h - 1) if over_x else (0 if y < 0 else w - 1, x)
    if kind == "T":
        x += (dx if y > 0 else -dx) if over_y else 0
        y += (dy if x > 0 else -dy) if over_x else 0
    if over_y and (kind == "C" or (kind == "K" and star_on_width)):
        x = w - 1 - dx - x
    if over_x and (kind == "C" or (kind == "K" and not star_on_width)):
        y = h - 1 - dy - y
    return (x % w if w else x), (y % h if h else y)


# Families


@cache
def law_of(name, file=None):
    if file:
        near, next_state = _from_file(file)
    elif name == "WireWorld":
        near, next_state = NEAR[""], _wireworld
    elif match := re.fullmatch(r"(.*)(History|Super)", name):
        near, next_state = _marked(*_two_states(match[1], has_more_states=True))
    elif name.startswith("R"):
        near, next_state = _with_range(name)
    elif match := re.fullmatch(r"(MAP(?:.{6}|.{22}|.{86}))/(\d+)", name):
        near, next_state = _dying(*_two_states(match[1], has_more_states=True), int(match[2]))
    elif match := re.fullmatch(r"([-\da-z]*)/([-\da-z]*)/(\d+)([HV]?)", name):
        base = _two_states(f"B{match[2]}/S{match[1]}{match[4]}")
        near, next_state = _dying(*base, int(match[3]))
    else:
        near, next_state = _two_states(name)
    return Law(near, cache(next_state) if len(near) <= 8 else next_state)


def _wireworld(state, around):
    return [0, 2, 3, 1 if around.count(1) in (1, 2) else 3][state]


def _dying(near, lives, states):
    def next_state(state, around):
        if state in (0, 1) and lives(state, tuple(int(each == 1) for each in around)):
            return 1
        return state and (state + 1) % states

    return near, next_state


def _two_states(name, has_more_states=False):
    if name.startswith("MAP"):
        return _map(name[3:], has_more_states)
    if name.startswith("W"):
        number = int(name[1:])
        return [NW, N, NE], lambda alive, up: alive or number >> (4 * up[0] + 2 * up[1] + up[2]) & 1
    *halves, suffix = re.fullmatch(
        r"B(.*)/S([^HV]*)([HV]?)", name.replace("Life", "B3/S23")
    ).groups()

    def lives(alive, around):
        match = re.search(rf"{sum(around)}(-?)([a-z]*)", halves[alive])
        if not match or not match[2]:
            return int(bool(match))
        return int((letter_of(around) in match[2]) != bool(match[1]))

    return NEAR[suffix], lives


# Each letter's live neighbours, numbered clockwise from north.
SHAPES = {
    1: "c1 e0",
    2: "a01 c13 e02 i04 k03 n15",
    3: "a012 c135 e024 i017 j016 k025 n013 q015 r014 y035",
    4: "a0123 c1357 e0246 i0134 j0146 k0136 n0137 q0125 r0124 t0147 w0156 y0135 z0145",
}


def letter_of(around):
    ring = [1 - each for each in around] if sum(around) > 4 else around
    views = [
        "".join(str(at) for at in range(8) if ring[(turn + way * at) % 8])
        for turn in (0, 2, 4, 6)
        for way in (1, -1)
    ]
    return next(shape[0] for shape in SHAPES[sum(ring)].split() if shape[1:] in views)


def _map(digits, has_more_states):
    order = {
        86: [NW, N, NE, W, C, E, SW, S, SE],
        22: [NW, N, W, C, E, S, SE] if has_more_states else [S, SE, W, C, E, NW, N],
        6: [N, W, C, E, S],
    }[len(digits)]
    bits = "".join(f"{byte:08b}" for byte in base64.b64decode(digits + "=="))
    middle = order.index(C)

    def lives(alive, around):
        return int(bits[int("".join(map(str, [*around[:middle], alive, *around[middle:]])), 2)])

    return [offset for offset in order if offset != C], lives


def _marked(near, base):
    flip = base(0, (0,) * len(near))
    dead = {1: 2, 3: 4, 5: 4, 9: 10, 11: 12}

    def next_state(state, around):
        live = {each for each in around if each % 2}
        lives = flip ^ base(flip ^ state % 2, tuple(flip ^ each % 2 for each in around))
        if state == 6:
            return 6
        if 6 in around and (state in dead or state in (7, 8) or state >= 13):
            return dead.get(state, 0)
        if state % 2:
            return state if lives else (dead | {7: 8}).get(state, 0)
        if lives:
            return {4: 3, 8: 7}.get(state) or _born_of(live)
        if state == 14:
            return 0
        if state == 16 and (live or 14 in around):
            return 14
        for label, neighbour in [(18, 22), (20, 18), (22, 20)]:
            if state == label and neighbour in around:
                return neighbour
        return 18 if state == 24 and (live or 14 in around or 18 in around) else state

    return near, next_state


def _born_of(live):
    for s in range(9, 26, 2):
        if live == {s} or (s >= 13 and live == {3, s}) or (s in (9, 11) and live == {7, s}):
            return s
    return 13 if live and live <= {7, *range(13, 26)} else 1


IS_NEAR = {
    "M": lambda x, y, r: True,
    "N": lambda x, y, r: abs(x) + abs(y) <= r,
    "C": lambda x, y, r: x * x + y * y <= r * r + r,
    "2": lambda x, y, r: x * x + y * y <= r * r,
    "H": lambda x, y, r: abs(x - y) <= r,
    "+": lambda x, y, r: x * y == 0,
    "X": lambda x, y, r: abs(x) == abs(y),
    "*": lambda x, y, r: x * y == 0 or abs(x) == abs(y),
    "#": lambda x, y, r: 1 in (abs(x), abs(y)),
    "B": lambda x, y, r: (x + y) % 2 == 1,
    "D": lambda x, y, r: (x + y) % 2 == 0,
    "3": lambda x, y, r: (x * y == 0 and x + y < 0) or x == y > 0,
    "A": lambda x, y, r: x * y == 0 or x == y,
}


def within_range(shape, r):
    square = product(range(-r, r + 1), repeat=2)
    return [(x, y) for x, y in square if (x or y) and IS_NEAR[shape](x, y, r)]


def _with_range(name):
    r, states, middle, *lists, shape = re.fullmatch(
        r"R(\d+),C(\d+),(?:M(\d),)?S(.*),B(.*?)(?:,N(.))?", name
    ).groups()
    survival, birth = (
        {
            count
            for first, last in re.findall(r"(\d+)(?:(?:-|\.\.)(\d+))?", listed)
            for count in range(int(first), int(last or first) + 1)
        }
        for listed in lists
    )

    def lives(alive, around):
        return sum(around) + int(middle or 0) in survival if alive else sum(around) in birth

    return _dying(within_range(shape or "M", int(r)), lives, max(int(states), 2))


# Rule files


def _from_file(text):
    kind, body = re.search(r"@(TABLE|TREE)([^@]*)", re.sub("#.*", "", text)).groups()
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    return _tree(lines) if kind == "TREE" else _table(lines)


def _tree(lines):
    near = [N, W, E, S] if "num_neighbors=4" in lines else [NW, NE, SW, SE, N, W, E, S]
    nodes = [[int(word) for word in line.split()[1:]] for line in lines if "=" not in line]

    def next_state(state, around):
        at = len(nodes) - 1
        for each in (*around, state):
            at = nodes[at][each]
        return at

    return near, next_state


def _table(lines):
    settings = dict(line.replace(" ", "").split(":") for line in lines if ":" in line)
    near = {"Moore": NEAR[""], "hexagonal": NEAR["H"], "vonNeumann": NEAR["V"]}.get(
        settings["neighborhood"], [W, E]
    )
    values = {str(state): [state] for state in range(int(settings["n_states"]))}
    transitions = []
    for line in lines:
        words = re.findall(r"\w+", line)
        if words[0] == "var":
            values[words[1]] = [state for word in words[2:] for state in values[word]]
        elif ":" not in line:
            words = words if len(words) > 1 else list(line)
            bound = sorted({word for word in words if words.count(word) > 1})[::-1]
            for chosen in product(*(values[word] for word in bound)):
                now = values | {word: [state] for word, state in zip(bound, chosen, strict=True)}
                transitions.append([now[word] for word in words])

    def next_state(state, around):
        views = _views(around, settings["symmetries"])
        for centre, *wanted, outcome in transitions:
            if state in centre and any(all(map(list.__contains__, wanted, v)) for v in views):
                return outcome[0]
        return state

    return near, next_state


def _views(ring, symmetry):
    if symmetry in ("permute", "reflect"):
        return _every_order(tuple(sorted(ring)))
    turns = int(re.sub(r"\D", "", symmetry) or 1)
    views = [ring[at:] + ring[:at] for at in range(0, len(ring), len(ring) // turns)]
    return views + [view[:1] + view[:0:-1] for view in views if "reflect" in symmetry]


@cache
def _every_order(states):
    return set(permutations(states))
