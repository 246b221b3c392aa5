"""States, grids and rule files, into and out of each format."""

import io

import pytest
from PIL import Image, PngImagePlugin

import pylife
from pylife import PatternError, parse
from pylife.formats import state_runs
from pylife.library import losses
from pylife.rules import UnknownRuleError
from tests.formats.samples import BLINK, IN_BLINK, MARKED, STAR_WARS, WALLED, whole

EVERY_STATE = "x = 255, y = 2, rule = /2/256\n" + "".join(state_runs.TAGS[1:256]) + "$200yO!"
PATTERNS = {
    "history": MARKED,
    "walled": WALLED,
    "super": "x = 3, y = 1, rule = B36/S23Super\nGpAN!",
    "generations": "#CXRLE Pos=-70,63 Gen=9\n" + STAR_WARS,
    "every state": EVERY_STATE,
    "table": IN_BLINK + BLINK,
    "at the origin of a grid": "#CXRLE Pos=0,0\nx = 3, y = 1, rule = B3/S23:P9,9\n3o!",
    "odd generation": "#CXRLE Gen=3\nx = 3, y = 1, rule = B03/S23\n3o!",
    "larger than life": "x = 2, y = 1, rule = R2,C3,M1,S5..9,B6..7,NM:T20,20\nAB!",
    "empty": "x = 0, y = 0, rule = WireWorld\n!",
}


def states(text):
    return list(parse(text).states())


@pytest.mark.parametrize("kind", ["rle", "mc", "gif", "png"])
@pytest.mark.parametrize("name", PATTERNS)
def test_a_saved_file_opens_as_the_same(name, kind):
    pattern = parse(PATTERNS[name])
    assert whole(parse(pattern.to_bytes(kind))) == whole(pattern)


def test_letters_stand_for_states():
    assert [state for _, y, state in states(EVERY_STATE) if y == 0] == list(range(1, 256))
    header = "x = 0, y = 0, rule = /2/256"
    assert states(f"{header}\n2p\nAbo.q$\ny O!") == [
        *[(0, 0, 25), (1, 0, 25), (3, 0, 1), (5, 0, 1), (0, 1, 255)]
    ]
    assert states(f"{header} X.pA!") == [(0, 0, 24), (2, 0, 25)]


def test_written_lines_never_part_a_count_or_a_prefix_from_its_letter():
    lines = parse(EVERY_STATE).to_text().splitlines()[1:]
    assert len(lines) > 5
    assert [line for line in lines if len(line) > 70 or line[-1] in "0123456789pqrstuvwxy"] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 1, y = 2, rule = /2/3\nA$\nC!", 'Line 3: "C" is past the last state .* is 2'),
        ("x = 1, y = 1, rule = /2/256\nyP!", "past the last state"),
        ("x = 3, y = 1, rule = /2/27\nXpBpC!", '"pC" is past'),
        ("x = 2, y = 1, rule = /2/3\nAZ!", 'A to X and \\$, but found "Z!"'),
        ("x = 2, y = 2, rule = /2/3\nAB", "cut off"),
        ("x = 1, y = 1, rule = /2/3\n15000000A15000000B!", "too many live cells"),
        ("[M2]\n#R WireWorld\n1 0 4 0 0", "state 4"),
        ("[M2]\n#R WireWorld\n1 0 3 0 0\n#R B3/S23", "state 3"),
        ("#MCell 4.20\n#GAME Vote for Life\n#RULE 56789\n#L A", 'Line 3: .*"Vote for Life"'),
        ("#MCell 4.20\n#BOARD big\n#L A", "Line 2: Expected a board"),
        ("#MCell 4.20\n#L A\n#L 2o", "Line 3: Expected MCell's runs"),
        ("#MCell 4.20\n#L A$12", "cut off"),
        ("xq1_03_3_1/g3b2s", "state that the rule"),
        (IN_BLINK + BLINK.replace("2,a,b,c,d,1", "2,a,b"), "Blink.rule, line 16"),
        (BLINK, "not a pattern but a Golly rule"),
        ("3o!" + "\n@RULE A" * 1001, "1,000 rules"),
    ],
    ids=range(16),
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(PatternError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("x = 3, y = 2, rule = B3/S23:T10,10\n3o$o!", (-1, -1, 3, 2)),
        ("x = 0, y = 0, rule = B3/S23:T10,7\n3o$o!", (-5, -3, 3, 2)),
        ("x = 9, y = 9, rule = B3/S23:T0,4\n9o8$o!", (0, -2, 9, 1)),
        ("x = 6, y = 1, rule = B3/S23:P4,4\n6o!", (-2, -2, 4, 1)),
        ("#CXRLE Pos=2,3\nx = 3, y = 1, rule = B3/S23:T10,10\n3o!", (2, 3, 3, 1)),
        ("!Rule: B3/S23:T10,10\n..OOO", (-1, 0, 3, 1)),
        ("#MCell 4.20\n#BOARD 10x10\n#L 3A", (-1, 0, 3, 1)),
    ],
)
def test_a_bounded_grid_places_the_pattern(text, box):
    assert parse(text).bounding_box == box


