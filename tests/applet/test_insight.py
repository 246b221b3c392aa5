"""What the Identify panel is told."""

from tests.applet.driver import Driver


def verdict_on(text):
    return Driver(text).do("ask.identify")


def test_measures_come_with_their_meanings():
    verdict = verdict_on("3o!")
    assert [(each["label"], each["value"]) for each in verdict["measures"][:4]] == [
        ("Heat", "4"),
        ("Rotor", "4"),
        ("Volatility", "0.8"),
        ("Mod", "1"),
    ]
    assert all(each["meaning"] for each in verdict["measures"])
    assert (verdict["remarks"], verdict["offers_census"]) == ([], True)


def test_no_census_is_offered_in_a_rule_that_has_none():
    verdict = verdict_on("x = 3, y = 1, rule = WireWorld\nBAC!")
    assert (verdict["kind"], verdict["offers_census"]) == ("settles", False)


def test_identify_and_why_say_when_a_script_has_more_to_paste():
    applet = Driver("#C [[ PASTET 2 PASTE o! 9 9 ]]\n3o!")
    applet.do("edit.move_cursor", dx=0, dy=0)
    said = []
    for _ in range(3):
        remarks, why = applet.do("ask.identify")["remarks"], applet.do("ask.why")
        said.append(("pastes later" in "".join(remarks), "the script pastes" in why))
        applet.do("time.step", generations="1")
    assert said == [(True, False), (True, True), (False, False)]
