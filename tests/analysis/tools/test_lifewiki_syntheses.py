"""LifeWiki's syntheses, beside what their comments say and what a plain count finds."""

import re
import tarfile
from collections import Counter

import pytest

import pylife
from pylife.tree import TRANSFORMS
from tests.shared import SHARED

pytestmark = [pytest.mark.wide, pytest.mark.shared("lifewiki.tar.gz")]

GLIDER = pylife.parse("bo$2bo$3o!")
FORMS = {frozenset(GLIDER[n](turn).at_origin()) for n in range(4) for turn in TRANSFORMS}
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def plain_count(pattern):
    left, count = set(pattern), 0
    while left:
        group = [left.pop()]
        for x, y in group:
            near = left & {(x + dx, y + dy) for dx, dy in AROUND}
            left -= near
            group += near
        west, north = map(min, zip(*group, strict=True))
        count += frozenset((x - west, y - north) for x, y in group) in FORMS
    return count


def claimed_counts():
    with tarfile.open(SHARED / "lifewiki.tar.gz") as archive:
        for member in archive:
            if re.search(r"synth.*\.rle$", member.name):
                pattern = pylife.parse(archive.extractfile(member).read())
                claims = re.findall(r"(?<![\w-])(\d+)-glider synthes", " ".join(pattern.comments))
                if claims:
                    yield pattern, set(map(int, claims))


def test_the_gliders_are_those_that_are_drawn():
    verdicts = Counter()
    for pattern, claims in claimed_counts():
        gliders = pattern.synthesis(effort=0.1).gliders
        assert gliders == plain_count(pattern), pattern.name
        differs = "more" if gliders > max(claims) else "fewer"
        verdicts["agrees" if gliders in claims else differs] += 1
    assert verdicts == {"agrees": 135, "more": 25, "fewer": 14}
