"""How large things may be. Past a limit, the refusal is quick and names it."""

MEGABYTE = 1 << 20

MAX_FILE_BYTES = 64 * MEGABYTE
"""A file, after unpacking."""

MAX_PIXELS = 64 << 20

MAX_ARRAY_BYTES = 1024 * MEGABYTE
"""An array of cells: a byte for each, unless a wider type is asked for."""

MAX_LISTED_CELLS = 20_000_000
"""Live cells in a file that lists them one by one, read or written."""

MAX_LEVEL = 360
"""The universe is 2^360 cells wide, about 10^108. Trees recurse once a level, so this also keeps
them inside Python's recursion limit."""

MAX_GENERATION = 10**105

MAX_SPARSE_GENERATIONS = 10**9
"""In one step of the sparse engine, unless the pattern soon repeats. It would take hours."""

MAX_TRAIL_CELLS = 5_000_000
"""Marked cells in a run of History or Super. Past it, only the live cells and the walls go on."""

MAX_TREE_NODES = 8_000_000
"""Distinct squares in a tree built from a list of cells: far-flung cells need one per level."""

MAX_OBJECTS = 200_000
"""In the list that `objects` or `match` gives."""

MAX_DISSECTED_CELLS = 2_000_000
"""Live cells in a pattern that is split into its objects."""

MAX_POINTED_REACH = 192
"""How far from the pointer the page looks for the rest of an object."""

MAX_CELLS_ROUND_POINTER = 20_000
"""The live cells that it looks at there."""

MAX_HIGHLIGHTED_CELLS = 5_000
"""In an object whose copies the page highlights."""

MAX_MATCHED_PERIOD = 1_000
"""An object with a longer period is looked for only in the phase that it is in."""

DEFAULT_BUDGET = 192 * MEGABYTE
"""What the engines of one thread may use."""

DEFAULT_PAGE_BUDGET = 256 * MEGABYTE
"""What the engines and the histories of all the boards on a page may use."""

MAX_RULE_LENGTH = 10_000
"""Characters in a rule as a header spells it."""

MAX_STATES = 256

MAX_RANGE = 500

MAX_GRID_SIDE = 2_000_000_000

MAX_RULE_FILE_BYTES = 8 * MEGABYTE

MAX_TABLE_TRANSITIONS = 200_000
"""In a rule file's table, with its symmetries and repeated variables written out."""

MAX_RULE_TREE_ENTRIES = 2_000_000
"""Nodes times states, in a rule file's tree or in the one that is made from its table."""

MAX_SCRIPT_LENGTH = 500_000
"""Characters in all the blocks of a pattern's script."""

MAX_PASTED_CELLS = 2_000_000
"""In the pieces of all a script's PASTE commands, however often each repeats."""

MAX_PIECE_GENERATIONS = 1_000
"""For which a script's pieces are run before they are pasted, all together."""

MAX_PASTE_TIMES = 100_000
"""The generations that a script lists for its pastes. One that repeats is listed once."""

MAX_PASTES_A_GENERATION = 5_000

MAX_PASTES_A_JUMP = 100_000
"""Unless the board soon repeats along with them. Each needs a stop of the engine."""

MAX_ANNOTATIONS = 5_000
"""A script's labels, arrows and lines."""

MAX_LABEL_LENGTH = 1_000

MAX_PICTURE_WORK = 5_000_000
"""In the engine's units, to reach the generation that a catalog entry's picture shows."""

MAX_SOUPS = 10**15
"""In one search. Readers of JSON round larger numbers."""

MAX_SEED_LENGTH = 200
MAX_ROOT_LENGTH = 100
"""Characters in a hash soup's seed, and in the part that the seeds of a search share."""

MAX_JOBS = 1024
"""The processes of one search."""

MIN_FIGURE_SIDE, MAX_FIGURE_SIDE = 16, 8192
"""In pixels."""

MAX_CAPTION_LENGTH = 2_000

MAX_FILM_PIXELS = 1 << 32
"""In all the frames of an animated figure together."""

MAX_ENVELOPE_GENERATIONS = 100_000
"""Where each has to be looked at: in a figure, or in a rule that has no History."""

MAX_TURNED_CELLS = 1_000_000
"""In a pattern that is turned among hexagons, which is done cell by cell."""
