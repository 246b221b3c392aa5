"""Small patterns with states, and a rule file."""

BLINK = """@RULE Blink

Each state becomes the next. An example:
x = 1, y = 1, rule = Blink
A!

@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
var a={0,1,2}
var b={a}
var c={a}
var d={a}
1,a,b,c,d,2  # `one` to two
2,a,b,c,d,1

@COLORS
1 200 0 0
2 0 0 200
"""
IN_BLINK = "x = 2, y = 1, rule = Blink\nAB!\n"
MARKED = "x = 4, y = 3, rule = LifeHistory\nBA2D$2.C$AEAB!"
WALLED = "x = 5, y = 3, rule = LifeHistory\n.A2.F$2.A$3A!"
STAR_WARS = "x = 3, y = 2, rule = 345/2/4\nABC$ABC!"


def whole(pattern):
    """All that decides its future, and its marks."""
    return list(pattern.states()), pattern.rule, pattern.rulestring, pattern.generation
