"""Scripts on the applet's board."""

import pytest

import pylife
from tests.applet.driver import Driver, Refused

GLIDER = "bo$2bo$3o!"
STREAM = f"PASTET EVERY 30 PASTE {GLIDER} -10 -10"
EATER = "2o$obo$2bo$2b2o!"


def text_of(script, body=GLIDER):
    return f"x = 0, y = 0\n{body}\n#C [[ {script} ]]"


def opened(script, body=GLIDER, **options):
    applet = Driver()
    applet.open(text_of(script, body), **options)
    applet.do("time.start", key=applet.status["key"])
    return applet


def session(applet):
    return applet.host.sessions[applet.number]


def camera(applet):
    viewport = session(applet).viewport
    return *viewport.point_at(320, 240), viewport.pixels_per_cell


def played(applet, ticks, command="time.tick_scripted", **arguments):
    """The generation after each tick."""
    applet.do("time.play")
    generations = []
    for _ in range(ticks):
        applet.do(command, **(arguments or {"frames": 1}))
        generations.append(applet.generation)
    return generations


def shown(applet):
    return session(applet).board.annotations(session(applet).viewport.pixels_per_cell)


def test_pastes_hold_through_steps_jumps_edits_and_undo():
    applet, pattern = opened(STREAM, EATER), pylife.parse(text_of(STREAM, EATER))
    assert applet.painted == set(pattern.play(0))
    for command, arguments, generation in [
        ("time.go_to", {"generation": "10^12"}, 10**12),
        ("time.go_to", {"generation": "60"}, 60),
        ("time.step", {"generations": "-1"}, 59),
        ("time.step", {"generations": "1"}, 60),
        ("time.reset", {}, 0),
        ("time.go_to", {"generation": "45"}, 45),
    ]:
        applet.do(command, **arguments)
        assert applet.cells == set(pattern.play(generation))
    applet.drag("draw", (4, -8), (5, -8), (5, -7), (4, -7))
    applet.do("time.step", generations="50")
    assert applet.cells == set(pattern.play(95)) | {(4, -8), (5, -8), (5, -7), (4, -7)}
    applet.do("time.undo")
    applet.do("time.undo")
    assert pylife.parse(applet.do("file.text")).play(50) == pattern.play(95)


def test_an_edited_catalog_pattern_keeps_its_script():
    applet = opened("PASTET 2 PASTE 2o$2o! 20 0", slug="glider")
    applet.do("edit.toggle")
    applet.do("time.step", generations="2")
    assert (20, 0) in applet.cells


def test_the_graph_counts_the_pastes():
    script = "PASTET 40 PASTE 2o$2o! 9 0 PASTET EVERY 100 PASTEMODE XOR PASTE 2o$2o! 20 0"
    applet, pattern = opened(script, "2o$2o!"), pylife.parse(text_of(script, "2o$2o!"))
    applet.do("time.go_to", generation="210")
    rows = applet.do("graph.csv").decode().split()[1:]
    assert rows == [f"{at},{pattern.play(at).population}" for at in range(211)]


def test_start_stop_and_loop():
    applet = opened("STARTFROM 10 STEP 7 STOP 20 LOOP 30")
    assert (applet.generation, applet.status["script"]["speed"]) == (10, 420)
    assert (played(applet, 3), applet.status["playing"]) == ([17, 20, 20], False)
    assert played(applet, 4) == [27, 0, 7, 14]
    assert played(applet, 2, "time.tick", doublings=8) == [20, 20]
    applet.do("time.step", generations="15")
    assert played(applet, 2, "time.tick_by", generations="1,000") == [1035, 2035]


def test_a_step_that_is_longer_than_the_loop_does_not_stand_still():
    assert played(opened("LOOP 6"), 3, "time.tick", doublings=4) == [5, 0, 5]


def test_a_tick_that_is_dropped_on_its_way_to_stop_leaves_it_playing(monkeypatch):
    monkeypatch.setattr("pylife.core.tasks.SLICE_SECONDS", 0)
    applet = opened(f"STOP 900 {STREAM}")
    applet.do("time.play")
    applet.send("time.tick", doublings=10)
    session(applet).work()
    applet.do("time.drop_tick")
    assert (applet.generation, applet.status["playing"]) == (0, True)


