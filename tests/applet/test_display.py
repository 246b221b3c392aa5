"""What the frames of an applet show: colourings, themes, states, edges and a script's shapes."""

from itertools import product
from typing import get_args

import pytest

import pylife
from pylife.applet.view import calm
from pylife.drawing.colourings import ColouringName
from pylife.drawing.highlights import Highlight
from pylife.drawing.themes import THEMES
from pylife.rules import parse_rule
from pylife.rules.colours import contrast, mixed, state_colours
from pylife.scripts import look
from pylife.tree import tree_of
from tests.applet.driver import Driver, Refused
from tests.drawing.dots import is_inside, middle_of

R_PENTOMINO, GLIDER = "b2o$2o$bo!", "bo$2bo$3o!"
BLACK, WHITE, RED, NAVY = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 128)
FIRE = THEMES["Fire"]


def showing(text, colouring=None, theme=None, lines=None, zoom=2):
    applet = Driver(text)
    applet.do("view.set_zoom", zoom=zoom)
    applet.do("display.choose", colouring=colouring, theme=theme, lines=lines)
    return applet


def step(applet, generations=1, times=1):
    for _ in range(times):
        applet.do("time.step", generations=str(generations))


def set_page(applet, sets=(), calm=False, background=WHITE, cell=NAVY):
    colours = {"background": background, "cell": cell, "grid": RED, "accent": RED, "muted": NAVY}
    applet.do("display.page", colours=colours, sets=list(sets), calm=calm)


def run_of(text, last):
    pattern = pylife.parse(text)
    return [set(pattern[generation]) for generation in range(last + 1)]


def meant(applet, beginning):
    """The cells that are painted in the colour of the legend's entry which begins so."""
    legend = applet.do("display.describe")["legend"]
    [entry] = (entry for entry in legend if entry["meaning"].startswith(beginning))
    return {cell for cell, colour in applet.colours.items() if [list(colour)] == entry["colours"]}


def shapes(applet, kind):
    return [shape for shape in applet.picture["shapes"] if shape["kind"] == kind]


def fire_colours(run):
    """By LifeViewer's rule, for a run that was seen from its first generation."""
    colours = {}
    for cell in set().union(*run):
        lives = cell in run[-1]
        since = next((n for n, cells in enumerate(run[::-1]) if (cell in cells) != lives), len(run))
        ends, longest = (FIRE[1:3], 63) if lives else (FIRE[3:5], 62)
        colours[cell] = mixed(*ends, min(since - 1, longest) / longest)
    return colours


def assert_close(painted, expected):
    assert painted.keys() == expected.keys()
    for cell, colour in expected.items():
        assert painted[cell] == pytest.approx(colour, abs=1), cell


@pytest.mark.parametrize(("size", "times"), [(1, 80), (16, 5)])
def test_ages_and_trails_follow_the_ramps_at_any_short_step(size, times):
    text = "2o$2o20$b2o$2o$bo!"
    applet = showing(text, theme="Fire")
    step(applet, size, times)
    run = run_of(text, 80)
    assert_close(applet.colours, fire_colours(run))
    assert applet.cells == run[-1]


def test_a_step_back_and_a_late_pause_show_the_ages_of_then():
    applet = showing(R_PENTOMINO, theme="Fire")
    step(applet, times=12)
    step(applet, -3)
    assert_close(applet.colours, fire_colours(run_of(R_PENTOMINO, 9)))
    applet.do("time.play")
    applet.do("time.tick", doublings=2)
    applet.do("time.pause", shown="9")
    assert_close(applet.colours, fire_colours(run_of(R_PENTOMINO, 9)))


@pytest.mark.parametrize("colouring", ["age", "changes"])
@pytest.mark.parametrize("how", ["jump", "edit", "undo"])
def test_what_is_not_known_is_plain(colouring, how):
    applet = showing(R_PENTOMINO)
    [plain] = set(applet.colours.values())
    applet.do("display.choose", colouring=colouring, theme=None, lines=None)
    step(applet, times=5)
    assert len(set(applet.colours.values())) > 2
    if how == "jump":
        applet.do("time.go_to", generation="100")
    else:
        applet.drag("draw", (20, 20))
    if how == "undo":
        step(applet, times=3)
        applet.do("time.undo")
    assert applet.colours == dict.fromkeys(applet.cells, plain)