@pytest.mark.parametrize(
    ("lines", "rule", "cells"),
    [
        ("#GAME Generations\n#RULE /2/30\n#L A.a\n#L B", "/2/30", [(0, 0, 1), (2, 0, 26)]),
        ("#GAME Life\n#RULE 23/36\n#L A$C\nThanks!", "B36/S23", [(0, 0, 1), (0, 1, 1)]),
        ("#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0\n#L C", "WireWorld", [(0, 0, 3)]),
        ("#BOARD 5x3\n#WRAP 1\n#DIV #SYSTEM,act=0\n#L A", "B3/S23:T5,3", [(0, 0, 1)]),
    ],
)
def test_mcell(lines, rule, cells):
    pattern = parse(f"#MCell 4.20\r\n#D A note\r\n{lines}")
    assert (pattern.rulestring, list(pattern.states())) == (rule, cells)
    assert pattern.comments == ("A note",)


def test_the_layers_of_an_apgcode():
    ship = parse("xq1_11_66_22/g4b2s345")
    assert whole(ship) == whole(parse("x = 2, y = 3, rule = 345/2/4\n2A$2B$2C!"))
    assert parse(ship.to_text("apg")) == ship


@pytest.mark.parametrize(
    "text",
    [
        IN_BLINK + BLINK,
        BLINK + "\n#N Mine\n" + IN_BLINK,
        f"The rule:\n[code]{BLINK}[/code]\nand a pattern:\n[code]{IN_BLINK}[/code]\nEnjoy",
        f"```\n{IN_BLINK}```\nIt needs:\n```\n{BLINK}```\nEnjoy",
        "".join(f"> {line}\r\n" for line in (IN_BLINK + BLINK).splitlines()),
        IN_BLINK.replace("Blink", "blink:T9,9") + BLINK,
        "".join(f"    {line}\n" for line in (IN_BLINK + BLINK).splitlines()),
        f"[code]{IN_BLINK}{BLINK}# the end[/code]\nEnjoy",
    ],
    ids=range(8),
)
def test_a_rule_file_in_the_text(text):
    (pattern,) = pylife.parse_all(text)
    assert [state for _, _, state in pattern[1].states()] == [2, 1]
    assert (pattern.comments, pattern.name) == ((), "Mine" if "Mine" in text else None)


@pytest.mark.parametrize("kind", ["rle", "mc"])
@pytest.mark.parametrize(
    "source",
    [
        f"# Mine\n3o!\n{BLINK}",
        BLINK.replace("`one`", "[/code]"),
        BLINK.replace("@COLORS", "@EXAMPLE\n```\n" + IN_BLINK + "```\n@COLORS"),
    ],
    ids=range(3),
)
def test_any_rule_file_travels_whole(tmp_path, source, kind):
    (tmp_path / "Blink.rule").write_text(source)
    pattern = parse(IN_BLINK, rules=tmp_path)
    (back,) = pylife.parse_all(pattern.to_text(kind))
    assert (whole(back), back.comments) == (whole(pattern), ())
    assert back.rule.source == source[source.index("@RULE") :]


