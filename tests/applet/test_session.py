"""The applet's commands, one by one."""

import oracle
import pytest
from slices import use_tiny_slices

import pylife
from pylife.applet.jobs import Jobs
from pylife.applet.model import timeline
from pylife.applet.model.memory import Memory
from pylife.applet.model.stride import Stride
from pylife.applet.warm_up import warm_up
from pylife.core.tasks import finish
from pylife.engines.hashlife import HashLife
from tests.applet.driver import Driver, Refused

R_PENTOMINO = "b2o$2o$bo!"
GLIDER_CELLS = oracle.GLIDER


@pytest.fixture
def applet():
    return Driver()


@pytest.fixture
def jumping(monkeypatch):
    """An applet in the middle of a jump, and that jump's request."""
    use_tiny_slices(monkeypatch)
    applet = Driver(R_PENTOMINO)
    request = applet.send("time.go_to", generation="2^40")
    for _ in range(3):
        applet.host.work()
    assert applet.status["job"]["label"] == "Jumping"
    return applet, request


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


def test_a_frame_is_exact_a_googol_away(applet):
    applet.do("time.go_to", generation="10^100")
    assert applet.painted == applet.cells == moved(GLIDER_CELLS, 10**100 // 4, 10**100 // 4)
    far = (10**100 // 4 + 5, 10**100 // 4)
    applet.drag("draw", far)
    assert far in applet.cells


def test_zooming_keeps_the_cell_under_the_pointer(applet):
    point = applet.at((7, -3))
    for by in (-1, -1, 1, 2):
        applet.do("view.zoom", by=by, **point)
        applet.do("edit.point", **point)
        assert applet.status["cursor"]["box"][:2] == ["7", "-3"]


@pytest.mark.parametrize("density", [1, 1.25, 2, 3])
def test_zooming_out_never_loses_the_pattern(applet, density):
    applet.do("view.resize", width=700, height=500, density=density)
    for _ in range(12):
        applet.do("view.zoom", by=-37)
        assert applet.painted
        assert applet.layout["block"] >= (2 if density >= 2 else 1)


def test_following_keeps_a_ship_in_sight(applet):
    applet.do("view.follow", on=True)
    applet.do("time.step", generations="4000")
    assert applet.painted == moved(GLIDER_CELLS, 1000, 1000)
    applet.do("view.pan", dx=5, dy=0)
    assert not applet.status["following"]


def test_an_authors_view_outlasts_a_jump(applet):
    applet.open("bo$2bo$3o!", view="0,0,20,20", pin_view=True)
    applet.do("time.go_to", generation="4000")
    assert applet.painted == set()


def test_steps_add_up_and_a_jump_replaces_them(applet):
    applet.send("time.step", generations="3")
    applet.do("time.step", generations="4")
    assert applet.generation == 7
    dropped = applet.send("time.step", generations="1")
    applet.do("time.go_to", generation="1,000")
    assert (applet.generation, applet.replies[dropped]["stopped"]) == (1000, True)


def test_scrubbing_replays_the_edits(applet):
    applet.do("time.go_to", generation="8")
    applet.drag("draw", (-5, -5), (-3, -5))
    edited = applet.cells
    applet.do("time.go_to", generation="16")
    applet.do("time.scrub", fraction=0.25)
    assert applet.cells == moved(GLIDER_CELLS, 1, 1)
    applet.do("time.scrub", fraction=0.75)
    assert applet.cells == oracle.advance(edited, 4)
    applet.do("time.reset")
    applet.do("time.go_to", generation="12")
    assert applet.cells == moved(GLIDER_CELLS, 3, 3)


def test_there_is_no_going_back_before_a_files_generation(applet):
    applet.open("#CXRLE Pos=0,0 Gen=50\n3o!")
    with pytest.raises(Refused, match="begins at generation 50"):
        applet.do("time.go_to", generation="49")


@pytest.mark.parametrize(
    ("text", "remark", "generation"),
    [
        ("6bo$2o$bo3b3o!", "Died out at generation 130.", 130),
        ("4o!", "Settled at generation 2.", 2),
        ("3o!", "Settled at generation 0.", 0),
    ],
)
def test_stopping_when_settled(applet, text, remark, generation):
    applet.open(text, play=True)
    applet.do("time.stop_when_settled", on=True)
    remarks = [applet.do("time.tick", doublings=4) for _ in range(12)]
    assert [said for said in remarks if said] == [remark]
    assert (applet.generation, applet.status["playing"]) == (generation, False)
    applet.do("time.play")
    applet.do("time.tick", doublings=4)
    assert applet.generation == generation + 16


def test_the_fastest_speed_finds_its_step():
    stride = Stride()
    for _ in range(100):
        stride.took(stride.generations / 50_000)
    assert stride.generations == 1024
    for _ in range(100):
        stride.took(stride.generations / 2_000)
    assert stride.generations == 64


def test_snapshots_are_thinned_to_their_budget(monkeypatch):
    monkeypatch.setattr(timeline, "_FIRST_SPACING_SECONDS", 1e-9)
    applet = Driver(R_PENTOMINO)
    applet.do("memory.megabytes", budget=0.2)
    board = applet.host.sessions[1].board
    costs = []
    for _ in range(150):
        applet.do("time.step", generations="1")
        costs.append(board.snapshots.cost)
    assert board.memory.history_budget / 4 < max(costs) <= board.memory.history_budget / 2
    applet.do("time.go_to", generation="77")
    assert applet.cells == oracle.advance(oracle.R_PENTOMINO, 77)


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("time.pause", {}),
        ("edit.toggle", {}),
        ("edit.set_rule", {"rule": "HighLife"}),
        ("time.play", {}),
        ("open.blank", {"key": "new"}),
    ],
)
def test_the_last_command_wins_over_a_jump(jumping, command, arguments):
    applet, jump = jumping
    applet.do(command, **arguments)
    assert applet.replies[jump]["stopped"]
    assert not applet.host.work()
    assert (applet.generation, applet.status["job"]) == (0, None)