def test_cells_that_a_pan_brings_into_view_have_no_age():
    applet = showing("2o2000b2o$2o2000b2o!", "age")
    applet.do("view.show", view="-20 -20 40 40")
    step(applet, times=9)
    assert meant(applet, "Age not known") == set()
    applet.do("view.show", view="1980 -20 40 40")
    assert meant(applet, "Age not known") == set(product((2002, 2003), (0, 1)))


def test_the_envelope_outlasts_a_pan_and_a_zoom_but_holds_nothing_of_the_future():
    applet, run = showing(R_PENTOMINO, "envelope"), run_of(R_PENTOMINO, 40)
    applet.do("view.pan", dx=5000, dy=0)
    applet.do("view.zoom", by=-5)
    step(applet, 8, times=5)
    applet.do("view.show", view="-60 -60 120 120")
    assert meant(applet, "Has lived since generation 0") == set().union(*run) - run[40]
    step(applet, -19)
    assert applet.painted == set().union(*run[:22])
    applet.do("time.go_to", generation="200")
    later = set(pylife.parse(R_PENTOMINO)[200])
    assert applet.painted == set().union(*run[:22], later)
    assert "skipped" in applet.do("display.describe")["legend"][-1]["meaning"]


def test_the_envelope_far_from_where_it_began():
    applet = showing(GLIDER, "envelope")
    applet.do("time.go_to", generation="10^30")
    applet.do("view.fit")
    far = pylife.parse(GLIDER)[10**30]
    step(applet, times=8)
    assert applet.painted == set().union(*(set(far[n]) for n in range(9)))


@pytest.mark.parametrize("size", [1, 7])
def test_births_and_deaths(size):
    applet, (*_, before, now) = showing(R_PENTOMINO, "changes"), run_of(R_PENTOMINO, size)
    step(applet, size)
    found = [meant(applet, meaning) for meaning in ("Just born", "Just died", "Survived")]
    assert found == [now - before, before - now, now & before]


def test_the_difference_from_a_generation_lapses_when_an_edit_changes_that():
    applet, run = showing(R_PENTOMINO, "difference"), run_of(R_PENTOMINO, 30)
    step(applet, 10)
    assert meant(applet, "Alive only in generation 0") == run[0] - run[10]
    applet.do("display.compare", generation="30")
    assert (applet.generation, meant(applet, "Alive only now")) == (10, run[10] - run[30])
    assert meant(applet, "Alive only in generation 30") == run[30] - run[10]
    applet.drag("draw", (20, 20))
    assert meant(applet, "Alive only now") == run[10] - run[0] | {(20, 20)}
    with pytest.raises(Refused, match="not a whole number"):
        applet.do("display.compare", generation="soon")


def test_zoomed_out_a_difference_of_one_cell_shows():
    applet = showing("3bo$3bo$3bo3$400b2o$400b2o!", "difference", zoom=-4)
    step(applet)
    assert (meant(applet, "Alive only now"), meant(applet, "Alive in both")) == (
        {(0, 0)},
        {(25, 0)},
    )


def test_density_still_shows_a_lone_glider():
    applet = showing(GLIDER, "density", zoom=-40)
    [colour] = applet.colours.values()
    assert contrast(colour, applet.picture["states"][0]) > 2


@pytest.mark.parametrize("rule", ["LifeHistory", "LifeSuper", "345/2/7", "WireWorld"])
def test_states_have_their_usual_colours(rule):
    applet, usual = showing(f"x = 3, y = 1, rule = {rule}\nABC!"), state_colours(parse_rule(rule))
    assert applet.colours == {(x, 0): usual[x + 1] for x in range(3)}
    assert tuple(applet.picture["states"][0]) == usual[0]
    applet.do("view.set_zoom", zoom=-3)
    assert applet.colours == {(0, 0): usual[1]}


@pytest.mark.parametrize("rule", ["B3/S23:T9,6", "B2/S34H:T9,6", "B3/S23:T0,6"])
def test_a_grid_s_edge_runs_round_its_cells(rule):
    applet, grid = showing(f"x = 2, y = 1, rule = {rule}\n2o!", zoom=4), parse_rule(rule).grid
    [edge] = shapes(applet, "polyline")
    for cell in product(range(-7, 7), repeat=2):
        assert is_inside(middle_of(cell, applet.layout), edge["points"]) == (cell in grid)


