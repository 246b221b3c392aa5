import pytest

from pylife.core.errors import PatternError
from pylife.rules import Rule


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("b3s23", "B3/S23"),
        ("S32/B3", "B3/S23"),
        ("23/3", "B3/S23"),
        ("3/23", "B23/S3"),
        (" life ", "B3/S23"),
        ("B36 / S23", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("/2", "B2/S"),
        ("B234", "B234/S"),
        ("012345678/3", "B3/S012345678"),
    ],
)
def test_spellings(text, rule):
    assert str(Rule.parse(text)) == rule


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("B03/S23", "B0"),
        ("23/03", "B0"),
        ("345/2/4", "Generations"),
        ("B2/S/C3", "Generations"),
        ("WireWorld", "multi-state"),
        ("B3/S2-i34q", "non-totalistic"),
        ("MAPARYXfhZofugWaH7oaIDogBZofuho", "non-totalistic"),
        ("B2/S34H", "hexagonal"),
        ("B2/S013V", "von Neumann"),
        ("R2,C0,M1,S2..3,B3..3,NM", "Larger than Life"),
        ("W110", "one-dimensional"),
        ("B3/S23:T30,20", "bounded"),
        ("B39/S23", "9 neighbours"),
        ("", "unknown"),
    ],
)
def test_other_families_are_refused_by_name(text, cause):
    with pytest.raises(PatternError, match=cause):
        Rule.parse(text)