def test_a_bad_command_leaves_a_jump_alone(jumping):
    applet, jump = jumping
    with pytest.raises(Refused, match="B0"):
        applet.do("edit.set_rule", rule="23/03/4")
    with pytest.raises(Refused, match="not a whole number"):
        applet.do("time.go_to", generation="soon")
    assert jump not in applet.replies


def test_running_out_of_memory_keeps_the_board(applet, monkeypatch):
    budget = applet.do("memory.megabytes")
    with monkeypatch.context() as patch, pytest.raises(Refused, match="out of memory"):
        patch.setattr(HashLife, "_attempt", lambda *_, **__: bytes(1 << 60))
        applet.do("time.step", generations="4")
    assert (applet.cells, applet.do("memory.megabytes")) == (GLIDER_CELLS, budget // 2)


def test_a_heavy_applet_leaves_turns_for_a_light_one(monkeypatch):
    use_tiny_slices(monkeypatch)
    heavy = Driver(R_PENTOMINO)
    light = Driver("3o!", beside=heavy)
    jump = heavy.send("time.go_to", generation="2^40")
    light.do("time.step", generations="1")
    assert light.generation == 1
    assert jump not in heavy.replies


def test_a_stroke_is_one_undo_and_holds_a_running_board(applet):
    applet.do("time.play")
    applet.do("edit.press", tool="draw", **applet.at((5, 5)))
    applet.do("time.tick", doublings=0)
    applet.do("edit.point", **applet.at((8, 8)))
    applet.do("edit.release")
    assert applet.painted == GLIDER_CELLS | {(5, 5), (6, 6), (7, 7), (8, 8)}
    applet.do("time.tick", doublings=0)
    assert applet.generation == 1
    applet.do("time.undo")
    assert (applet.cells, applet.generation) == (GLIDER_CELLS, 0)


def test_a_pinch_retracts_its_first_finger(applet):
    applet.do("edit.press", tool="draw", **applet.at((5, 5)))
    applet.do("edit.release", retract=True)
    assert applet.cells == GLIDER_CELLS
    assert not applet.status["canRedo"]


def test_drawing_from_afar_is_refused(applet):
    applet.do("view.zoom", by=-20)
    with pytest.raises(Refused, match="Zoom in"):
        applet.do("edit.press", tool="draw", x=1, y=1)


def test_a_selection_moves_without_sweeping_up_what_it_passes(applet):
    applet.open("2o3bo$2o!")
    applet.drag("select", (0, 0), (1, 1))
    applet.drag("select", (0, 0), (4, 0), (8, 3))
    assert applet.cells == {(5, 0), (8, 3), (9, 3), (8, 4), (9, 4)}


@pytest.mark.parametrize("text", ["4o$o!", "5o$o!", "o$o$2o!"])
def test_four_turns_bring_a_selection_back(applet, text):
    applet.open(text)
    before = applet.cells
    applet.do("edit.select_all")
    for turn in range(1, 5):
        applet.do("edit.transform", name="rcw")
        assert (applet.cells == before) == (turn == 4)


def test_cut_and_stamp(applet):
    applet.do("edit.select_all")
    text = applet.do("edit.copy", cut=True)
    assert applet.cells == set()
    assert applet.do("edit.pick_up", text.encode()) is None
    applet.do("edit.point", **applet.at((6, 6)))
    applet.do("edit.transform", name="flip_x")
    applet.do("edit.advance_stamp")
    applet.do("edit.nudge", dx=0, dy=-1)
    assert applet.cells == set()
    applet.do("edit.land")
    assert applet.cells == oracle.advance({(7 - x, 4 + y) for x, y in GLIDER_CELLS})


def test_a_stamp_from_another_rule_comes_with_a_warning(applet):
    assert "B36/S23" in applet.do("edit.pick_up", b"x = 0, y = 0, rule = HighLife\n3o!")


def test_selecting_and_filling_by_keyboard(applet):
    applet.do("open.blank", key="new")
    for dx, dy in [(1, 0), (1, 0), (0, -1)]:
        applet.do("edit.move_cursor", dx=dx, dy=dy, select=True)
    applet.do("edit.fill", density=1)
    assert applet.cells == {(x, y) for x in (0, 1, 2) for y in (-1, 0)}


def test_editing_a_catalog_pattern_makes_it_the_users(applet):
    applet.open("#N Glider\nbo$2bo$3o!", slug="glider")
    applet.do("edit.toggle")
    assert [applet.status[fact] for fact in ("name", "slug", "isWork")] == [None, None, True]
    applet.do("time.undo")
    assert [applet.status[fact] for fact in ("name", "slug", "isWork")] == [
        "Glider",
        "glider",
        False,
    ]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ((1, 0), "alive, with 1 live neighbour. Survival takes 2 or 3, so it dies of loneliness."),
        ((2, 1), "alive, with 3 live neighbours. Survival takes 2 or 3, so it survives."),
        ((0, 1), "dead, with 3 live neighbours. A birth takes exactly 3, so it is born."),
        ((8, 8), "dead, with no live neighbours. A birth takes exactly 3, so it stays dead."),
    ],
)
def test_why(applet, cell, text):
    applet.do("edit.point", **applet.at(cell))
    assert applet.do("ask.why") == f"This cell is {text}"


