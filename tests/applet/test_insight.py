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
