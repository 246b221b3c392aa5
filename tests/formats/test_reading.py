"""Every spelling of a pattern gives the same cells."""

import gzip

import pytest
from oracle import GLIDER

from pylife import formats
from pylife.formats import apgcode, life105, life106, macrocell, plaintext, rle
from pylife.formats.paste import tidied
from pylife.tree import tree_of

CLEAN = {
    "RLE": "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2b\no$3o!\n",
    "RLE without its end": "x = 3, y = 3\nbo$2bo$3o\n",
    "RLE without a header": "bo$2b\no$3o!\n",
    "plaintext": "!Name: Glider\n.O\n..O\nOOO\n",
    "a drawing": ".*.\n..*\n***\n",
    "Life 1.05": "#Life 1.05\n#N\n#P 0 0\n.*\n..*\n***\n",
    "Life 1.05 without a header": "#P 0 0\n.*\n..*\n***\n",
    "Life 1.06": "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    "Life 1.06 without a header": "1 0\n2 1\n0 2\n1 2\n2 2\n",
    "macrocell": "[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
    "apgcode": "xq4_456\n",
}


def each_line(prefix="", suffix=""):
    return lambda text: "".join(f"{prefix}{line}{suffix}\n" for line in text.splitlines())


HANDLINGS = {
    "untouched": str,
    "no final line end": str.rstrip,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "Unicode line ends": lambda text: text.replace("\n", "\u2028"),
    "byte order mark": "\ufeff{}".format,
    "Ctrl-Z": "{}\x1a".format,
    "blank lines round it": "\n \n{}\n\t\n".format,
    "indented": each_line("    "),
    "indented with tabs": each_line("\t"),
    "trailing spaces": each_line(suffix="  "),
    "no-break spaces": lambda text: each_line(" ")(text).replace(" ", "\xa0"),
    "zero-width spaces": each_line("\u200b", "\u200b"),
    "ellipses and dashes": lambda text: text.replace("...", "…").replace("-", "−"),
    "quoted": lambda text: "On Monday, you wrote:\n" + each_line("> ")(text) + "\nNice one!",
    "quoted twice": each_line("> > "),
    "fenced": "It took 2 hours!\n```rle\n{}```\nAny good? Oh boy!\n".format,
    "fenced with tildes": "~~~\n{}~~~".format,
    "after another code block": "Run\n```sh\npylife run\n```\non\n```\n{}```".format,
    "in backticks": lambda text: f"See `{text.strip()}` for one.",
    "BBCode": lambda text: f"[quote=Al]Look![/quote][CODE]{text.strip()}[/CODE]Thanks.",
    "pre": "<pre>{}</pre>".format,
    "chat": "Hi all,\n2 days of search gave this:\n\n{}\nAny good?\n-- \nAl\n".format,
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip twice": lambda text: gzip.compress(gzip.compress(text.encode())),
    "gzip in parts": lambda text: b"".join(gzip.compress(bytes([b])) for b in text.encode()),
}


@pytest.mark.parametrize("handling", HANDLINGS)
def test_every_format_survives_handling(handling):
    for kind, text in CLEAN.items():
        data = HANDLINGS[handling](text)
        for given in (data, data.encode()) if isinstance(data, str) else (data,):
            assert set(formats.read(given).live) == GLIDER, kind


