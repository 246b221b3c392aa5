from hypothesis import given
from hypothesis import strategies as st

from pylife.tree import NO_CELLS, Box, Cells, tree_of

places = st.tuples(st.integers(-70, 70), st.integers(-3, 3))
boards = st.dictionaries(places, st.integers(1, 255), max_size=30)


def cells_of(board):
    return Cells.of_states((x, y, state) for (x, y), state in board.items())


@given(boards)
def test_states_come_back_in_reading_order(board):
    cells = cells_of(board)
    assert list(cells.states()) == [(x, y, board[x, y]) for y, x in sorted(c[::-1] for c in board)]
    assert (cells.population, bool(cells)) == (len(board), bool(board))
    assert all(cells.state_at(cell) == state for cell, state in board.items())
    assert all(cells.in_state(state) == tree for state, tree in cells.by_state().items())


@given(boards, boards, st.integers(0, 255))
def test_edits_act_on_all_planes(board, other, state):
    cells, region = cells_of(board), tree_of(other)
    assert cells.overlaid(cells_of(other)) == cells_of(board | other)
    painted = board | dict.fromkeys(other, state)
    assert cells.painted(region, state) == cells_of({c: s for c, s in painted.items() if s})
    assert cells.within(region).overlaid(cells.without(region)) == cells
    assert cells.shifted(5, -2).transformed("flip").shifted(5, -2).transformed("flip") == cells


def test_two_states_are_one_plane():
    cells = cells_of({(0, 0): 1, (9, 9): 6})
    assert (len(cells.planes), len(cells.cropped(Box(0, 0, 2, 2)).planes)) == (3, 1)
    assert cells.cropped(Box(1, 1, 2, 2)) == NO_CELLS
