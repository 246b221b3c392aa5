"""Animated figures, as Pillow and ffmpeg play them."""

import hashlib
import sys

import pytest

import pylife
from pylife import PatternError
from pylife.drawing.figures.films import GifWriter
from pylife.drawing.themes import THEMES
from tests.drawing.readers import frames_of, share_unlike, video_facts
from tests.drawing.test_figures import GLIDER, png, scripted

SMALL = {"size": (64, 48)}


@pytest.fixture
def film(tmp_path):
    def film(pattern, suffix="gif", **options):
        pattern.animate(path := tmp_path / f"film.{suffix}", **options)
        return path.read_bytes()

    return film


def unlike(frames, pictures, tolerance=0):
    pairs = zip(frames, pictures, strict=True)
    return max(share_unlike(frame, picture, tolerance) for (frame, _), picture in pairs)


@pytest.mark.parametrize(("suffix", "tolerance"), [("webp", 0), ("gif", 24)])
def test_each_frame_is_the_picture_of_its_generation(film, suffix, tolerance):
    look = {"view": (-2, -2, 12, 9), "size": (120, 130), "theme": "Blues", "caption": "Glider"}
    frames = frames_of(film(GLIDER, suffix, frames=5, step=3, fps=25, **look))
    pictures = [png(GLIDER, generations=3 * index, **look) for index in range(5)]
    assert unlike(frames, pictures, tolerance) == 0
    cells = 0, 0, 120, 90
    assert unlike([(frames[-1][0].crop(cells), 0)], [pictures[-1].crop(cells)]) == 0
    assert [duration for _, duration in frames] == [40] * 5


@pytest.mark.parametrize(
    ("slug", "period"), [("pulsar", 3), ("lwss", 4), ("gosper-glider-gun", 30)]
)
def test_what_repeats_loops_with_its_trails(film, slug, period):
    pattern = pylife.from_catalog(slug)
    frames = [frame for frame, _ in frames_of(film(pattern, theme="Fire", scale=4))]
    assert len(frames) == period
    steps = [share_unlike(frames[index - 1], frames[index]) for index in range(period)]
    assert 0 < steps[0] <= 1.2 * max(steps[1:])


def test_a_ship_crosses_a_bounded_grid_and_a_script_keeps_its_step(film):
    frames = frames_of(film(GLIDER.with_rule("B3/S23:T8,8"), "webp", scale=2))
    pixels = [frame.tobytes() for frame, _ in frames]
    assert (len(pixels), pixels[0] == pixels[32] != pixels[4]) == (120, True)
    strobed = frames_of(film(scripted("AUTOFIT STEP 4", "3o!"), **SMALL))
    assert (len(strobed), len({frame.tobytes() for frame, _ in strobed})) == (120, 1)


def test_a_script_is_played_to_its_stop_with_its_pastes(film):
    pattern = scripted("ZOOM 4 X 0 Y 0 GPS 10 STARTFROM 2 STOP 6 PASTET 4 PASTE 2o$2o! -6 -4")
    frames = frames_of(film(pattern, script=True, **SMALL))
    assert unlike(frames, [png(pattern.play(n), **SMALL) for n in range(2, 7)]) == 0
    assert {duration for _, duration in frames} == {100}
    alone = {"frames": 7, "view": (-8, -8, 16, 16), **SMALL}
    assert film(pattern, script=False, **alone) == film(GLIDER, **alone) != film(pattern, **alone)


def test_the_camera_moves_and_the_theme_changes_through_a_pause(film):
    pattern = scripted("ZOOM 4 X 0 Y 0 THEME Mono PAUSE 1 X 5 LINEAR ALL THEME Inverse", "2o$2o!")
    frames = [frame for frame, _ in frames_of(film(pattern, fps=5, **SMALL))]
    assert [frame.getpixel((0, 0)) for frame in frames] == [(0, 0, 0), *[(255, 255, 255)] * 5]
    lefts = [frame.convert("L").point(lambda v: v < 99).getbbox()[0] for frame in frames[1:]]
    assert lefts == [24, 20, 16, 12, 8]


def test_a_tracked_loop_has_no_seam(film):
    pattern = scripted("ZOOM 4 TRACKLOOP 4 1/4 1/4 GRID GRIDMAJOR 2")
    loop, more = (frames_of(film(pattern, **SMALL, frames=count)) for count in (None, 9))
    assert unlike([*loop, loop[0]], [frame for frame, _ in more]) == 0


@pytest.mark.wide
def test_a_paste_that_repeats_for_ever_and_a_far_stop_have_an_end(film):
    endless = scripted("PASTET EVERY 30 PASTE bo$2bo$3o! 0 0", "x = 0, y = 0\n!")
    assert len(frames_of(film(endless, size=(16, 16)))) == 120
    assert len(frames_of(film(scripted("STOP 99999999", "3o!"), size=(16, 16)))) == 1200


def test_without_the_new_options_a_gif_is_the_released_one(film):
    pattern = scripted("THEME Fire PASTET 2 PASTE 2o$2o! 9 9")
    frames = b"".join(frame.tobytes() for frame, _ in frames_of(film(pattern)))
    assert hashlib.sha256(frames).hexdigest()[:16] == "9dae38c95b383cf1"


def test_an_interrupted_animation_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (path := tmp_path / "old.gif").write_bytes(b"old")
    monkeypatch.setattr(GifWriter, "finished", interrupt)
    with pytest.raises(KeyboardInterrupt):
        GLIDER.animate(path, **SMALL)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("old.gif", b"old")]


@pytest.mark.wide
def test_a_video_has_even_sides_and_the_colours_of_the_picture(film, tmp_path):
    look = {"view": (-1, -1, 8, 6), "theme": "Fire"}
    data = film(GLIDER, "mp4", frames=7, fps=12.5, size=(159, 119), **look)
    *facts, first = video_facts(data, tmp_path)
    assert facts == [(160, 120), 7, "25/2"]
    assert share_unlike(first, png(GLIDER, size=(160, 120), **look), 24) < 0.03
    assert first.getpixel((50, 30)) == pytest.approx(THEMES["Fire"].alive, abs=6)


def test_a_video_without_its_library_says_what_to_install(film, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(PatternError, match=r"pip install 'pylife-applet\[video\]'"):
        film(GLIDER, "mp4")


@pytest.mark.parametrize(
    ("suffix", "options", "words"),
    [
        ("avi", {}, r"\.gif, \.webp or \.mp4"),
        ("webp", {"frames": 5001}, "from 1 to 5,000"),
        ("webp", {"step": 0}, "at least 1"),
        ("webp", {"fps": 61}, "to 60 frames"),
        ("gif", {"fps": 60, "grid": True}, "to 50 frames"),
        ("webp", {"scale": 10**6}, "8,192"),
        ("webp", {"frames": 5000, "size": (1920, 1080)}, "megapixels in all"),
        ("webp", {"frames": 9, "step": 10**6, "colours": "envelope"}, "100,000"),
    ],
)
def test_senseless_or_oversized_animations_are_refused(film, tmp_path, suffix, options, words):
    with pytest.raises(PatternError, match=words):
        film(GLIDER, suffix, **options)
    assert not list(tmp_path.iterdir())
