"""Scripts against what LifeViewer was seen to do with them."""

import json

import pytest

import pylife
from pylife import formats
from pylife.scripts import presentation_of
from pylife.scripts.annotations import ShownLabel
from tests.shared import SHARED

pytestmark = pytest.mark.shared("scripts")


def observed(text, expected):
    """What pylife makes of a text, under the keys and at the generations that were recorded."""
    document, pattern = formats.read(text.encode()), pylife.parse(text)
    presentation, zero = presentation_of(document), document.generation
    left, top = corner_of(text, document)

    def place(point):
        return [round(float(point[0] - left), 4), round(float(point[1] - top), 4)]

    def cells(generation):
        states = pattern.play(generation).states()
        listed = [[x - left, y - top, state] for x, y, state in states]
        return listed if document.rule.is_marked else [cell[:2] for cell in listed]

    def view(generation):
        seen = presentation.view_at(zero + generation)
        return {"centre": place(seen), "zoom": round(seen.zoom, 4)}

    def shown(generation):
        zoom = presentation.view_at(zero + generation).zoom
        return presentation.annotations_at(zero + generation, zoom)

    def labels(generation):
        found = (each for each in shown(generation) if isinstance(each, ShownLabel))
        return [{"text": each.text, "at": place(each.at)} for each in sorted(found)]

    def lines(kind):
        return [list(map(place, each.points)) for each in shown(0) if each[0] == kind]

    by_generation = {"cells": cells, "view": view, "labels": labels}
    by_generation["seconds"] = lambda generation: presentation.seconds_at(zero + generation)
    facts = {"arrows": lines("arrow"), "polylines": lines("polyline")}
    for key in ("start", "stop", "loop"):
        facts[key] = getattr(presentation, key) and getattr(presentation, key) - zero
    facts["speed"] = presentation.speed_at(zero)
    facts["autostart"] = presentation.route.others.get("AUTOSTART") not in (None, ("OFF",))
    facts["errors"] = bool(presentation.report.mistakes)
    for key, at in by_generation.items():
        facts[key] = {generation: at(int(generation)) for generation in expected.get(key, ())}
    return {key: facts[key] for key in expected}


def corner_of(text, document):
    """Where the body's (0, 0) is on the plane. In these cases it is the corner of the box."""
    is_placed = "Pos=" in text or document.rule.grid
    return document.cells.bounds[:2] if is_placed else (0, 0)


def test_all_thirty_agree():
    cases = json.loads((SHARED / "scripts" / "cases.json").read_text("utf-8"))
    assert len(cases) == 30
    for case in cases:
        expected = {"errors": False} | case["expect"]
        assert observed(case["text"], expected) == expected, case["text"]
