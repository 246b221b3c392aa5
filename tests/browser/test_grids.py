"""Grids and long ranges in the page."""

from playwright.sync_api import expect

GLIDER = "\nbo$2bo$3o!"


def test_the_engine_follows_the_rule(home):
    applet = home()
    applet.load(f"x = 3, y = 3, rule = B3/S23:K12*,12{GLIDER}")
    start = applet.cells
    applet.field("Engine").select_option("Sparse")
    applet.go_to("96000000000000")
    applet.wait_for("el.generation > 0n")
    assert applet.cells == start
    applet.inside("player.send('edit.set_rule', { rule: 'R1,C0,S2-3,B3' })")
    expect(applet.remark).to_contain_text("The sparse engine runs only two-state rules")
    expect(applet.field("Engine")).to_have_value("dense")
    applet.go_to("96000000000004")
    applet.wait_for("el.generation === 96000000000004n")
    assert applet.cells == {(x + 1, y + 1) for x, y in start}
