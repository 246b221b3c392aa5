"""The one memory budget of a page, which its engines and its boards' histories share."""

from pylife.applet.protocol import command
from pylife.core.limits import DEFAULT_PAGE_BUDGET, MEGABYTE
from pylife.engines import Pool
from pylife.rules import Rule

_LEAST_BUDGET = 8 * MEGABYTE
_SHARE_FOR_HISTORY = 1 / 4


class Memory:
    def __init__(self, budget: int = DEFAULT_PAGE_BUDGET) -> None:
        self.pool = Pool()
        self._boards = 1
        self.budget = budget

    @property
    def budget(self) -> int:
        return self._budget

    @budget.setter
    def budget(self, budget: int) -> None:
        self._budget = budget
        self.pool.budget = int(budget * (1 - _SHARE_FOR_HISTORY))

    @property
    def history_budget(self) -> int:
        """What one board may keep of its past."""
        return int(self.budget * _SHARE_FOR_HISTORY / self._boards)

    def share_among(self, rules: list[Rule]) -> None:
        """Divides the budget among boards with these rules, and lets other rules' engines go."""
        self._boards = max(len(rules), 1)
        self.pool.pin(rules)

    @command("memory.megabytes")
    def megabytes(self, budget: float | None = None) -> int:
        """Sets the budget, if one is given, and tells what it is."""
        if budget:
            self.budget = int(budget * MEGABYTE)
        return self.budget // MEGABYTE

    def back_off(self) -> None:
        """After memory has run out: frees all that can be worked out again, and asks for less."""
        held = self.pool.bytes_held
        self.pool.release()
        # Caches that ran out short of their budget show how much memory there really is.
        too_much = min(self.budget, held) if held > _LEAST_BUDGET else self.budget
        self.budget = max(too_much // 2, _LEAST_BUDGET)
