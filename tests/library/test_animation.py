"""Animated GIFs, as Pillow plays them."""

import io

import oracle
import pytest
from PIL import Image, ImageSequence

import pylife
from pylife import Pattern, PatternError
from pylife.drawing import animation


@pytest.fixture
def gif(tmp_path):
    return tmp_path / "film.gif"


def frames_of(path, scale=None):
    """Each frame as a pattern, read like anybody's picture."""
    frames = []
    with Image.open(path) as image:
        assert image.info["loop"] == 0
        for frame in ImageSequence.Iterator(image):
            frame.convert("L").save(file := io.BytesIO(), "PNG")
            frames.append(pylife.parse(file.getvalue(), scale=scale))
    return frames


@pytest.mark.parametrize(
    ("slug", "period"),
    [
        ("block", 1),
        ("pulsar", 3),
        ("pentadecathlon", 15),
        ("glider", 4),
        ("lwss", 4),
        ("weekender", 7),
    ],
)
def test_one_period_is_shown_whole_and_the_first_frame_reads_back(gif, slug, period):
    pattern = pylife.from_catalog(slug)(5, -9)
    pattern.animate(gif)
    shown = [frame.at_origin() for frame in frames_of(gif)]
    assert shown == [pattern[time].at_origin() for time in range(period)]
    assert pylife.load(gif)._document == pattern._document


@pytest.mark.parametrize("slug", ["glider", "lwss", "sir-robin"])
def test_a_ship_is_back_in_its_place_after_a_period(gif, slug):
    pattern = pylife.from_catalog(slug)("rcw")
    period = pattern.identify().period
    pattern.animate(gif, frames=period + 1, scale=7)
    with Image.open(gif) as image:
        pictures = [frame.convert("L").tobytes() for frame in ImageSequence.Iterator(image)]
    assert pictures[0] == pictures[period] != pictures[1]


@pytest.mark.parametrize(
    ("slug", "period", "travel"), [("gosper-glider-gun", 30, 0), ("space-rake", 20, 1)]
)
def test_a_gun_or_rake_loops_with_its_stream_filling_the_view(gif, slug, period, travel):
    pattern = pylife.from_catalog(slug)
    pattern.animate(gif, scale=1)
    frames = frames_of(gif, scale=1)
    assert len(frames) == period
    assert frames[0].population > pattern.population
    with Image.open(gif) as image:
        inside = 3, 3, image.width - 6, image.height - 6
    nudges = [(dx, dy) for dx in range(-travel, travel + 1) for dy in range(-travel, travel + 1)]
    assert frames[0].crop(*inside) in [frames[-1][1](*nudge).crop(*inside) for nudge in nudges]


@pytest.mark.parametrize(("step", "count"), [(3, 5), (2, 15), (15, 1)])
def test_a_step_still_comes_round_to_the_start(gif, step, count):
    pattern = pylife.from_catalog("pentadecathlon")
    pattern.animate(gif, step=step, scale=1)
    shown = [frame.at_origin() for frame in frames_of(gif)]
    assert shown == [pattern[step * index].at_origin() for index in range(count)]


def test_a_long_period_is_covered_in_strides(gif, monkeypatch):
    monkeypatch.setattr(animation, "_MOST_CHOSEN_FRAMES", 5)
    pattern = pylife.from_catalog("pentadecathlon")
    pattern.animate(gif, scale=1)
    assert frames_of(gif)[-1].at_origin() == pattern[12].at_origin()


def test_other_patterns_run_in_a_fixed_view(gif):
    pattern = Pattern(oracle.R_PENTOMINO)
    pattern.animate(gif, frames=30, step=2, scale=1, fps=25)
    frames = frames_of(gif, scale=1)
    corner = frames[0].bounding_box[:2]
    assert frames == [pattern[time](*corner) for time in range(0, 60, 2)]
    with Image.open(gif) as image:
        assert image.info["duration"] == 40


def test_a_pattern_that_dies_is_shown_to_its_end(gif):
    pylife.from_catalog("diehard").animate(gif, scale=1)
    assert [bool(frame) for frame in frames_of(gif)[129:131]] == [True, False]


def test_a_vast_pattern_is_zoomed_out(gif):
    blinker = pylife.from_catalog("blinker")
    (blinker | blinker(10**9, 10**8)).animate(gif)
    with Image.open(gif) as image:
        assert (image.n_frames, image.width <= 2048) == (2, True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"frames": 0}, "from 1 to"),
        ({"frames": 10**9}, "from 1 to"),
        ({"step": 0}, "at least 1"),
        ({"scale": 0}, "scale"),
        ({"scale": 10**6}, "megapixels"),
        ({"scale": 500, "frames": 999}, "megapixels in all"),
        ({"fps": 0}, "frames a second"),
    ],
)
def test_senseless_or_oversized_requests_are_refused(gif, options, words):
    with pytest.raises(PatternError, match=words):
        Pattern(oracle.GLIDER).animate(gif, **options)
    assert not gif.exists()
