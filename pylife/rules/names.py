"""The names by which rules are known. They follow LifeViewer's aliases and Golly's Help."""

from pylife.core.errors import PatternError

RULES_BY_FAMILY = {
    "Life-like": {
        "Life": "B3/S23",
        "HighLife": "B36/S23",
        "Day & Night": "B3678/S34678",
        "Seeds": "B2/S",
        "Life without Death": "B3/S012345678",
        "34 Life": "B34/S34",
        "2x2": "B36/S125",
        "Morley": "B368/S245",
        "Maze": "B3/S12345",
        "Diamoeba": "B35678/S5678",
        "Replicator": "B1357/S1357",
        "DryLife": "B37/S23",
        "Pedestrian Life": "B38/S23",
        "EightLife": "B3/S238",
        "HoneyLife": "B38/S238",
        "LowDeath": "B368/S238",
        "DotLife": "B3/S023",
        "Flock": "B3/S12",
        "Live Free or Die": "B2/S0",
        "Serviettes": "B234/S",
        "Mazectric": "B3/S1234",
        "Coral": "B3/S45678",
        "Amoeba": "B357/S1358",
        "Anneal": "B4678/S35678",
        "Assimilation": "B345/S4567",
        "Coagulations": "B378/S235678",
        "LongLife": "B345/S5",
        "Stains": "B3678/S235678",
        "Walled Cities": "B45678/S2345",
        "Fredkin": "B1357/S02468",
        "Gnarl": "B1/S1",
        "AntiLife": "B0123478/S01234678",
    },
    "Isotropic": {
        "tlife": "B3/S2-i34q",
        "tHighLife": "B36/S2-i34q",
        "Just Friends": "B2-a/S12",
        "LeapLife": "B2n3/S23-q",
        "Snowflakes": "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
        "Salad": "B2i34c/S2-i3",
    },
    "Hexagonal": {
        "Hexagonal Life": "B2/S34H",
    },
    "Generations": {
        "Brian's Brain": "/2/3",
        "Star Wars": "345/2/4",
        "Frogs": "12/34/3",
        "Fireworks": "2/13/21",
        "Bloomerang": "234/34678/24",
        "Caterpillars": "124567/378/4",
        "Lava": "12345/45678/8",
        "Sticks": "3456/2/6",
        "Transers": "345/26/5",
    },
    "Larger than Life": {
        "Bosco's Rule": "R5,C0,M1,S34..58,B34..45,NM",
        "Bugsmovie": "R10,C0,M1,S123..212,B123..170,NM",
        "Majority": "R4,C0,M1,S41..81,B41..81,NM",
        "Waffle": "R7,C0,M1,S100..200,B75..170,NM",
        "Globe": "R8,C0,M0,S163..223,B74..252,NM",
    },
    "Tables": {"WireWorld": "WireWorld"},
}

NAMED_RULES = {name: rule for rules in RULES_BY_FAMILY.values() for name, rule in rules.items()}

_ALIASES = {
    **dict.fromkeys(["Conway", "Conway's Life", "Game of Life", "Conway's Game of Life"], "Life"),
    **dict.fromkeys(["Bosco", "Bugs"], "Bosco's Rule"),
    "Day and Night": "Day & Night",
    "Move": "Morley",
}


class UnknownRuleError(PatternError):
    """What may be the name of a .rule file that is not at hand."""

    name = ""


def spelling_of(name: str) -> str | None:
    """Case, spaces, hyphens and apostrophes make no difference."""
    wanted = _plain(name)
    known = next((each for each in (*NAMED_RULES, *_ALIASES) if _plain(each) == wanted), None)
    return known and NAMED_RULES[_ALIASES.get(known, known)]


def _plain(name: str) -> str:
    return "".join(letter for letter in "".join(name.lower().split()) if letter not in "'’-_")
