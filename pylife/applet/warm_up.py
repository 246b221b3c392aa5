"""Work for a new page's first idle moment, so that the user's first jump finds things ready.

A browser compiles WebAssembly quickly at first, and well only once it has seen it run. Pyodide too
is slow the first time that it does anything. So a small soup is run and drawn, and thrown away.
"""

from pylife.applet.view.viewport import Viewport
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.library.soups import soup_tree
from pylife.rules import LIFE

_SIDE, _GENERATIONS = 128, 512


def warm_up() -> Task[None]:
    soup = soup_tree(_SIDE, _SIDE, density=0.375, seed=1, symmetry="C1")
    later = yield from Pool().engine(LIFE).advance(soup, 0, _GENERATIONS)
    viewport = Viewport()
    viewport.zoom_to(-2, 0, 0)
    viewport.render(later)
