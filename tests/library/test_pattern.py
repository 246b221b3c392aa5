"""The public `Pattern`, held against plain sets of cells."""

import copy
import io
import operator
import pickle
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

import oracle
import pytest
import strategies
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pylife
from pylife import Pattern, PatternError
from pylife.core.resources import STATIC
from pylife.engines import Pool, thread_pool, use_pool
from pylife.tree import Box, Cells, Tree
from pylife.tree.document import Document

GLIDER = Pattern(oracle.GLIDER, name="Glider")
VAST = Pattern._of(Document(Cells(Tree.filled(Box(-3, 7, 10**20, 10**19)))))
MATRICES = {
    "identity": (1, 0, 0, 1),
    "flip rot180": (-1, 0, 0, -1),
    "flip_x": (-1, 0, 0, 1),
    "flip_y": (1, 0, 0, -1),
    "swap_xy transpose": (0, 1, 1, 0),
    "swap_xy_flip": (0, -1, -1, 0),
    "rcw rot270": (0, -1, 1, 0),
    "rccw rot90": (0, 1, -1, 0),
}


@given(strategies.cell_sets)
def test_a_pattern_is_its_cells(cells):
    pattern = Pattern(cells)
    assert list(pattern) == sorted(cells, key=lambda cell: cell[::-1])
    assert (pattern.population, bool(pattern)) == (len(cells), bool(cells))
    assert all(cell in pattern for cell in cells)
    assert ((5, -3) in pattern) == ((5, -3) in cells)


@given(strategies.soups, strategies.soups)
def test_algebra_is_that_of_sets(ours, theirs):
    theirs |= set(sorted(ours)[::2])
    for combine in (operator.or_, operator.and_, operator.sub, operator.xor):
        assert set(combine(Pattern(ours), Pattern(theirs))) == combine(ours, theirs)
    assert set(Pattern(ours) + Pattern(theirs)) == ours | theirs
    assert (Pattern(ours) <= Pattern(theirs)) == (ours <= theirs)
    assert Pattern(ours | theirs) >= Pattern(ours)


@pytest.mark.parametrize(("names", "matrix"), MATRICES.items())
def test_a_transform_comes_before_the_shift(names, matrix):
    a, b, c, d = matrix
    expected = {(a * x + b * y + 9, c * x + d * y - 70) for x, y in oracle.GLIDER}
    for name in names.split():
        assert set(GLIDER(name, 9, -70)) == expected
        assert GLIDER(name)(9, -70) == GLIDER.transform(name).shift(9, -70) == Pattern(expected)


def test_cropping_and_placing():
    assert set(GLIDER.crop(1, 1, 2, 2)) == {(2, 1), (1, 2), (2, 2)}
    assert GLIDER[1:3, 1:3] == GLIDER[1:, 1:] == GLIDER.crop(1, 1, 2, 2)
    assert set(GLIDER(-5, 0)[:-4, :]) == {(-5, 2)}
    assert not GLIDER[2:1, :]
    assert GLIDER(40, -9).at_origin() == GLIDER
    assert GLIDER(40, -9).centre().bounding_box == (-1, -1, 3, 3)
    assert Pattern().centre().bounding_box is None


@given(
    strategies.soups,
    strategies.rule_texts,
    st.integers(0, 9),
    st.sampled_from(["hashlife", "sparse"]),
)
def test_advancing_follows_the_rule(cells, rule, generations, engine):
    later = Pattern(cells, rule).advance(generations, engine)
    assert set(later) == oracle.advance(cells, generations, rule)
    assert later.generation == generations