def test_drawing_and_selecting_hexagons():
    applet = showing("x = 1, y = 1, rule = B2/S34H\no!", zoom=4)
    assert len(applet.layout["hexagon"]) == 6
    applet.drag("draw", (-3, -5), (1, -1))
    assert applet.painted == applet.cells == {(0, 0), *((n - 3, n - 5) for n in range(5))}
    applet.drag("select", (2, 3), (-1, 1))
    assert applet.status["selection"]["box"] == ["-1", "1", "4", "3"]
    applet.do("edit.set_rule", rule="B3/S23")
    assert (applet.layout["hexagon"], applet.layout["slant"]) == (None, 0)


def test_grid_lines():
    def pitches(*arguments, **options):
        return [ruling["pitch"] for ruling in shapes(showing(*arguments, **options), "ruling")]

    assert (pitches(GLIDER, zoom=3), pitches(GLIDER)) == ([8], [])
    assert (pitches(GLIDER, lines=True), pitches(GLIDER, lines=False, zoom=4)) == ([4, 40], [])
    assert pitches(f"{GLIDER} [[ GRID GRIDMAJOR 3 ]]") == [4, 12]
    assert pitches(f"{GLIDER} [[ GRID ]]", lines=False) == []
    applet = showing(GLIDER, lines=True)
    x, y = middle_of((10, -20), applet.layout)
    left, top = shapes(applet, "ruling")[1]["at"]
    assert ((x - 2 - left) % 40, (y - 2 - top) % 40) == (0, 0)


@pytest.mark.parametrize(
    ("script", "sets", "theme", "states"),
    [
        ("ZOOM 8", [], None, [WHITE, NAVY]),
        ("THEME Fire", [], None, [BLACK, FIRE.alive]),
        ("THEME Fire COLOR ALIVE red", [], None, [BLACK, RED]),
        ("COLOR ALIVE white", [], None, [BLACK, WHITE]),
        ("COLOR DEAD red", [], None, [WHITE, NAVY]),
        ("THEME Fire", ["background", "cell"], None, [WHITE, NAVY]),
        ("THEME Fire", ["theme"], None, [WHITE, NAVY]),
        ("THEME Fire", ["cell"], None, [WHITE, NAVY]),  # navy would not show on black
        ("THEME Book COLOR ALIVE red", ["background"], None, [WHITE, RED]),
        ("THEME Fire", ["background", "cell"], "Mono", [BLACK, WHITE]),
    ],
)
def test_the_user_wins_over_the_page_and_the_page_over_the_file(script, sets, theme, states):
    applet = showing(f"{GLIDER} [[ {script} ]]", theme=theme)
    set_page(applet, sets)
    assert [tuple(colour) for colour in applet.picture["states"]] == states
    assert set(applet.colours.values()) == {states[1]}


@pytest.mark.parametrize(("background", "cell"), [(WHITE, NAVY), (BLACK, WHITE)])
def test_a_script_that_colours_only_the_trail_keeps_the_page_light_or_dark(background, cell):
    applet = showing("3o! [[ COLOR DEAD red ]]")
    set_page(applet, background=background, cell=cell)
    step(applet)
    trail = mixed(background, RED, 0.5)
    assert tuple(applet.picture["states"][0]) == background
    assert applet.colours == {(0, 0): trail, (2, 0): trail} | {(1, y): cell for y in (-1, 0, 1)}


def test_the_menus_offer_every_colouring_and_theme():
    menus = Driver().do("display.menus")
    assert (*menus["colourings"],) == get_args(ColouringName)
    assert menus["themes"] == [*THEMES]


def test_every_theme_of_a_script_can_be_drawn_in_every_kind_of_rule():
    rules = ["B3/S23", "LifeHistory", "LifeSuper", "/2/3", "WireWorld"]
    applet, cases = Driver(), list(product(look.THEMES, rules))
    for theme, rule in cases:
        applet.open(f"x = 1, y = 1, rule = {rule}\no! [[ THEME {theme} COLOR DYING red ]]")
        assert len(applet.picture["states"]) == parse_rule(rule).states
        assert contrast(*applet.picture["states"][:2]) >= 1.5
    assert len(cases) == 100


def test_the_next_file_is_plain_again():
    applet = Driver()
    plain = applet.picture
    applet.open(f'{GLIDER} [[ THEME Fire GRID LABEL 0 0 16 "Hello" ]]')
    assert applet.do("display.describe")["colouring"] == "age"
    applet.open(GLIDER)
    assert applet.picture == plain


