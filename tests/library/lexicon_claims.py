"""Claims in the form of catalog_claims.py, for the Life Lexicon's lesser-known entries."""

from pylife import Pattern, from_catalog
from tests.library.catalog_claims import (
    BEEHIVE,
    BLINKER,
    BLOCK,
    GLIDER,
    LOAF,
    SHIP,
    becomes,
    cells,
    changing_cells,
    copies,
    gliders,
    is_shaped_like,
    is_still,
    leaves,
    sheds,
    shows,
    turns,
)


def ends_as(census):
    return lambda p: p.census() == census


def populations(*counts):
    return lambda p: tuple(p[n].population for n in range(len(counts))) == counts


def joins(slug, generation, its_generation):
    return lambda p: p[generation].canonical() == from_catalog(slug)[its_generation].canonical()


def phases(p):
    return [set(p[n]) for n in range(p.identify().period)]


def stator(p):
    return set.intersection(*phases(p))


def rotor(p):
    return set.union(*phases(p)) - stator(p)


def cell_periods(p):
    seen = phases(p)
    lives = {tuple(cell in phase for phase in seen) for cell in set.union(*seen)}
    return {next(n for n in range(1, len(seen) + 1) if t[n:] + t[:n] == t) for t in lives}


def rotor_neighbours(p):
    changing = rotor(p)
    return sorted(sum(max(abs(x - u), abs(y - v)) == 1 for u, v in changing) for x, y in changing)


def moves_its(slug, dx, dy):
    return lambda p: copies(p[100], slug) == [copies(p, slug)[0](dx, dy)]


def puts_out(name, generation):
    return lambda p: (name, generation) in {(o.name, o.generation) for o in p.conduit().outputs}


def misses_a_knights_move_by_two_cells(p):
    moves = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx * dy) == 2]
    return min((p[6] ^ p(*move)).population for move in moves) == 2


def outlives_the_other_heptominoes(p):
    lifespans = [from_catalog(f"{letter}-heptomino").identify().lifespan for letter in "cehi"]
    return p.identify().lifespan > max(lifespans)


def falls_back(p):
    fronts = [p[n].bounding_box.x for n in range(5)]
    return fronts[4] < fronts[0] and fronts != sorted(fronts, reverse=True)


def divides(count, outputs):
    """The device is as it was, so all that differs are the gliders that came and went."""
    return lambda p: ((p - p[400]).population, p.census()[GLIDER]) == (5 * count, outputs)