def test_equality_is_of_cells_place_and_rule():
    same = {GLIDER, GLIDER[4](-1, -1), GLIDER.with_name("Other"), Pattern(GLIDER)}
    assert len(same) == 1
    assert len(same | {GLIDER(1, 0), GLIDER.with_rule("HighLife")}) == 3
    assert GLIDER[10**100] == GLIDER(10**100 // 4, 10**100 // 4)


def test_notes_follow_the_whole_but_not_its_parts():
    noted = GLIDER.with_author(" Richard\nGuy ").with_comments("a\nb", "").with_generation(7)
    moved = noted[4]("rcw", 1, 2).with_rule("B36/S23")
    assert (moved.name, moved.author, moved.comments) == ("Glider", "Richard Guy", ("a", "b", ""))
    assert (moved.generation, str(moved.rule)) == (11, "B36/S23")
    assert (noted | noted(9, 9)).name is noted.crop(0, 0, 2, 2).name is None


def test_a_pattern_cannot_be_changed():
    with pytest.raises(AttributeError):
        GLIDER.name = "Other"
    alias = GLIDER
    alias |= GLIDER(9, 9)
    assert (GLIDER.population, alias.population) == (5, 10)


@pytest.mark.parametrize(
    "pattern", [Pattern(), GLIDER[9].with_comments(" x ").with_rule("b2s"), VAST]
)
def test_pickles_and_copies_keep_everything(pattern):
    for twin in (pickle.loads(pickle.dumps(pattern)), copy.copy(pattern), copy.deepcopy(pattern)):
        assert twin._document == pattern._document


def test_a_pickle_from_version_1_still_loads():
    stored = b"cpylife.pattern\n_unpickled\n(I1\nV[M2]\\u000a$**$\\u000a4 0 0 0 1\nVTwo\nN(ttR."
    pattern = pickle.loads(stored)
    assert (pattern.name, list(pattern)) == ("Two", [(0, 2), (1, 2)])


def test_a_notebook_shows_any_pattern():
    assert repr(GLIDER[4]) == "<Pattern 'Glider': 5 cells in 3 × 3 at generation 4, B3/S23>"
    assert pylife.parse(GLIDER._repr_png_()).at_origin() == GLIDER
    assert max(Image.open(io.BytesIO(VAST._repr_png_())).size) <= 600


def test_identify_and_census():
    identity = GLIDER.identify()
    assert isinstance(identity, pylife.Identity)
    assert (identity.kind, identity.period, identity.displacement) == ("spaceship", 4, (1, 1))
    assert list(Pattern(oracle.R_PENTOMINO).census().items())[:2] == [("xs4_33", 8), ("xq4_153", 6)]


@pytest.mark.parametrize(
    ("code", "error", "words"),
    [
        ("Pattern('bo$2bo$3o!')", TypeError, "pylife.parse"),
        ("Pattern([(0.5, 1)])", TypeError, "whole numbers"),
        ("Pattern([1, 2])", TypeError, "pair"),
        ("Pattern([], 23)", TypeError, "rule is a string"),
        ("Pattern([], '/0/3')", PatternError, "B0"),
        ("Pattern([(10**200, 0)])", PatternError, "limit"),
        ("p[-1]", PatternError, "negative"),
        ("p[1e6]", TypeError, "10\\*\\*6"),
        ("p[10**200]", PatternError, "limit"),
        ("p[1, 2]", TypeError, "in p"),
        ("p[1:2]", TypeError, "crop"),
        ("p.advance(1, 'quicklife')", PatternError, "hashlife or sparse"),
        ("p(1)", TypeError, "dx, dy"),
        ("p(1, 2, 'rcw')", TypeError, "dx, dy"),
        ("p(0.5, 1)", TypeError, "whole number"),
        ("p('left')", PatternError, "rcw"),
        ("p.crop(0, 0, -1, 1)", PatternError, "negative"),
        ("p | {(0, 0)}", TypeError, "unsupported"),
        ("p + p.with_rule('HighLife')", PatternError, "B3/S23 and B36/S23"),
        ("p.with_name(5)", TypeError, "string"),
        ("p.to_text('gif')", PatternError, "to_bytes"),
        ("p.to_text('doc')", PatternError, "no format"),
        ("p.identify(effort=0)", PatternError, "effort"),
        ("pylife.parse(None)", TypeError, "text or bytes"),
        ("pylife.parse(STATIC)", TypeError, "pylife.load"),
        ("pylife.load(0)", TypeError, "PathLike"),
        ("pylife.from_catalog('pulser')", PatternError, "Did you mean pulsar"),
        ("pylife.from_catalog('../methuselahs/acorn')", PatternError, "no pattern"),
        ("pylife.from_catalog('')", PatternError, "no pattern"),
    ],
)
def test_misuse_is_explained(code, error, words):
    with pytest.raises(error, match=words):
        eval(code, globals(), {"p": GLIDER})


def test_catalog_patterns_go_by_slug_name_or_other_name():
    names = ("gosper-glider-gun", "Gosper Glider Gun", "gosper gun")
    assert {pylife.from_catalog(name).name for name in names} == {"Gosper glider gun"}
    assert len(pylife.catalog_slugs()) >= 250


def test_a_name_gives_the_thing_itself_and_not_a_pattern_made_of_it():
    assert max(pylife.from_catalog("otca metapixel").bounding_box[2:]) < 2100


def test_a_census_that_runs_out_of_effort_says_how_to_go_on():
    with pytest.raises(PatternError, match=r"effort=0\.01"):
        pylife.from_catalog("acorn").census(effort=0.001)


def test_engines_are_kept_but_only_a_few():
    pool = thread_pool()
    engine = pool.engine(GLIDER.rule)
    assert GLIDER[1][1][1][1] == GLIDER(1, 1)
    assert pool.engine(GLIDER.rule) is engine
    for birth in range(2, 9):
        GLIDER.with_rule(f"B{birth}/S").advance(1)
    assert pool.engine(GLIDER.rule) is not engine
    assert pool.engine(GLIDER.rule).budget == pool.budget // 3


def test_a_host_can_supply_the_engines():
    own, supplied = thread_pool(), Pool()
    use_pool(supplied)
    try:
        assert GLIDER[4] == GLIDER(1, 1)
    finally:
        use_pool(own)
    assert supplied.bytes_held


def test_threads_do_not_disturb_each_other():
    soups = [pylife.soup(seed=seed) for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda p: p[300], soups)) == [p[300] for p in soups]


def test_importing_is_light():
    code = "import sys, pylife; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=STATIC.parent, text=True)
    assert "pylife.pattern" in loaded.split()
    assert not {"PIL", "pylife.analysis", "pylife.formats", "pylife.cli"} & set(loaded.split())


def test_no_module_hides_a_public_name_and_the_version_is_the_package_s():
    modules = {path.stem for path in (STATIC.parent / "pylife").iterdir()}
    assert not modules & set(pylife.__all__)
    project = tomllib.loads((STATIC.parent / "pyproject.toml").read_text("utf-8"))["project"]
    assert pylife.__version__ == project["version"]