def test_a_script_ends_when_its_board_dies():
    assert opened("STARTFROM 500 PASTET 7 PASTE 2o!", "o!").generation == 8
    applet = opened("STEP 50", "o$bo$2bo!")
    assert (played(applet, 2), applet.status["playing"]) == ([2, 2], False)


def test_settling_waits_for_the_last_paste():
    applet = opened("PASTET 50 PASTE 2o$o! 9 9", "2o$2o!")
    applet.do("time.stop_when_settled", on=True)
    assert played(applet, 2, "time.tick", doublings=5) == [32, 51]


def test_the_camera_moves_in_a_pause_and_between_generations():
    applet = opened('X 0 Y 0 ZOOM 8 LINEAR ALL GPS 20 PAUSE 1/20 X 3 "wait" T 2 X 9')
    applet.do("time.play")
    seen = []
    for _ in range(7):
        applet.do("time.tick_scripted", frames=1)
        seen.append((applet.generation, camera(applet)[0]))
    assert seen == [(0, 2), (0, 3), (0, 4), (0, 5), (0, 6), (1, 7), (1, 8)]


def test_the_users_view_wins_until_it_is_given_back():
    applet = opened("X 0 Y 0 ZOOM 8 TRACK 1 0")
    applet.do("time.step", generations="8")
    assert (camera(applet), applet.status["script"]["camera"]) == ((9, 1, 8), "scripted")
    applet.do("view.pan", dx=0, dy=80)
    applet.do("time.go_to", generation="0")
    applet.do("time.step", generations="20")
    assert (camera(applet), applet.status["script"]["camera"]) == ((9, -9, 8), "taken")
    applet.do("view.rejoin")
    assert camera(applet) == (21, 1, 8)
    applet.do("view.zoom", by=1)
    applet.do("time.reset")
    assert camera(applet) == (1, 1, 8)


def test_the_page_wins_over_the_camera_and_the_camera_over_the_catalog():
    script, view = "X 50 Y 0 ZOOM 8", "0 0 64 48"
    assert camera(opened(script, view=view, pin_view=True)) == (32, 24, 10)
    assert camera(opened(script, view=view, slug="a", follow=True)) == (51, 1, 8)
    assert camera(opened(script, follow=True))[0] < 5


def test_for_reduced_motion_the_camera_cuts():
    applet = opened("X 0 Y 0 ZOOM 8 LINEAR ALL PAUSE 1 X 30")
    session(applet).display.calm.is_on = True
    applet.do("time.play")
    places = set()
    for _ in range(6):
        applet.do("time.tick_scripted", frames=10)
        places.add(camera(applet)[0])
    assert places == {1, 21, 31}


@pytest.mark.parametrize("more", ["STARTFROM 50", "LOOP 90"])
def test_a_link_and_saved_work_keep_the_script_and_who_has_the_camera(more):
    script = f'X 0 Y 0 ZOOM 8 TRACK 1/2 0 {more} LABEL 0 0 8 "a" {STREAM}'
    for pan in (0, 80):
        applet = opened(script, EATER)
        applet.do("time.go_to", generation="30")
        if pan:
            applet.do("view.pan", dx=pan, dy=0)
        copies = {
            "open.link": applet.do("file.link"),
            "open.saved": applet.do("store.save")["text"],
        }
        applet.do("time.step", generations="40")
        for command, text in copies.items():
            other = Driver()
            other.do(command, text.encode(), key="copy")
            if command == "open.link":
                other.do("time.start", key="copy")
            other.do("time.step", generations="40")
            assert (other.cells, shown(other)) == (applet.cells, shown(applet))
            assert camera(other) == camera(applet)


def test_a_loop_that_is_shared_halfway_still_returns_to_its_beginning():
    applet, other = opened("LOOP 10"), Driver()
    applet.do("time.step", generations="8")
    other.do("open.link", applet.do("file.link").encode(), key="link")
    other.do("time.start", key="link")
    assert (other.cells, played(other, 3)) == (applet.cells, [9, 0, 1])


def test_pausing_in_a_pause_keeps_the_camera_where_it_was_seen():
    applet = opened("X 0 Y 0 ZOOM 8 LINEAR ALL PAUSE 1 X 60")
    played(applet, 10)
    applet.do("time.pause", shown="0")
    assert camera(applet)[0] == 10


