"""The three questions. So far they are answered for patterns that are periodic already."""

from pylife.analysis.budget import DEFAULT_EFFORT, Effort
from pylife.analysis.results import Census, CensusObject, Identity, Kind
from pylife.engines import Engine
from pylife.errors import PatternError
from pylife.tasks import Task, counted_from
from pylife.tree import Tree


def identify(tree: Tree, engine: Engine, effort: Effort = DEFAULT_EFFORT) -> Task[Identity]:
    """What the pattern is, or "unknown" if `effort` runs out first."""
    if not (box := tree.bounds):
        return Identity("empty")
    phases = [tree]
    for period in range(1, 257):
        later = yield from counted_from(period - 1, engine.advance(phases[-1], 1))
        if not (moved := later.bounds):
            return Identity("dies", lifespan=period, final_population=0, searched=period)
        dx, dy = moved.x - box.x, moved.y - box.y
        if later == tree.shifted(dx, dy):
            kind: Kind = "spaceship" if dx or dy else "oscillator" if period > 1 else "still life"
            return Identity(kind, period, (dx, dy), _code(phases, kind), searched=period)
        phases.append(later)
        yield period
    return Identity("unknown", searched=256)


def _code(phases: list[Tree], kind: Kind) -> str:
    from pylife.formats.apgcode import wechsler
    from pylife.tree.tree import TRANSFORMS

    codes = (wechsler(phase.transformed(turn)) for phase in phases for turn in TRANSFORMS)
    prefix = {"still life": f"xs{phases[0].population}", "oscillator": f"xp{len(phases)}"}
    return prefix.get(kind, f"xq{len(phases)}") + "_" + min(codes, key=lambda c: (len(c), c))


def settle(tree: Tree, engine: Engine, effort: Effort = DEFAULT_EFFORT) -> Task[int | None]:
    """The generations until it settles or dies: 0 if it has, None if it was not seen to."""
    identity = yield from identify(tree, engine, effort)
    return None if identity.kind == "unknown" else identity.lifespan or 0


def census(tree: Tree, engine: Engine, effort: Effort = DEFAULT_EFFORT) -> Task[Census]:
    """The objects that the pattern settles into, escaping ships included."""
    identity = yield from identify(tree, engine, effort)
    if identity.kind == "unknown":
        raise PatternError(f"The pattern has not settled after {identity.searched:,} generations.")
    if not identity.apgcode:
        return Census(identity.lifespan or 0, ())
    return Census(0, (CensusObject(identity.apgcode, 1, None, None, tree.at_origin()),))
