"""`play`, and scripts that are written out again."""

import pickle

import oracle
import pytest

import pylife
from pylife.cli import main
from pylife.core import limits
from pylife.tree import TRANSFORMS

GLIDER = "bo$2bo$3o!"
EATER = "x = 4, y = 4\n2o$obo$2bo$2b2o!\n#C [[ PASTET EVERY 30 PASTE bo$2bo$3o! -10 -10 ]]"
BUSY = f"""#N Busy
#C Before [[ RLE g {GLIDER} 1 0 FLIPX RECIPE r 5 3 PASTE g 4 -5 RCW STARTFROM 6 ]] after
#C [[ PASTET 2 r PASTEMODE XOR PASTE 2ob$b2o! -3 1 SWAPXY XT 2 1
#C PASTET EVERY 4 3 PASTEDELTA 1 -1 PASTEMODE COPY PASTE 2b$3o! -5 4 PASTE g[2] 7 7 FLIP ]]
x = 5, y = 4, rule = RULE
b2o$2o2b$bo$!"""
RULES = ["B3/S23", "B3/S23:T20,17", "LifeHistory", "23/3/4", "B01245/S0125", "B3/S23:P16,0"]


def scripted(script, body="!", rule="B3/S23"):
    return pylife.parse(f"x = 0, y = 0, rule = {rule}\n{body}\n#C [[ {script} ]]")


def test_a_paste_follows_the_step_to_its_generation():
    pattern, cells = (
        scripted(f"PASTET EVERY 7 3 PASTE {GLIDER} 0 0", "3o!"),
        {(0, 0), (1, 0), (2, 0)},
    )
    for generation in range(1, 25):
        cells = oracle.advance(cells, 1) | (oracle.GLIDER if generation % 7 == 3 else set())
        assert set(pattern.play(generation)) == cells


def test_advance_ignores_the_script_and_leaves_its_text():
    pattern = scripted("PASTE 2o$2o! 9 9 PASTET 3 PASTE o! STOP 9", GLIDER)
    assert set(pattern.advance(4)) == oracle.advance(oracle.GLIDER, 4)
    assert pylife.parse(pattern.advance(4).to_text()).comments == pattern.comments
    assert pylife.parse(pattern.to_text()).comments == pattern.comments
    assert pylife.parse(GLIDER).play(4) == pylife.parse(GLIDER).advance(4)


@pytest.mark.parametrize("rule", RULES)
def test_what_was_played_opens_again_to_the_same_future(rule):
    pattern = pylife.parse(BUSY.replace("RULE", rule))
    expected = list(pattern.play(16).states())
    assert expected != list(pattern.advance(16).states())
    assert list(pylife.parse(pattern.to_text()).play(16).states()) == expected
    for first in (0, 2, 7, 11):
        played = pattern.play(first)
        assert "STARTFROM" not in played.to_text()
        again = [pylife.parse(played.to_text(kind)) for kind in ("rle", "mc")]
        for each in (played, pickle.loads(pickle.dumps(played)), *again):
            assert list(each.play(16 - first).states()) == expected


def test_formats_without_a_position_or_a_script():
    played = pylife.parse(BUSY.replace("RULE", "B3/S23")).play(3)
    x, y, _, _ = played.bounding_box
    assert pylife.parse(played.to_text("cells")).play(9) == played.play(9).shift(-x, -y)
    assert pylife.parse(played.to_bytes("png")).play(9) == played.play(9)
    with pytest.warns(UserWarning, match="pastes to come are lost"):
        played.to_text("lif")


@pytest.mark.parametrize("name", TRANSFORMS)
def test_a_script_moves_with_its_pattern(name):
    pattern = pylife.parse(BUSY.replace("RULE", "B3/S23"))
    moved = pattern("rcw", 1, 2)(name, 30, -4).with_generation(1000)
    expected = pattern.play(12)("rcw", 1, 2)(name, 30, -4)
    assert moved.play(12) == pylife.parse(moved.to_text()).play(12) == expected


