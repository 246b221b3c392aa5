"""Fuzzes rules and rule files: the only way out is a rule that reads back, or a PatternError.

running.py says how to run it.
"""

import atheris

from tests.fuzz.running import fuzz

with atheris.instrument_imports(include=["pylife.rules"]):
    import pylife.rules.files
    import pylife.rules.spelling.hensel  # noqa: F401
    from pylife.core.errors import PatternError
    from pylife.rules import Table, parse_rule, rule_in_file
    from pylife.rules.descriptions import description

from tests.random_rules import FAMILIES, GRIDS, RANGED, random_case

CASES = [random_case(family, seed) for family in FAMILIES for seed in range(2)]
CASES += [random_case("totalistic", 0, grid) for grid in GRIDS]
CASES += [random_case(family, 0, "T") for family in RANGED]
SEEDS = [
    *(case.file or case.rule for case in CASES),
    *("g4b2s345h", "B2/S345/C4", "5,34,45,34,58", "r5b34t45s34t58", "Day & Night History:k20"),
    "@RULE A\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:reflect\n0101\n"
    "@COLORS\n1 2 3 4\n1 2 3 4 5 6\n@NAMES\n1 on",
]


def check(data):
    text = data.decode("utf-8", "replace")
    try:
        rule = rule_in_file(text) if "@" in text[:9] else parse_rule(text)
    except PatternError as error:
        assert str(error).isprintable()
        return
    back = parse_rule(str(rule), lambda name: rule.source)
    assert (back, str(back), back.source) == (rule, str(rule), rule.source)
    assert rule.symmetries[0] == "identity"
    assert description(rule).isprintable()
    if isinstance(rule.family, Table):
        assert rule.family.next_state([rule.states - 1] * 9) < rule.states


if __name__ == "__main__":
    fuzz(check, SEEDS)