@pytest.mark.parametrize("kind", ["rle", "mc", "gif", "png"])
def test_exports_open_again(applet, kind):
    applet.do("time.go_to", generation="41")
    again = pylife.parse(applet.do("file.export", kind=kind))
    assert (set(again), again.generation) == (applet.cells, 41)


def test_a_cleared_board_starts_afresh(applet):
    applet.do("time.go_to", generation="12")
    applet.do("edit.clear")
    applet.do("view.show", view="-20 -20 40 40")
    applet.drag("draw", (0, 0), (2, 0))
    applet.do("time.step", generations="1")
    assert applet.do("time.reset") is None
    assert (applet.cells, applet.generation) == ({(0, 0), (1, 0), (2, 0)}, 0)


def test_reset_says_when_it_drops_edits(applet):
    applet.do("time.go_to", generation="12")
    applet.do("edit.nudge", dx=1, dy=0)
    assert "Undo brings them back" in applet.do("time.reset")


def test_a_moving_selection_picks_up_nothing_on_its_way():
    applet = Driver("2o4b2o$2o4b2o!")
    applet.do("view.show", view="-20 -20 40 40")
    applet.drag("select", (-1, -1), (2, 2))
    for _ in range(6):
        applet.do("edit.nudge", dx=1, dy=0)
    applet.do("edit.transform", name="rcw")
    applet.drag("select", (6, 0), (9, 0), (12, 0))
    assert applet.cells == {(x, y) for x in (6, 7, 12, 13) for y in (0, 1)}


def test_saved_work_keeps_an_edit_that_one_has_stepped_back_past(applet):
    applet.do("time.go_to", generation="12")
    applet.do("edit.nudge", dx=9, dy=0)
    edited = applet.cells
    applet.do("time.step", generations="-1")
    reloaded = Driver()
    reloaded.do("open.saved", applet.do("store.save")["text"].encode(), key="again")
    reloaded.do("time.step", generations="1")
    assert reloaded.cells == edited


def test_a_new_speed_drops_a_long_tick_and_no_jump(jumping):
    applet, jump = jumping
    applet.do("time.drop_tick")
    assert jump not in applet.replies
    applet.do("time.pause")
    applet.do("time.play")
    tick = applet.send("time.tick", doublings=40)
    applet.do("time.drop_tick")
    assert applet.replies[tick]["stopped"]


