"""The engines and the memory that all the applets on a page share."""

from pylife.engines import Engine, HashLife, new_engine
from pylife.limits import MEGABYTE
from pylife.rule import Rule

DEFAULT_PAGE_BUDGET = 256 * MEGABYTE
_LEAST_BUDGET = 8 * MEGABYTE
_SHARE_FOR_HISTORY = 1 / 4


class Pool:
    """One HashLife for each rule in use, so that what one applet works out serves the others."""

    def __init__(self, budget: int = DEFAULT_PAGE_BUDGET) -> None:
        self.budget = budget
        self._boards = 1
        self._hashlives: dict[Rule, HashLife] = {}

    @property
    def history_budget(self) -> int:
        """What one board may keep of its past."""
        return int(self.budget * _SHARE_FOR_HISTORY / self._boards)

    def engine(self, rule: Rule, name: str = "hashlife") -> Engine:
        if name != "hashlife":
            return new_engine(name, rule, self._engine_budget())
        if rule not in self._hashlives:
            self._hashlives[rule] = HashLife(rule)
            self._share_out()
        return self._hashlives[rule]

    def serve(self, rules: list[Rule]) -> None:
        """Divides the budget among boards with these rules, and lets other rules' engines go."""
        self._boards = max(len(rules), 1)
        self._hashlives = {rule: e for rule, e in self._hashlives.items() if rule in rules}
        self._share_out()

    def megabytes(self, budget: float | None = None) -> int:
        """Sets the budget, if one is given, and tells what it is."""
        if budget:
            self.budget = int(budget * MEGABYTE)
        return self.budget // MEGABYTE

    def back_off(self) -> None:
        """After memory has run out: frees all that can be worked out again, and asks for less."""
        held = sum(engine.cache.cost for engine in self._hashlives.values())
        for engine in self._hashlives.values():
            engine.forget()
        # Caches that ran out short of their budget show how much memory there really is.
        too_much = min(self.budget, held) if held > _LEAST_BUDGET else self.budget
        self.budget = max(too_much // 2, _LEAST_BUDGET)

    def _engine_budget(self) -> int:
        return int(self.budget * (1 - _SHARE_FOR_HISTORY) / max(len(self._hashlives), 1))

    def _share_out(self) -> None:
        for engine in self._hashlives.values():
            engine.budget = self._engine_budget()
