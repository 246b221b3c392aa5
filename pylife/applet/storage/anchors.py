"""A script's anchor as it is stored: its numbers with commas between, since they can be huge."""

import re

from pylife.tree.anchor import ScriptAnchor

_NUMBER = "-?[0-9]{1,120}"


def spelt(anchor: ScriptAnchor) -> str:
    return ",".join(str(int(number)) for number in anchor)


def read(text: str) -> ScriptAnchor:
    """Raises ValueError if it is damaged."""
    if not re.fullmatch(",".join([_NUMBER] * len(ScriptAnchor._fields)), text):
        raise ValueError("the script's place cannot be read")
    kinds = ScriptAnchor.__annotations__.values()
    anchor = ScriptAnchor(*(kind(int(n)) for kind, n in zip(kinds, text.split(","), strict=True)))
    if min(anchor.generation, anchor.width, anchor.height) < 0:
        raise ValueError("the script's place is impossible")
    return anchor