@pytest.mark.parametrize("name", ["view.hold", "edit._cells", "memory.back_off", "no.such", "x"])
def test_only_declared_commands_can_be_called(name):
    with pytest.raises(Refused) as refusal:
        Driver().do(name)
    assert str(refusal.value) == f'There is no command "{name}".'


@pytest.mark.parametrize(
    ("command", "arguments"),
    [("file.text", {}), ("file.link", {}), ("file.export", {"kind": "mc"}), ("file.animate", {})],
)
def test_the_board_is_written_between_the_steps_on_either_side(applet, command, arguments):
    applet.do("view.pan", dx=1, dy=0)
    applet.send("time.step", generations="3")
    written = applet.send(command, **arguments)
    applet.do("time.step", generations="2")
    applet.do("time.step", generations="-2")
    assert applet.replies[written]["result"] == applet.do(command, **arguments)
    assert applet.generation == 3


def test_a_read_behind_a_stopped_jump_gets_the_board_as_it_stood(jumping):
    applet, jump = jumping
    text = applet.send("file.text")
    applet.open("3o!")
    assert applet.replies[jump]["stopped"]
    assert set(pylife.parse(applet.replies[text]["result"])) == oracle.R_PENTOMINO


def test_play_waits_for_a_step(applet):
    step = applet.send("time.step", generations="4")
    applet.do("time.play")
    applet.do("time.tick", doublings=0)
    assert "stopped" not in applet.replies[step]
    assert (applet.generation, applet.status["playing"]) == (5, True)


def test_another_engine_takes_over_a_jump(applet):
    applet.do("time.use_engine", name="sparse")
    jump = applet.send("time.go_to", generation="10^12")
    applet.host.work()
    applet.do("time.use_engine", name="hashlife")
    assert applet.cells == moved(GLIDER_CELLS, 10**12 // 4, 10**12 // 4)
    assert "stopped" not in applet.replies[jump]


def test_a_signed_generation_counts_from_the_screen_and_only_from_there(applet):
    for typed, shown, reached in [
        ("+30", "100", 130),
        ("-30", "130", 100),
        ("30", "100", 30),
        ("−1×10³", "30", 0),
        ("+7", None, 7),
        ("+9", None, 9),
    ]:
        applet.do("time.go_to", generation=typed, shown=shown)
        assert applet.generation == reached


def test_a_question_waits_for_a_step_and_is_stopped_by_the_next(applet):
    applet.open("2o$o!")
    assert applet.do("ask.identify")["kind"] == "settles"
    applet.send("time.step", generations="1")
    verdict = applet.do("ask.identify")
    assert (verdict["kind"], verdict["start"], verdict["original"]) == ("still life", "1", "0")
    assert applet.do("ask.identify", original=True)["kind"] == "settles"
    question = applet.send("ask.census")
    applet.do("time.step", generations="1")
    assert applet.replies[question]["stopped"]


def test_a_selection_lasts_through_edits_and_time_and_no_other_change(applet):
    board = applet.host.sessions[1].board

    def as_the_console_does():
        board.edit(pylife.parse("3o!")._document)
        applet.do("edit.leave")

    for change in [
        lambda: applet.open("4o!"),
        lambda: applet.do("edit.clear"),
        lambda: applet.do("open.blank", key="new"),
        lambda: applet.do("time.undo"),
        as_the_console_does,
    ]:
        applet.open("2o$2o!")
        applet.do("edit.select_all")
        applet.do("edit.nudge", dx=1, dy=0)
        applet.do("edit.set_rule", rule="HighLife")
        applet.do("time.step", generations="1")
        assert applet.status["selection"]["box"] == ["1", "0", "2", "2"]
        change()
        assert applet.status["selection"] is None


@pytest.mark.parametrize("selects", [False, True])
def test_cutting_everything_keeps_the_generation(applet, selects):
    applet.do("time.step", generations="12")
    if selects:
        applet.do("edit.select_all")
    assert pylife.parse(applet.do("edit.copy", cut=True)).population == 5
    assert (applet.cells, applet.generation) == (set(), 12)


def test_the_warm_up_runs_its_commands_without_a_failure(monkeypatch):
    memory = Memory()
    monkeypatch.delattr(Jobs, "_fail")
    finish(warm_up(memory))
    assert memory.pool.bytes_held


def test_saving_goes_on_during_a_jump(jumping):
    applet, jump = jumping
    assert applet.do("store.save")
    assert jump not in applet.replies
