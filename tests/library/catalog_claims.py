"""What the catalog's descriptions say that a run can settle: slug, phrase and check."""

from pylife import Pattern, from_catalog

GLIDER, BLOCK, BEEHIVE, BLINKER = "xq4_153", "xs4_33", "xs6_696", "xp2_7"
BOAT, LOAF, SHIP, MANGO, PAPERCLIP = "xs5_253", "xs7_2596", "xs6_356", "xs8_69ic", "xs14_69bqic"
LWSS, MWSS = "xq4_6frc", "xq4_27dee6"


def is_shaped_like(pattern, slug):
    return pattern.canonical() == from_catalog(slug).canonical()


def copies(pattern, slug):
    return pattern.match(from_catalog(slug))


def leaves(code, count):
    return lambda p: p.census().get(code) == count


def becomes(slug, generation):
    return lambda p: is_shaped_like(p[generation], slug)


def shows(slug, generation, count=1):
    return lambda p: len(copies(p[generation], slug)) == count


def sheds(debris):
    """In each period."""
    return lambda p: p.identify().debris == debris


def gliders(before, after):
    return lambda p: (len(copies(p, "glider")), p.census()[GLIDER]) == (before, after)


def builds(count, slug):
    def check(p):
        made = p.synthesis()
        return (made.gliders, made.result) == (count, {from_catalog(slug).identify().apgcode: 1})

    return check


def moves(dx, dy, generations):
    return lambda p: p[generations] == p(dx, dy)


def turns(generations, *transforms):
    return lambda p: any(p[generations].at_origin() == p(t).at_origin() for t in transforms)


def changing_cells(count):
    return lambda p: p.identify().rotor == count


def is_still(pattern):
    return pattern[1] == pattern


def cells(*places):
    return Pattern(places)


def heads(pattern):
    """WireWorld's electrons."""
    return [(x, y) for x, y, state in pattern.states() if state == 1]


def marks(pattern):
    return {state for _, _, state in pattern.states()}


def stripes_heal_but_tear(p):
    x, y = next((x, y) for x, y in p if x == 12 and y >= 8)
    return (p | cells((x, y + 1)))[1] == p and (p - cells((x, y)))[100].population < 150


def cancels_one_shot(p):
    [incoming] = [each for each in copies(p, "glider") if each.bounding_box.y == 0]
    return (p - incoming)[300].population - p[300].population == 5


