"""The parts of pylife that a newcomer does not need. Each is fetched at its first import."""

from typing import NamedTuple


class Part(NamedTuple):
    purpose: str
    """It completes "The part of pylife that … could not be downloaded"."""
    paths: str
    """How its files' paths in the package begin, with spaces between."""

    def holds(self, file: str) -> bool:
        return file.removeprefix("pylife/").startswith(tuple(self.paths.split()))


# Drawing a frame cannot fail as a command can, so these also come with whatever asks for them.
_COLOURS = """
    drawing/themes. drawing/annotations. drawing/lettering. drawing/colourings/ages.
    drawing/colourings/density. drawing/colourings/differences. drawing/colourings/envelope.
    tree/shades.
"""

PARTS = {
    "colours": Part("colours cells", _COLOURS),
    "scripts": Part("obeys scripts", f"scripts/ applet/commands/labels. {_COLOURS}"),
    "rules": Part(
        "runs other rules",
        f"""rules/spelling/ rules/files/ engines/dense/ engines/bounded. engines/seams.
        engines/hashlife/trails. engines/kernels/marks. engines/kernels/tables. formats/mcell.
        formats/rule_texts. formats/state_runs. formats/picture/states. tree/numbered_states.
        applet/commands/why. {_COLOURS}""",
    ),
    "analysis": Part(
        "analyses patterns",
        "analysis/ library/tools. engines/envelope. tree/clusters. tree/islands. tree/stencils.",
    ),
    "search": Part(
        "searches soups", "library/soup_search/ library/hashsoups. applet/commands/soups."
    ),
    "figures": Part("draws figures", "drawing/figures/ drawing/animation. library/figures."),
    "plain-python": Part(
        "runs HashLife step by step",
        """applet/lessons/ engines/hashlife/python_store. engines/hashlife/leaps.
        engines/hashlife/observed. engines/kernels/integers.""",
    ),
    "console": Part("runs the console", "applet/console/"),
}
"""By the name of the pack. A module that is in several is fetched with the first."""
