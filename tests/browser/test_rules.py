def test_choosing_a_rule_and_drawing_in_its_states(home):
    applet = home()
    applet.load("x = 3, y = 3\nbo$2bo$3o!")
    applet.click("Edit")
    state = applet.field("State to draw")
    applet.field("Rule").fill("B1a/S23")
    applet.click("Set")
    applet.element.get_by_role("alert").get_by_text("the letters of 1 are ce").wait_for()
    assert state.is_hidden()

    applet.field("Named rule").select_option("WireWorld")
    state.select_option("3: wire")
    applet.drag((0, 4), (1, 4))
    applet.field("Grid").select_option("Torus")
    applet.until(lambda: applet.field("Rule").input_value() == "WireWorld:T64,64")
    assert [cell for cell in applet.pattern.states() if cell[2] == 3] == [(0, 4, 3), (1, 4, 3)]