def spells_primes(p):
    ships = copies(p[4000][-2000:0, 290:305], "lwss")
    found = sorted((each.bounding_box.x + 1936) // 60 for each in ships)
    return found == [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31]


def changes_the_left_digit_first(p):
    """The lit pixels are those with far more cells than the machinery alone."""

    def lit(pattern):
        tiles = ((x, y) for x in range(16) for y in range(10))
        return {
            (x, y)
            for x, y in tiles
            if pattern.crop(2048 * x + 512, 2048 * y + 512, 1024, 1024).population > 2000
        }

    changed = lit(p[30_000]) ^ lit(p[30_000 + 35_328])
    return bool(changed) and all(x < 8 for x, _ in changed)


def widest_and_narrowest(p):
    populations = [p[n].population for n in range(31)]
    return max(populations), min(populations)


def has_road(p):
    def gain(start):
        return {
            p[start + 104 * (n + 1)].population - p[start + 104 * n].population for n in range(4)
        }

    return len(gain(9000)) > 1 and gain(10_500) == {12}


CLAIMS = [
    # Still lifes
    (
        "aircraft-carrier",
        "either would turn into a block",
        lambda p: becomes("block", 1)(p[:2, :2]),
    ),
    ("bi-block", "counts it as two blocks", leaves(BLOCK, 2)),
    ("bookends", "would wreck the other", lambda p: not is_still(p[:3, :])),
    ("cis-mirrored-r-bee", "Neither is stable", lambda p: not is_still(p[:3, :])),
    ("sidewalk", "Neither can stand", lambda p: not is_still(p[:3, :])),
    ("block-on-table", "unstable alone", lambda p: not is_still(p[:, 2:])),
    (
        "cis-boat-with-tail",
        "the one cell that moves",
        lambda p: (p ^ from_catalog("trans-boat-with-tail")).population == 2,
    ),
    (
        "dead-spark-coil",
        "one cell further apart",
        lambda p: is_shaped_like(p[:3, :] | p[3:, :](1, 0), "spark-coil"),
    ),
    ("elevener", "two copies of eater 1", lambda p: is_shaped_like(p[:4, :4], "eater1")),
    ("moose-antlers", "Two copies of eater 1", lambda p: is_shaped_like(p[:4, :], "eater1")),
    ("fourteener", "one reaches higher", lambda p: p[:, :1] and not p[:3, :1]),
    (
        "long-long-ship",
        "Take away a corner",
        lambda p: is_shaped_like(p - cells((0, 0)), "long-long-boat"),
    ),
    ("tub", "you have a boat", lambda p: is_shaped_like(p | cells((0, 0)), "boat")),
    ("tub", "you have a ship", lambda p: is_shaped_like(p | cells((0, 0), (2, 2)), "ship")),
    ("ship", "Every Herschel", lambda _: leaves(SHIP, 1)(from_catalog("herschel"))),
    # Oscillators
    ("achims-p16", "face the other way", turns(8, "flip_x")),
    ("blocker", "half a cycle later, at the other", turns(4, "flip")),
    ("coes-p8", "bites each in turn", turns(4, "flip")),
    ("clock", "Two cells hold still", lambda p: (p & p[1]).population == 2),
    ("cuphook", "Only three of its cells", changing_cells(3)),
    ("spark-coil", "Only the two cells", changing_cells(2)),
    ("test-tube-baby", "A pair of cells", changing_cells(2)),
    ("dinner-table", "a quarter turn", turns(3, "rcw", "rccw")),
    ("gourmet", "facing a new way", turns(8, "rcw", "rccw")),
    ("pinwheel", "a quarter turn in each generation", turns(1, "rcw", "rccw")),
    ("mazing", "flips over", turns(2, "flip", "swap_xy")),
    ("tumbler", "land upside down", turns(7, "flip_y")),
    (
        "gray-counter",
        "only one pair changes",
        lambda p: {(p[n] ^ p[n + 1]).population for n in range(4)} == {2},
    ),
    ("phoenix", "Every live cell dies", lambda p: not p & p[1]),
    (
        "pentadecathlon",
        "a row of ten cells",
        lambda p: is_shaped_like(Pattern((x, 0) for x in range(10))[15], "pentadecathlon"),
    ),
    # Spaceships, guns and puffers
    ("glider", "its own mirror image", turns(2, "swap_xy")),
    (
        "56p6h1v0",
        "about half the cells",
        lambda p: (
            p.population == 56
            and min(from_catalog("dragon")[n].population for n in range(6)) == 102
        ),
    ),
    (
        "loafer",
        "push a loaf ahead",
        lambda p: moves(-1, 0, 7)(p) and is_shaped_like(p[:4, :4], "loaf"),
    ),
    ("b-52-bomber", "first on one side and then on the other", sheds({GLIDER: 2})),
    ("double-barrelled-gun", "two gliders at once", sheds({GLIDER: 2})),
    ("p184-gun", "two streams", sheds({GLIDER: 2})),
    ("p256-gun", "all four barrels", sheds({GLIDER: 4})),
    ("p45-gun", "the pentadecathlon on the right", shows("pentadecathlon", 0)),
    ("simkin-glider-gun", "the Gosper gun's cell count", lambda p: p.population == 36),
    ("blinker-puffer", "one straight row of blinkers", sheds({BLINKER: 1})),
    ("bi-block-puffer", "a pair of blocks", sheds({BLOCK: 2})),
    ("pufferfish", "nothing but blocks", sheds({BLOCK: 2})),
    ("glider-train", "two rows of blocks", sheds({GLIDER: 4, BLOCK: 2})),
    ("pufferfish-soup", "a pufferfish and nothing else", sheds({BLOCK: 2})),
    (
        "grow-by-one-object",
        "exactly one",
        lambda p: all(p[n].population == 44 + n for n in range(50)),
    ),
    # Reactions
    ("b-heptomino", "generation 20 to see a Herschel", shows("herschel", 20)),
    ("bunnies", "one generation later", becomes("rabbits", 1)),
    ("lidka-predecessor", "Lidka after two generations", becomes("lidka", 2)),
    ("gliders-by-the-dozen", "what the name says", leaves(GLIDER, 12)),
    ("gliders-by-the-dozen", "the same upside down", turns(0, "flip")),
    ("stairstep-hexomino", "the four blocks of the blockade", becomes("blockade", 63)),
    ("stairstep-hexomino", "half-turn symmetry", turns(0, "flip")),
    ("thunderbird", "the symmetry is never lost", turns(0, "flip_x")),
    ("pre-pulsar", "they become a pulsar", shows("pulsar", 30)),
    ("t-tetromino", "break into a traffic light", shows("traffic-light", 10)),
    ("switch-engine", "every 48 generations", shows("switch-engine", 48)),
    ("r-pentomino", "six of them", leaves(GLIDER, 6)),
    ("butterfly", "two beehives", leaves(BEEHIVE, 2)),
    ("cheshire-cat", "leaving a block", becomes("block", 7)),
    ("garden-of-eden-10x10", "very little future", lambda p: not p[6]),
    ("killer-toads", "devour a heavyweight", lambda p: p.census() == {"xp2_7e": 2}),
    ("baker", "turns out loaves", leaves(LOAF, 15)),
    ("beacon-maker", "flashing beacons", leaves("xp2_318c", 7)),
    ("boat-maker", "line of boats", leaves(BOAT, 29)),
    ("harvester", "just as many cells", lambda p: p[40].population == p.population),
    ("superstring", "leaves blinkers behind", leaves(BLINKER, 16)),
    ("washerwoman", "traffic lights", shows("traffic-light", 200, 9)),
    ("zebra-stripes", "erase one from the middle", stripes_heal_but_tear),
    # Circuitry and syntheses
    ("glider-duplicator", "two leave", leaves(GLIDER, 2)),
    ("inline-inverter", "cancels one shot", cancels_one_shot),
    ("kickback-reaction", "only one leaves", gliders(2, 1)),
    ("semi-snark", "two go in and one comes out", leaves(GLIDER, 1)),
    ("silver-reflector", "Three more gliders", leaves(GLIDER, 3)),
    ("half-bakery-reaction", "an extra glider", leaves(GLIDER, 3)),
    ("two-glider-mess", "twice as many gliders", gliders(2, 4)),
    ("mwss-out-of-the-blue", "carries on unharmed", lambda p: {LWSS, MWSS} < p.census().keys()),
    (
        "fast-forward-force-field",
        "11 cells in 6 generations",
        lambda p: p[46] == p[:5, :][40](11, 0),
    ),
    ("r64", "at generation 64", shows("herschel", 64)),
    ("fx77", "in 77 generations", shows("herschel", 77)),
    ("syringe", "a Herschel comes out", shows("herschel", 127)),
    ("block-pull", "a knight's move", lambda p: p[20] == p[:, :2](1, 2)),
    ("sliding-block-memory", "three cells closer", lambda p: p[60] == p[:, :2](3, 3)),
    ("tractor-beam", "drags it back", lambda p: p[60] == p[:4, :](18, 0)),
    ("lwss-synthesis", "Three gliders", builds(3, "lwss")),
    ("pentadecathlon-synthesis", "Three gliders", builds(3, "pentadecathlon")),
    ("loafer-synthesis", "Eight gliders", builds(8, "loafer")),
    # Other rules
    (
        "highlife-replicator",
        "every 12 generations",
        lambda p: [p[12 * n].population // 12 for n in range(8)] == [1, 2, 2, 4, 2, 4, 4, 8],
    ),
    (
        "replicator-rule",
        "eight clean copies",
        lambda p: {p[n].population for n in (16, 32, 64)} == {8 * p.population},
    ),
    (
        "parity-replicator",
        "four copies",
        lambda p: all(p[n] == p(n, 0) | p(-n, 0) | p(0, n) | p(0, -n) for n in (8, 16, 32)),
    ),
    (
        "tlife-t",
        "in Life becomes a traffic light",
        lambda p: is_shaped_like(p.with_rule("Life"), "t-tetromino"),
    ),
    ("tdrylife-oblique-ship", "three cells across for each one up", moves(12, -4, 42)),
    ("b0-oblique-ship", "just off the diagonal", moves(7, 8, 168)),
    (
        "ulam-warburton",
        "closes into a diamond",
        lambda p: all((x, 15 - x) in p[15] for x in range(16)),
    ),
    (
        "pascals-triangle",
        "the odd numbers",
        lambda p: set(p[31]) == {(x, y) for x in range(32) for y in range(32) if not x & y},
    ),
    ("pascals-triangle", "only three cells", lambda p: p[32].population == 3),
    ("rule-110", "only to the left", lambda p: p[50].bounding_box == (-50, 0, 51, 51)),
    ("brians-brain-ship", "only one way to go", moves(-1, 0, 1)),
    ("cross-photon", "slides along itself", moves(0, -1, 1)),
    ("bosco", "swims back", moves(0, 0, 166)),
    ("bosco-bug", "outruns any ship in Life", moves(0, 5, 6)),
    ("jitterbug", "further to the right", moves(4, 0, 40)),
    ("butterfly-bug", "ten times as many cells", lambda p: widest_and_narrowest(p) == (370, 37)),
    ("steeplechase", "none gets away", lambda p: p[300] == p[320]),
    (
        "wireworld-or",
        "Each sends one electron",
        lambda p: [y for _, y in heads(p[10])] == [5, 18, 31],
    ),
    (
        "wireworld-xor",
        "one electron but not two",
        lambda p: [y for _, y in heads(p[10])] == [5, 18],
    ),
    ("langtons-loops", "151 generations later", lambda p: p[151][11:, :] == p(11, 0)),
    ("byls-loop", "first copy in 25 generations", lambda p: p[25][5:, :] == p(5, 0)),
    ("torus", "covers every cell", lambda p: len(list(p[2480].states())) == 31 * 20),
    ("sphere", "do not survive", lambda p: not copies(Pattern(p[40]), "glider")),
    ("bounded-plane", "collapses into a block", lambda p: is_shaped_like(Pattern(p[80]), "block")),
    (
        "pulsars-in-a-tube",
        "leaves pulsars behind",
        lambda p: len(copies(Pattern(p[200]), "pulsar")) > 8,
    ),
    (
        "p3-agar",
        "the damage spread",
        lambda p: ((p - p.crop(*next(iter(p[:, 0:])), 1, 1))[60] ^ p[60]).population > 500,
    ),
    ("wall", "be rid of a stream", lambda p: p[300][:60, :] == p[600][:60, :] and p[300][:, 40:]),
    ("two-trails", "a third colour", lambda p: 1 not in marks(p[100]) and 1 in marks(p[500])),
    # These take longer.
    ("acorn", "13 gliders", leaves(GLIDER, 13)),
    ("acorn", "look for a mango", leaves(MANGO, 1)),
    ("iwona", "47 gliders", leaves(GLIDER, 47)),
    ("iwona", "a paperclip", leaves(PAPERCLIP, 1)),
    ("natural-lwss-methuselah", "generation 13,811", shows("lwss", 13_811)),
    (
        "noahs-ark",
        "beacons and gliders",
        lambda p: {BLOCK, BOAT, "xp2_318c", GLIDER, "xs10_32qr"} < p.identify().debris.keys(),
    ),
    ("soup256", "It thins out", lambda p: p[1000].population < p.population / 4),
    ("heisenburp", "makes copies", leaves(GLIDER, 6)),
    ("p33-synthesis", "Sixty-eight gliders", lambda p: p.synthesis().gliders == 68),
    ("primer", "are the primes", spells_primes),
    ("otca-metapixel", "it goes dark", lambda p: p[2 * 35_328].population < p.population / 2),
    ("hexadecimal-counter", "the one that moves first", changes_the_left_digit_first),
    (
        "bug-gun",
        "send out a bug",
        lambda p: [len(p[166 * n][:-40, :].objects()) for n in (1, 2, 3)] == [1, 2, 3],
    ),
    ("langtons-ant", "about ten thousand steps", has_road),
]
