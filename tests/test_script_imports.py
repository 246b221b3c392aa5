"""The page's modules import one way."""

import re
from graphlib import TopologicalSorter

from pylife.core.resources import STATIC

_IMPORT = re.compile(r"""(?:\bfrom |\bimport[ (])"(\.[^"]+)\"""")


def imports(with_types):
    """What each module of static/ imports, at once or on demand."""
    graph = {}
    for path in [*STATIC.rglob("*.js"), *STATIC.rglob("*.d.ts")]:
        text = path.read_text("utf-8")
        if not with_types:
            text = re.sub(r"(?s)/\*\*.*?\*/", "", text)
        module = path.resolve().with_name(path.name.replace(".d.ts", ".js"))
        graph[module] = {(path.parent / name).resolve() for name in _IMPORT.findall(text)}
    return graph


def test_no_modules_import_each_other_in_a_cycle():
    graph = imports(with_types=False)
    assert sum(map(len, graph.values())) > 100
    TopologicalSorter(graph).prepare()  # raises a CycleError that lists the modules


def test_the_player_knows_nothing_of_the_controller_not_even_its_type():
    graph = imports(with_types=True)
    player, controller = (STATIC.resolve() / f"applet/{n}.js" for n in ("player", "controller"))
    reached = {player}
    while new := set().union(*(graph.get(module, ()) for module in reached)) - reached:
        reached |= new
    assert player in graph[controller]
    assert len(reached) > 15
    assert controller not in reached