def test_a_pattern_that_is_all_pastes_is_work_and_can_be_stamped_and_cleared():
    applet = opened("PASTET 3 PASTE 3o!", "!")
    assert applet.status["isWork"]
    applet.do("edit.clear")
    assert applet.status["script"] is None
    applet.do("edit.pick_up", text_of("PASTE 3o!", "!").encode())
    applet.do("edit.land")
    assert len(applet.cells) == 3


def test_what_is_left_out_is_told():
    applet = opened("KILLGLIDERS STARS")
    assert "skips KILLGLIDERS" in applet.status["script"]["warning"]
    assert applet.do("script.notes") == ["Skipped: KILLGLIDERS, STARS."]
    assert Driver().status["script"] is None


def gesture(applet, start, *path, retract=False):
    applet.do("label.press", **applet.at(start))
    for cell in path:
        applet.do("label.drag", **applet.at(cell))
    return applet.do("label.release", retract=retract)


def commands(applet):
    comments = pylife.parse(applet.do("file.text")).comments
    return [line.removeprefix("[[ ").removesuffix(" ]]") for line in comments]


def test_labels_and_arrows_are_added_moved_deleted_and_undone():
    applet = Driver()
    applet.do("view.set_zoom", zoom=4)
    assert gesture(applet, (5, 5))
    applet.do("label.set_text", text='say "hi" ]] <b>')
    label = 'LABEL {} 16 "say "hi"\u2060 ]] <b>"'
    assert commands(applet) == [label.format("5 5")]
    assert not gesture(applet, (5, 5), (6, 5), (7, 8))
    gesture(applet, (-9, -9), (-8, -8), (-3, -4))
    gesture(applet, (-9, -9), (-9, -6))
    applet.do("label.nudge", dx=1, dy=0, last_point=True)
    assert commands(applet) == ["ARROW -9 -6 -5/2 -4 16", label.format("7 8")]
    applet.do("label.delete")
    gesture(applet, (7, 8), (0, 0), retract=True)
    assert commands(applet) == [label.format("7 8")]
    for _ in range(5):
        applet.do("time.undo")
    assert commands(applet) == [label.format("5 5")]
    applet.do("time.undo")
    assert (commands(applet), applet.status["script"]) == ([], None)


def test_a_label_belongs_to_the_whole_timeline_and_leaves_the_script_alone():
    applet = opened('ZOOM 8 TRACK 1 0 LABELT 0 3 0 LABELANGLE 9 LABEL 0 0 8 "old"')
    applet.do("time.step", generations="10")
    applet.do("label.add")
    assert [each.at for each in shown(applet)[:1]] == [(11.5, 1.5)]
    assert applet.do("time.reset") is None
    assert commands(applet) == [
        'LABEL 1 1 8 "Label"',
        'ZOOM 8 TRACK 1 0 LABELT 0 3 0 LABELANGLE 9 LABEL 0 0 8 "old"',
    ]
    assert applet.do("label.list")["titles"] == ["Label", "old"]
    applet.do("view.set_zoom", zoom=-9)
    with pytest.raises(Refused, match="Zoom in"):
        applet.do("label.add", arrow=True)


def test_a_label_does_not_wake_a_script_that_was_not_obeyed():
    applet = Driver("#Life 1.06\n#D [[ PASTET EVERY 1 PASTE 2o$2o! 9 9 ]]\n0 0\n1 0\n2 0")
    applet.do("label.add")
    applet.do("time.step", generations="2")
    assert (len(applet.cells), applet.do("label.list")["titles"]) == (3, ["Label"])


@pytest.mark.parametrize("text", ['"a" "b"', '" ]] "', '5" wide', '"'])
def test_a_label_keeps_its_quotes_through_a_file(text):
    applet = Driver()
    applet.do("label.add")
    applet.do("label.set_text", text=text)
    assert Driver(applet.do("file.text")).do("label.list")["titles"] == [text]


def test_a_terminals_colours_do_not_hide_a_script():
    applet = Driver("#C \x1b[01;31m\x1b[K[[\x1b[m\x1b[K PASTE 2o! 5 5 ]]\x1b(B\n\x1b[32mo!\x1b[0m")
    assert applet.cells == {(0, 0), (5, 5), (6, 5)}