@pytest.mark.parametrize(
    "text",
    [
        "x=3,y=3,rule=B3/S23\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "x = 3, y = 3 bo$2bo$3o!",
        "Try this: x = 3, y = 3, rule = Life bo$2bo $3o! It flies.",
        "It starts at x = 5, y = 7, and goes on.\nx = 3, y = 3\nbo$2bo$3o!",
        "x = 3, y = 3,\nrule = B3/S23,\nbo$2bo$3o!",
        "x = 3, y = 3, h = 0, rule = 23/3, v = 1 # a note\nbo$2bo$3o!",
        "x = 0, y = 0\nbo$2bo$3o!",
        f"x = {'9' * 5000}, y = 99999999999\nbo$2bo$3o!",
        "x = 3, y = 3\nb o $ 2 b\n#C 3o$! rule = B2/S\n\no$\t3\no!",
        "x = 3, y = 5\n1b1o1b$bbob$ooo$3b$3b",
        "x = 3, y = 3\nbo$2bo$3o! Gone by 2$\nx = 1, y = 1, rule = B2/S\no!",
        "x = 3, y = 3\n.A$2.A$3A!",
        "x = 3, y = 3\nbx$2by$\nxyo!",
        "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!",
        "x = 4, y = 3, rule = LifeHistory\nBA2D$2.C$AEAB!",
        "x = 3, y = 3, rule = B3/S23History\n.A$2BA$3A!",
        "#R-pentomino? No.\nx = 3, y = 3\nbo$2bo$3o!",
        "#C x = 9, y = 9\nbo$bbo$ooo",
        "Oh boy! Try bo$2bo$3o! and see",
        '"bo$2bo$3o!"',
        "!x = 3, y = 3\n.O.\n!a note\n..O\nOOO",
        "\n X\n  X\nXXX",
        "   o\n    o\n  ooo",
        ".#.\n..#\n###",
        ". O .\n. . O\nO O O",
        ":glider: The smallest ship.\n\t.*.\n\t..*\n\t***\n",
        "#Life 1.05\n#P 0 2\n***\n#P\n.*\n\n..*\n.",
        "#Life 1.05\n.*\n..*\n***",
        "#Life 1.06\n+1\t0\n# note\n 2, 1\n0 2\n1 2\n2 2\n2 2",
        "[M2]\n$$$$$$$.*$\n..*.....$***$$$$$$$\n\n4 0 1 0 2\n",
        "[M2]\n$$$.....*$......*$....***$",
        "[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n$$$$$$$.*$\n..*$***$\n4 0 3 0 4\n#FRAME 0 2\n",
        "[M2]\n1 0 0 0 1\n1 0 0 1 1\n1 1 0 1 0\n2 0 0 1 0\n2 2 3 0 0\n3 0 4 0 5",
        "[M2]\n#R LifeHistory\n1 2 4 0 3\n1 0 2 1 5\n1 1 0 1 0\n2 0 0 1 0\n2 2 3 0 0\n3 0 4 0 5",
        "https://catagolue.hatsya.com/object/xq4_456/b3s23",
        "The glider (xq4_456) is common.",
    ],
    ids=lambda text: text[:50],
)
def test_spellings_of_a_glider(text):
    document = formats.read(text)
    assert (set(document.live), str(document.rule.unmarked)) == (GLIDER, "B3/S23")


@pytest.mark.parametrize(
    "text",
    [
        "x = 1, y = 1, Rule = B36 / S23\no!",
        "x = 1, y = 1, rule = B36 / S23 o!",
        "x = 1, y = 1, rule =\nB36/S23\no!",
        "x = 1, y = 1\nrule = HighLife\no!",
        "x = 1, y = 1, rule: 23/36\no!",
        "#r 23/36\nx = 1, y = 1\no!",
        "#R B36/S23\no$o!",
        "#r 23/3\nx = 1, y = 1, rule = b36s23\no!",
        "!Rule: B36/S23\nO",
        "! rule B36/S23\nO",
        "#R B36/S23\n.O",
        "#Life 1.05\n#R 23/36\n*",
        "#Life 1.06\n#R 23/36\n0 0",
        "[M2]\n#R B36/S23\n*$",
        "catagolue.hatsya.com/object/xs4_33/b36s23",
        "catagolue.hatsya.com/object?apgcode=xs4_33&rule=b36s23",
        "xs4_33/B36/S23",
        "xs4_33 in B36/S23.",
    ],
)
def test_places_for_a_rule(text):
    assert str(formats.read(text).rule) == "B36/S23"


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("#CXRLE Pos=-4,7\nx = 3, y = 2\n$2bo!", {(-2, 8)}),
        ("#C first\n#CXRLE Gen=3 Pos=−4,7\nx = 1, y = 1\no!", {(-4, 7)}),
        ("#P -4 7\nx = 1, y = 1\no!", {(-4, 7)}),
        ("#R -4 7\nx = 1, y = 1\no!", {(-4, 7)}),
        ("x = 1, y = 1\no1\n2$$2b3bo!", {(0, 0), (5, 13)}),
        (f"x = 1, y = 1\no{10**100}${10**100}bo!", {(0, 0), (10**100, 10**100)}),
        ("x = 1, y = 1\n60b70o!", {(x, 0) for x in range(60, 130)}),
        ("3o!", {(0, 0), (1, 0), (2, 0)}),
        ("!\n\nO\n\n\n.O\n", {(0, 0), (1, 3)}),
        ("O" + "\n" * 5000 + "O", {(0, 0), (0, 5000)}),
        ("#Life 1.05\n#P -4 7\n*\n\n.\n*\n#P -4 7\n.*", {(-4, 7), (-4, 9), (-3, 7)}),
        (f"#Life 1.06\n{-(2**40)} {10**100}", {(-(2**40), 10**100)}),
        ("[M2]\n*$\n4 0 0 0 1", {(0, 1)}),
        ("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 4 0 0 0", {(-64, -63)}),
        ("xp2_1yzy01zzx1", {(0, 0), (44, 0), (3, 10)}),
    ],
    ids=lambda value: str(value)[:40],
)
def test_positions(text, cells):
    assert set(formats.read(text).live) == cells


