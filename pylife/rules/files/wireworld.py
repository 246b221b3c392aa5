"""Brian Silverman's WireWorld, the one rule table that is built in."""

from dataclasses import replace

from pylife.rules.files import read_table

_TEXT = """@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
{anything}
{no_head}
1,a1,a2,a3,a4,a5,a6,a7,a8,2
2,a1,a2,a3,a4,a5,a6,a7,a8,3
3,1,a1,n1,n2,n3,n4,n5,n6,1
@COLORS
0 48 48 48
1 0 128 255
2 255 255 255
3 255 128 0
@NAMES
0 empty
1 electron head
2 electron tail
3 wire
""".format(
    anything="\n".join(f"var a{number}={{0,1,2,3}}" for number in range(1, 9)),
    no_head="\n".join(f"var n{number}={{0,2,3}}" for number in range(1, 7)),
)

WIREWORLD = replace(read_table(_TEXT), source=None)