def test_a_long_line_is_not_written_with_a_word_cut_in_two():
    pattern = scripted(" ".join(f"PASTE o! {x} 0" for x in range(300)))
    assert pylife.parse(pattern.to_text()).play(0).population == 300


def test_offsets_move_the_pattern_against_its_pastes():
    assert set(scripted("XOFFSET 3 YOFFSET -1 PASTE o! 5 5", "o!").play(0)) == {(0, 0), (2, 6)}
    on_torus = scripted("XOFFSET 3 PASTET 2 PASTE 2o$2o! 2 2", "2o$2o!", "B3/S23:T10,10").play(0)
    assert on_torus.bounding_box == (-2, -5, 2, 2)
    assert pylife.parse(on_torus.to_text()).play(2) == on_torus.play(2)


def test_a_script_can_be_given_as_comments():
    assert set(pylife.Pattern().with_comments("[[ PASTE o! 1 2 ]]").play(0)) == {(1, 2)}
    assert not scripted("PASTE o!").with_comments("None").play(0)


def test_a_board_that_repeats_with_its_pastes_jumps_any_distance():
    pattern = pylife.parse(EATER)
    assert pattern.play(10**30) == pattern.play(300 + 10**30 % 30)
    ship = scripted(f"PASTET EVERY 4 PASTEDELTA 1 1 PASTE {GLIDER}")
    assert ship.play(4 * 10**20) == pylife.parse(GLIDER).shift(10**20, 10**20)
    ends = scripted("PASTEMODE XOR PASTET EVERY 3 0 3000000 PASTE 2o$2o! PASTET 1e9 PASTE o! 9")
    assert (ends.play(10**9).population, ends.play(2999999).population) == (5, 0)


def test_one_that_never_repeats_is_refused(monkeypatch):
    monkeypatch.setattr("pylife.scripts.playing._PASTES_TO_FIND_A_REPEAT", 20)
    with pytest.raises(pylife.PatternError, match="more than 100,000 times"):
        scripted(f"PASTET EVERY 30 PASTE {GLIDER}").play(10**12)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("KILLGLIDERS", "skips KILLGLIDERS"),
        ("RANDOMIZE RANDSEED a", "skips RANDOMIZE"),
        ("PASTE RANDCELLS 5 5 1 1", "no RANDCELLS"),
        ("PASTE nothing", "PASTE needs a piece"),
        ("PASTE 2B!", "state that the rule lacks"),
    ],
)
def test_what_would_have_changed_the_cells_is_said(script, cause):
    with pytest.warns(UserWarning, match=cause):
        assert set(scripted(script, GLIDER).play(0)) == oracle.GLIDER


@pytest.mark.parametrize(
    ("script", "limit"),
    [
        ('"' + "a " * 250_001 + '"', limits.MAX_SCRIPT_LENGTH),
        ("PASTE 9999999999o!", limits.MAX_PASTED_CELLS),
        ("PASTE o![1001]", limits.MAX_PIECE_GENERATIONS),
        ("RECIPE a 1 1 " + "RECIPE a a a " * 40, limits.MAX_PASTE_TIMES),
        ("PASTET 0 " + "0 " * 5000 + "PASTE o!", limits.MAX_PASTES_A_GENERATION),
    ],
    ids=range(5),
)
def test_a_script_past_a_limit_opens_and_does_not_play(script, limit):
    pattern = scripted(script, GLIDER)
    assert set(pattern) == oracle.GLIDER
    with pytest.raises(pylife.PatternError, match=f"limit of {limit:,}"):
        pattern.play(1)


def test_the_command_line_plays_only_when_asked(tmp_path, capsys):
    path, later = tmp_path / "eater.rle", tmp_path / "later.rle"
    path.write_text(EATER)
    main(["run", str(path), "-g", "100", "-o", str(later)])
    assert pylife.load(later).population == 7
    assert "without --script" in capsys.readouterr().err
    main(["run", str(path), "-g", "100", "-o", str(later), "--script"])
    assert pylife.load(later).play(25) == pylife.parse(EATER).play(125)
    assert capsys.readouterr().err == ""