def test_a_rule_file_is_sought_after_the_pattern_then_in_rules_then_beside_it(tmp_path):
    def states_in(path, **options):
        return pylife.load(path, **options).rule.states

    (rules := tmp_path / "rules").mkdir()
    (alone := tmp_path / "a.rle").write_text(IN_BLINK)
    (together := tmp_path / "b.rle").write_text(IN_BLINK + BLINK)
    with pytest.raises(UnknownRuleError, match=r"Line 1: .*Blink\.rule"):
        pylife.load(alone, rules=rules)
    (tmp_path / "BLINK.rule").write_bytes(BLINK.replace(":3", ":4").encode("utf-8-sig"))
    assert states_in(alone, rules=rules) == 4
    (rules / "Blink.rule").write_text(BLINK.replace(":3", ":5"))
    assert (states_in(alone, rules=rules), states_in(together, rules=rules)) == (5, 3)
    assert [each.rule.states for each in pylife.parse_all(IN_BLINK * 2, rules=rules)] == [5, 5]
    with pytest.raises(PatternError, match="unknown"):
        parse(IN_BLINK.replace("Blink", "../BLINK"), rules=rules)
    with pytest.raises(FileNotFoundError, match="No such folder"):
        parse(IN_BLINK, rules=tmp_path / "nowhere")


@pytest.mark.parametrize("kind", ["cells", "lif", "apg"])
def test_a_format_of_two_states_gets_the_live_cells_and_a_warning(kind):
    marked = parse(MARKED)
    with pytest.warns(UserWarning, match="only the live cells"):
        assert marked.to_text(kind) == marked.with_rule("Life").to_text(kind)
    with pytest.raises(PatternError, match="state 6"):
        parse(WALLED).to_text(kind)


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (STAR_WARS, "lif", "only two states"),
        (PATTERNS["odd generation"], "lif", "inverted"),
        (PATTERNS["at the origin of a grid"], "cells", "no position"),
        ("#Life 1.06\n#R B3/S23:T4,4\n0 0\n9 0", "rle", "larger than its grid"),
    ],
)
def test_what_would_open_as_another_pattern_is_refused(text, kind, cause):
    with pytest.raises(PatternError, match=cause):
        parse(text).to_text(kind)


def test_a_format_that_cannot_hold_a_rule_file_says_so():
    with pytest.warns(UserWarning, match="Keep Blink.rule beside it"):
        parse(IN_BLINK.replace("AB", "2A") + BLINK).to_text("cells")


def test_marks_past_a_limit_are_left_out_with_a_warning(monkeypatch):
    far = parse("x = 0, y = 0, rule = LifeHistory\n3A.F99999.D!")
    left = [(0, 0, 1), (1, 0, 1), (2, 0, 1), (4, 0, 6)]
    monkeypatch.setattr(losses, "MAX_LISTED_CELLS", 4)
    for kind in ("gif", "rle"):
        with pytest.warns(UserWarning, match="only the live cells"):
            assert states(far.to_bytes(kind)) == left
    with pytest.warns(UserWarning, match="marks were left out"):
        trailing = parse("x = 0, y = 0, rule = LifeHistory\n3C.F30000000B!")
    with pytest.warns(UserWarning, match="trail passed its limit"):
        assert states(trailing.to_text("mc")) == left


def test_a_pictures_palette_entries_are_the_states():
    image = Image.open(io.BytesIO(parse(STAR_WARS).to_bytes("gif")))
    assert [image.getpixel((x, 2)) for x in range(1, 6)] == [0, 1, 2, 3, 0]
    assert image.getpalette()[:6] == [255, 255, 255, 255, 0, 0]


@pytest.mark.parametrize(
    "edit",
    [
        lambda image: image.remap_palette([3, 0, 2, 1]),
        lambda image: image.convert("RGB"),
        lambda image: image.resize((image.width * 2, image.height * 2), Image.Resampling.NEAREST),
    ],
    ids=["reordered", "without a palette", "enlarged"],
)
def test_an_edited_picture_keeps_its_states(edit):
    pattern = parse(STAR_WARS)
    image = Image.open(io.BytesIO(pattern.to_bytes("png", scale=3)))
    (comment := PngImagePlugin.PngInfo()).add_text("Comment", image.info["Comment"])
    edit(image).save(file := io.BytesIO(), "PNG", pnginfo=comment)
    assert whole(parse(file.getvalue())) == whole(pattern)


def test_an_animation_shows_the_states(tmp_path):
    pattern = parse(IN_BLINK + BLINK)
    pattern.animate(tmp_path / "a.gif", scale=8)
    assert whole(pylife.load(tmp_path / "a.gif")) == whole(pattern)
    with Image.open(tmp_path / "a.gif") as image:
        image.seek(1)
        assert (image.n_frames, image.convert("RGB").getpixel((20, 20))) == (2, (0, 0, 200))
