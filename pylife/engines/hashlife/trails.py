"""History and Super, whose trails grow without bound, and can cost far more than the live cells.

Marks are exact as long as the trail is within its limit. A jump goes in growing steps, so as to
notice when it is passed. From there on, only the live cells and the walls are run.
"""

from pylife.core.limits import DEFAULT_BUDGET, MAX_TRAIL_CELLS
from pylife.core.tasks import Task
from pylife.engines.hashlife.driver import HashLife
from pylife.engines.kernels import Logic, logic_of, logic_without_marks
from pylife.engines.protocol import Stats
from pylife.rules import Marked, Rule
from pylife.tree import Cells

_FIRST_STEP = 1024
_GROWTH = 4


class MarkedHashLife:
    def __init__(
        self, rule: Rule, budget: int = DEFAULT_BUDGET, driver: type[HashLife] = HashLife
    ) -> None:
        assert isinstance(rule.family, Marked)
        self.rule = rule
        self.budget = budget
        self._family, self._driver = rule.family, driver
        self._engines: dict[Logic, HashLife] = {}

    @staticmethod
    def supports(rule: Rule) -> bool:
        return rule.is_marked and HashLife.supports(rule)

    @property
    def stats(self) -> Stats:
        each = [engine.stats for engine in self._engines.values()]
        return Stats(*map(sum, zip(Stats(0, 0), *each, strict=True)))

    def check_fits(self, cells: Cells) -> None:
        """Any tree fits."""

    def release(self) -> None:
        for engine in self._engines.values():
            engine.release()

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        now, end, next_look = generation, generation + count, _FIRST_STEP
        while now < end and not cells.marks_dropped:
            step, earlier = min(generation + next_look, end) - now, _trail_size(cells)
            cells = yield from self._engine(logic_of(self._family)).advance(cells, now, step)
            now += step
            if _trail_size(cells) > MAX_TRAIL_CELLS:
                cells = cells.without_marks()
            # A trail that has stopped growing is unlikely to start again.
            next_look *= _GROWTH if _trail_size(cells) > earlier else next_look
            if now < end:
                yield now
        if now == end:
            return cells
        has_walls = len(cells.planes) > 1
        logic = logic_without_marks(self._family) if has_walls else logic_of(self._family.base)
        later = yield from self._engine(logic).advance(cells, now, end - now)
        return Cells(*later.planes, marks_dropped=True)

    def _engine(self, logic: Logic) -> HashLife:
        """Half of the budget is for runs with marks, and half for those without."""
        if logic not in self._engines:
            self._engines[logic] = self._driver(self.rule, self.budget, logic)
        for engine in self._engines.values():
            engine.budget = self.budget // max(len(self._engines), 2)
        return self._engines[logic]


def _trail_size(cells: Cells) -> int:
    """The population of the fullest plane of marks, since joining them would take long."""
    return max((plane.population for plane in cells.planes[1:]), default=0)
