"""LifeViewer's scripts: the `[[ ]]` blocks among a pattern's comments. See docs/scripts.md.

    words → grammar → placement → pastes, route, annotations, look → presentation

It is imported only for a document whose `script` is not None.
"""

from pylife.scripts.playing import played, started
from pylife.scripts.presentation import Presentation, presentation_of
from pylife.scripts.rebasing import rebased
from pylife.scripts.words import prose, script_lines

__all__ = [
    "Presentation",
    "played",
    "presentation_of",
    "prose",
    "rebased",
    "script_lines",
    "started",
]