def test_a_script_s_labels_and_lines_are_where_it_says():
    script = 'ZOOM 16 LABEL 1 2 16 "<b>\\nat #G" ARROW 0 0 5 0 16 POLYFILL 0 0 2 0 0 2 16 "Look"'
    applet = Driver(f'{GLIDER} [[ {script} LABEL 900 0 16 "out of sight" ]]')
    step(applet)
    first, second, caption = shapes(applet, "text")
    assert [first["text"], second["text"], caption["text"]] == ["<b>", "at 1", "Look"]
    assert tuple(first["at"]) == middle_of((1, 2), applet.layout)
    [arrow] = shapes(applet, "polyline")
    assert [tuple(at) for at in arrow["points"][:2]] == [
        middle_of(cell, applet.layout) for cell in ((0, 0), (5, 0))
    ]
    assert is_inside(middle_of((0.5, 0.5), applet.layout), shapes(applet, "polygon")[0]["rings"][0])


def test_what_a_file_says_of_itself():
    sentence = "It was found in 1969, while the R-pentomino was being tracked", "by hand."
    comments = "".join(f"#C {line}\n" for line in (*sentence, "o.o", "[[ KILLGLIDERS ]]"))
    about = Driver(f"#N <i>Ship\n#O Guy\n{comments}{GLIDER}").do("display.about")
    assert [about["name"], about["author"]] == ["<i>Ship", "Guy"]
    assert about["comments"] == [" ".join(sentence), "o.o"]
    assert "KILLGLIDERS" in about["notes"][0]


def test_pasted_cells_have_true_ages_at_a_longer_step():
    text = "2o$2o! [[ THEME Fire PASTET 3 PASTE 3o! 8 0 ]]"
    one_by_one, at_once = showing(text), showing(text)
    step(one_by_one, times=8)
    step(at_once, 8)
    assert at_once.colours == one_by_one.colours
    assert len(at_once.colours) == 9


@pytest.mark.parametrize("colouring", get_args(ColouringName))
def test_every_colouring_outlasts_a_change_of_rule_and_leaves_the_cells_alone(colouring):
    text = "x = 4, y = 2, rule = WireWorld\nBACC$CCCC!"
    plain, coloured = showing(text), showing(text, colouring, "Book")
    for rule, zoom in ("WireWorld", -2), ("B2/S34H", -2), ("LifeHistory", 3), ("B03/S23:T9,9", 3):
        for applet in plain, coloured:
            applet.do("edit.set_rule", rule=rule)
            applet.do("view.set_zoom", zoom=zoom)
            step(applet, 3)
        assert coloured.do("file.text") == plain.do("file.text")
        assert coloured.painted >= plain.painted
        assert coloured.do("display.describe")["colouring"] == colouring


def test_a_highlight_has_a_legend_and_lapses_with_the_board():
    applet = showing("3o5b2o$8b2o!")
    plain, groups = applet.colours, {2: tree_of([(0, 0), (2, 0)]), 1: tree_of([(8, 0)])}
    display = applet.host.sessions[1].display
    display.highlight(Highlight("Period", groups))
    applet.do("file.view")
    assert [text["text"] for text in shapes(applet, "text")] == ["Period", "2", "1"]
    swatches = [tuple(swatch["colour"]) for swatch in shapes(applet, "polygon")[1:]]
    assert applet.colours == plain | {(0, 0): swatches[0], (2, 0): swatches[0], (8, 0): swatches[1]}
    step(applet, 2)
    assert applet.colours == plain
    display.highlight(Highlight("Period", groups), while_running=True)
    step(applet, 2)
    assert applet.colours != plain
    applet.drag("draw", (20, 20))
    assert shapes(applet, "text") == []


@pytest.mark.parametrize("colouring", ["plain", "changes"])
def test_a_calm_board_changes_its_picture_under_three_times_a_second(monkeypatch, colouring):
    applet, pictures = showing("3o!", colouring), []
    monkeypatch.setattr(calm, "perf_counter", lambda: 10**9 + len(pictures) / 60)
    set_page(applet, calm=True)
    applet.do("time.play")
    for _ in range(61):
        applet.do("time.tick", doublings=0)
        applet.do("view.pan", dx=1, dy=0)
        pictures.append(applet.colours)
    assert 1 <= sum(map(dict.__ne__, pictures, pictures[1:])) <= 3
    applet.do("time.pause")
    assert applet.generation == 61
    assert applet.painted >= applet.cells == {(1, -1), (1, 0), (1, 1)}
