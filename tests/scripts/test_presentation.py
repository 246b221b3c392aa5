"""What a script shows, and what it says that it left out."""

import subprocess
import sys
from fractions import Fraction

import pytest

import pylife
from pylife import formats
from pylife.scripts import presentation_of, prose, script_lines
from pylife.scripts.look import Look
from pylife.tree import TRANSFORMS, Box
from pylife.tree.anchor import turned

HEAD = "x = 3, y = 3\nbo$2bo$3o!\n"
SHOWS = [
    'X 3 Y -2 ZOOM 8 TRACK 1/4 -1/2 LABEL 1 2 8 "a\n#C b" ARROW 0 0 3 4 8 FIXED STOP 30 LOOP 50',
    'ZOOM 8 LABELT 2 4 0 LABEL 0 0 8 "b" LABELT 5 40 0 LABELTRACK 1 0 LABEL 0 0 8 "#G" X 1 Y 1',
    'X 0 Y 0 ZOOM 4 LINEAR ALL T 5 X 9 GPS 5 "one" PAUSE 1 THEME Fire T 20 Y 7 ZOOM 16 T 30 X 0',
    "X 0 Y 0 ZOOM 2 TRACKBOX 1 1/2 0 0 POLYT 12 15 0 POLYTRACK 0 1 POLYFILL 0 0 1 1 2 0 2",
]


def read(script):
    return presentation_of(formats.read(f"{HEAD}#C [[ {script} ]]".encode()))


def sight(presentation, generation):
    view = presentation.view_at(generation)
    shown = [each[:-1] for each in presentation.annotations_at(generation, 8)]
    rest = presentation.caption_at(generation), presentation.look_at(generation)
    times = presentation.stop, presentation.loop, presentation.speed_at(generation)
    return view.x, view.y, round(view.zoom, 2), shown, rest, times


@pytest.mark.parametrize("script", SHOWS)
def test_a_rebased_script_shows_the_same(script):
    pattern = pylife.parse(f"{HEAD}#C [[ {script} ]]")
    for first in (0, 5, 9, 20):
        rebased = presentation_of(formats.read(pattern.play(first).to_text().encode()))
        assert rebased.notes == ()
        for generation in (first, first + 4, 29):
            assert sight(rebased, generation) == sight(read(script), generation)


@pytest.mark.parametrize("name", TRANSFORMS)
def test_the_camera_and_the_labels_turn_with_the_pattern(name):
    def image(point):
        x, y = turned((point[0] - Fraction(1, 2), point[1] - Fraction(1, 2)), name)
        return x + Fraction(1, 2) + 5, y + Fraction(1, 2)

    for script in SHOWS[0], SHOWS[3]:
        text = pylife.parse(f"{HEAD}#C [[ {script} ]]")(name, 5, 0).to_text()
        moved, original = presentation_of(formats.read(text.encode())), read(script)
        assert moved.view_at(12)[:2] == image(original.view_at(12))
        for ours, theirs in zip(moved.annotations, original.annotations, strict=True):
            assert ours.points_at(13) == tuple(map(image, theirs.points_at(13)))


def test_labels_fade_with_zoom_and_time_and_keep_their_text():
    script = 'COLOR LABEL Red LABELT 0 9 1 LABEL 0 0 8 "<b>#P ## #R\\n#X {a}"'
    [label] = read(script).annotations_at(4, 16, population=5)
    assert label[:1] + label[2:5] == ("<b>5 # B3/S23\n#X a ", 36, (255, 0, 0), 1)
    assert [each.opacity for each in read(script).annotations_at(0, 8 * 2**1.5)] == [0.25]
    assert read(script).annotations_at(4, 32) == []


def test_themes_colours_and_grid_lines():
    presentation = read("THEME 6 COLOUR ALIVE 1 2 3 COLOR KILL #0a0b0c GRID T 9 THEME book")
    colours = (("ALIVE", (1, 2, 3)), (6, (10, 11, 12)))
    assert presentation.look_at(0) == Look("Inverse", colours, True, None)
    assert presentation.look_at(1) == Look("Book", (), True, None)
    assert read("THEME MCell TRACKLOOP 4 0 0").loop == 20


def test_autofit_and_points_of_interest():
    view = read("ZOOM 2 AUTOFIT").view_at(9, bounds=Box(10, 0, 64, 2))
    assert view[:3] == (42, 1, 8)
    presentation = read("ZOOM 2 POI X 9 ZOOM INITIAL STOP 4 POI INITIAL Y 5")
    assert (presentation.view_at(0)[:3], presentation.stop) == ((1.5, 6, 2), None)
    assert presentation.bookmark_view(0, (640, 560))[::2][:2] == (10, 2)


def test_what_is_skipped_or_wrong_is_listed():
    presentation = read('ANGLE 30 STARS TITLE "t" WIDTH 600 zoom STOP -1 TRACK 1 1 T 5 T 5 GPS 9')
    assert presentation.notes == (
        "Skipped: ANGLE, STARS, TITLE, TRACK.",
        "Only for a page with LifeViewer's markup: WIDTH.",
        '"zoom" is not a command.',
        'STOP needs a number from 1, not "-1".',
        "T 5 is not after the waypoint before it.",
    )
    assert (presentation.report.warning, presentation.speed_at(3)) == (None, 9)


def test_prose_and_script_come_apart():
    document = formats.read(
        f'#C A [[wiki link]] [[ "a ]]\n#C b" ]] c\n#C d\n{HEAD}[[ GRID'.encode()
    )
    assert prose(document.comments) == ("A [[wiki link]]", "c", "d")
    assert script_lines(document) == ('[[ "a ]]', 'b" ]]', "[[ GRID")


@pytest.mark.wide
def test_nothing_of_it_is_imported_without_a_script():
    code = (
        "import sys; from tests.applet.driver import Driver; "
        "Driver('#C [[a link]]\\n3o!').do('file.text'); sys.exit('pylife.scripts' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