@pytest.mark.parametrize(
    "text",
    ["x = 0, y = 0\n!", "#Life 1.05\n", "#Life 1.06\n", "[M2]\n#R B3/S23\n", "..\n", "xs0_0"],
)
def test_a_well_formed_empty_pattern_is_no_error(text):
    assert formats.read(text).live.population == 0


@pytest.mark.parametrize(
    "text",
    [
        "#N Café\n#O Al\n#C One\n#c\n#Created first\nx = 1, y = 1\no!",
        "#N Café\n#O Al\n#D One\n#\nx = 1, y = 1\no!\n#C Created first",
        "[code]#N Café\n#O Al\n# One\n#C\n#C Created first\nx = 1, y = 1\no![/code]",
        "!Name: Café\n! Author: Al\n! One\n!\n!Created first\nO",
        "#Life 1.05\n#D Name: Café\n#D Author: Al\n#D One\n#D\n#D Created first\n#N\n*",
        "[M2]\n#N Café\n#O Al\n#C One\n#C\n#C Created first\n*$",
    ],
)
def test_names_authors_and_comments(text):
    document = formats.read(text.encode())
    assert (document.name, document.author) == ("Café", "Al")
    assert document.comments == ("One", "", "Created first")


@pytest.mark.parametrize(
    "text", ["#CXRLE Gen={}\nx = 1, y = 1\no!", "#CXRLE Pos=1,1 Gen={:,}\no$o!", "[M2]\n#G {}\n*$"]
)
def test_generations_are_exact(text):
    assert formats.read(text.format(10**100 + 1)).generation == 10**100 + 1


def test_a_comment_in_another_encoding_costs_only_its_letters():
    document = formats.read("#N Café\n#C So… 2o$\nx = 3, y = 3\nbo$2bo$3o!".encode("cp1252"))
    assert (document.name, set(document.live)) == ("Caf\ufffd", GLIDER)


def test_only_ascii_line_ends_end_a_comment():
    document = formats.read("#C One\u2028o$\x85o$\nx = 3, y = 3\nbo$2bo$3o!")
    assert (document.comments, set(document.live)) == (("One\u2028o$\x85o$",), GLIDER)


def test_a_body_longer_than_a_chunk_loses_nothing_at_the_seams():
    tree = formats.read("x = 1, y = 1\n" + ("12b2o" * 300 + "$") * 400 + "!").live
    assert (tree.population, tree.bounds) == (240_000, (12, 0, 4188, 400))


def test_rows_across_more_leaves_than_the_builder_keeps_open():
    row = "o63b" * 20_000
    tree = formats.read(f"x = 1, y = 1\n{row}${row}70o$o!").live
    assert (tree.population, tree.bounds) == (40_071, (0, 0, 64 * 20_000 + 70, 3))


@pytest.mark.parametrize(
    ("module", "kind"),
    [
        (rle, "RLE"),
        (plaintext, "plaintext"),
        (life105, "Life 1.05"),
        (life106, "Life 1.06"),
        (macrocell, "macrocell"),
        (apgcode, "apgcode"),
    ],
)
def test_each_module_reads_its_own_format(module, kind):
    assert module.parse(tidied(CLEAN[kind].replace("\n", "\r\n"))).live == tree_of(GLIDER)
