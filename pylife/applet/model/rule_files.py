"""The .rule files that have come to an applet, by themselves or with a pattern."""

from pylife.core.limits import MAX_RULE_FILE_BYTES

_MOST_KEPT = 4 * MAX_RULE_FILE_BYTES
"""Characters. The files that came first are forgotten first."""


class RuleFiles:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def keep(self, text: str) -> str:
        """In place of any earlier one of that name, which is the result."""
        from pylife.rules.files import name_in

        self._texts.pop(name := name_in(text), None)
        self._texts[name] = text
        while sum(map(len, self._texts.values())) > _MOST_KEPT and len(self._texts) > 1:
            del self._texts[next(iter(self._texts))]
        return name

    def find(self, name: str) -> str | None:
        from pylife.formats.rule_texts import finder

        return finder(self._texts)(name)