CLAIMS = [
    # Still lifes and small patterns
    ("table-and-dock", "an empty column", lambda p: not p[3:4, :]),
    ("pond-on-pond", "Neither needs the other", lambda p: is_still(p[:4, :])),
    (
        "boat-with-long-tail",
        "Fill in a corner",
        lambda p: is_shaped_like(p - cells((5, 3)), "tub-with-long-tail"),
    ),
    (
        "cis-boat-with-nine",
        "Take one cell from the boat",
        lambda p: is_shaped_like(p - cells((5, 2)), "integral-with-tub"),
    ),
    ("bookend", "the century, one generation on", joins("century", 0, 1)),
    ("bullet-heptomino", "after one step", joins("t-tetromino", 0, 1)),
    ("bun", "four beehives", ends_as({BEEHIVE: 4})),
    ("c-heptomino", "the same future", joins("b-heptomino", 10, 10)),
    ("cap", "six blinkers", ends_as({BLINKER: 6})),
    ("e-heptomino", "a single glider", leaves(GLIDER, 1)),
    ("f-heptomino", "longest-lived", outlives_the_other_heptominoes),
    ("grin", "one step before the paw print", joins("cheshire-cat", 0, 6)),
    ("h-heptomino", "once each", joins("i-heptomino", 1, 1)),
    ("handshake", "an early stage", joins("stairstep-hexomino", 0, 2)),
    ("herschel-great-grandparent", "Three steps", becomes("herschel", 3)),
    ("house", "passes through this shape", joins("pi-heptomino", 0, 3)),
    ("house", "roof to roof", lambda p: is_still(p | p("flip_y", 0, -2))),
    ("nonomino-switch-engine-predecessor", "generation 48", shows("switch-engine", 48)),
    ("o-pentomino", "four of them", ends_as({BLINKER: 4})),
    ("pre-pre-block", "Two steps", becomes("block", 2)),
    ("teardrop", "each half", ends_as({BEEHIVE: 2})),
    ("tetrominoes", "three become beehives", ends_as({BLOCK: 1, BLINKER: 4, BEEHIVE: 3})),
    ("triplets", "Only the two", ends_as({BLOCK: 1, BLINKER: 1})),
    ("very-long-house", "two ships", ends_as({SHIP: 2})),
    ("wing", "a block and a glider", ends_as({BLOCK: 1, GLIDER: 1})),
    ("4-8-12-diamond", "four gliders", ends_as({GLIDER: 4})),
    ("biclock", "two gliders", ends_as({GLIDER: 2})),
    ("pure-glider-generator", "four gliders", ends_as({GLIDER: 4})),
    ("almost-knightship", "just two cells", misses_a_knights_move_by_two_cells),
    ("stamp-collection", "what its label promised", ends_as({LOAF: 1, "xs7_178c": 1})),
    # Oscillators and spaceships
    ("1-2-3", "26, 27, 28", populations(26, 27, 28)),
    (
        "1-2-3-4",
        "exactly one cell",
        lambda p: [p[n].population - p.population for n in range(5)] == [0, 1, 2, 3, 0],
    ),
    ("average", "alive on average", lambda p: sum(len(c - stator(p)) for c in phases(p)) == 25),
    ("babbling-brook", "six cells long", lambda p: rotor_neighbours(p) == [1, 1, 2, 2, 2, 2]),
    ("muttering-moat", "just two others", lambda p: set(rotor_neighbours(p)) == {2}),
    ("candelabra", "starts as a table", lambda p: is_shaped_like(p[6:10, 3:5], "table")),
    ("cousins", "three busy cells", changing_cells(6)),
    ("stillater", "the three cells", changing_cells(3)),
    ("light-bulb", "the three cells", changing_cells(3)),
    ("clock-2", "a quarter turn", lambda p: p[1][4:8, 4:8] == p("rcw", 11, 0)[4:8, 4:8]),
    ("popover", "a quarter turn", turns(8, "rcw", "rccw")),
    ("quad", "the mirror image", turns(1, "flip_x")),
    ("washing-machine", "stays empty", lambda p: not p.envelope(2)[2:5, 2:5]),
    ("why-not", "a fixed bar", lambda p: {(x, 3) for x in range(2, 6)} < stator(p)),
    ("sixty-nine", "69 cells", populations(69)),
    ("rumbling-river", "two cells wide", lambda p: Pattern(rotor(p)).bounding_box.height == 2),
    ("ship-in-a-bottle", "shift it a step", lambda p: p[8][7:11, 7:11] == p[7:11, 7:11](1, 1)),
    ("statorless-p3", "Not one cell", lambda p: not stator(p)),
    ("statorless-p5", "it will die", lambda p: not stator(p)),
    ("beluchenkos-p22", "the full period", lambda p: cell_periods(p) == {22}),
    ("trivial-p6", "1, 2 or 3", lambda p: cell_periods(p) == {1, 2, 3}),
    ("trivial-p12", "no single cell does", lambda p: {3, 4} < cell_periods(p) <= {1, 2, 3, 4}),
    (
        "thumb-sparkers",
        "period 9 on the left and 4 on the right",
        lambda p: [half.identify().period for half in (p[:14, :], p[14:, :])] == [9, 4],
    ),
    (
        "phase-changed-p8",
        "every 7 generations",
        lambda p: (p - p[9:, :6])[70].identify().period == 7,
    ),
    (
        "sombreros",
        "With a narrower gap",
        lambda p: (p[:9, :] | p[9:, :](-3, 0))[20].identify().period == 4,
    ),
    ("86p5h1v1", "mirrored about the diagonal", turns(0, "swap_xy")),
    ("non-monotonic-spaceship", "gives up ground", falls_back),
    ("squaredance", "none lives", lambda p: not p & p[1]),
    ("houndstooth-agar", "would die out", lambda p: not Pattern(p.at_origin()[:4, :4])[100]),
    # Reactions and circuitry
    ("180-degree-kickback", "one comes out", ends_as({GLIDER: 1})),
    ("4g-to-5g-reaction", "Four gliders go in and five come out", gliders(4, 5)),
    ("lwss-lwss-bounce", "two gliders", ends_as({GLIDER: 2})),
    ("tee", "Three gliders", gliders(3, 1)),
    ("one-time-turners", "Nine gliders", ends_as({GLIDER: 9})),
    (
        "23-5-c-79-herschel-climber",
        "23 cells on and 5 up",
        lambda p: p[:3, :](23, -5) <= p[79] and p[:3, :](46, -10) <= p[158],
    ),
    ("blinker-pull", "three cells nearer", lambda p: p[:, :1](-1, 3) in (p[20], p[21])),
    ("block-pusher", "one cell away", moves_its("block", -1, 1)),
    ("slide-gun", "one cell away", moves_its("block", 1, -1)),
    (
        "transparent-block-reaction",
        "very same place",
        lambda p: (
            [p[n][11:15, :4] == p[12:, :] for n in (69, 70)] == [False, True]
            and "[[ STOP 70 ]]" in p.comments
        ),
    ),
    ("double-block-reaction", "both still there", lambda p: p[40] <= p and p[40].population == 8),
    ("barbershop", "from a bipole to a tripole", becomes("tripole", 42)),
    ("glider-to-2-blocks", "two more blocks", lambda p: (p[100] - p).census() == {BLOCK: 2}),
    (
        "period-multiplier",
        "leaves a block",
        lambda p: (p[200] - p).census() == {BLOCK: 1, GLIDER: 1},
    ),
    ("memory-cell", "both leave the ground bare", ends_as({GLIDER: 1})),
    ("natural-heisenburp", "a second glider", gliders(1, 2)),
    ("splitter", "One glider in, two out", divides(1, 2)),
    ("cc-semi-cenark", "Two gliders go in for each", divides(2, 1)),
    ("semi-cenark", "Four go in here, and two come out", divides(4, 2)),
    ("tremi-snark", "the other two", divides(3, 1)),
    ("quadri-snark", "Four gliders in, one out", divides(4, 1)),
    ("cross-surface", "neither comes out", lambda p: len(copies(Pattern(p[60]), "glider")) == 1),
    ("just-friends-glider", "Three cells", populations(3)),
    # These take longer.
    ("92p156", "its cell count", lambda p: min(map(len, phases(p))) == 92),
    (
        "puff-suppressor",
        "Three cells at the back",
        lambda p: sheds({BEEHIVE: 2})(p - cells((30, 12), (32, 11), (32, 13))),
    ),
    ("f116", "counts the generations", puts_out("a Herschel", 116)),
    ("f166", "three generations before", puts_out("a Herschel", 166 + 3)),
    ("bx222", "is a pi-heptomino", shows("pi-heptomino", 95)),
    ("fx176", "to a wing", shows("block-and-glider", 95 + 35)),
]
