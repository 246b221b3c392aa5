"""Short circuits from truth tables.

A truth table is an integer with one bit for each case. A function is split on one input at a time,
as in a decision diagram. Each part cares only about its own cases, so a signal that was made for
another part will often do for it too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pylife.engines.kernels.circuit import Signal


class Term(NamedTuple):
    """A signal, and its truth table. That of an inverted signal is a negative number."""

    signal: Signal
    truth: int

    def __invert__(self) -> "Term":
        return Term(~self.signal, ~self.truth)

    def __and__(self, other: "Term") -> "Term":
        return Term(self.signal & other.signal, self.truth & other.truth)

    def __or__(self, other: "Term") -> "Term":
        return Term(self.signal | other.signal, self.truth | other.truth)

    def __xor__(self, other: "Term") -> "Term":
        return Term(self.signal ^ other.signal, self.truth ^ other.truth)


def variables(count: int) -> list[int]:
    """The truth tables of bits 0, 1, 2… of the number of a case."""
    every_case = (1 << (1 << count)) - 1
    return [every_case // ((1 << (1 << bit)) + 1) << (1 << bit) for bit in range(count)]


class Synthesiser:
    """Makes functions of some inputs, and turns to the `spare` ones only where those leave cases
    undecided. All that it makes share their gates."""

    def __init__(self, cases: int, inputs: Sequence[Term], spare: Sequence[Term] = ()) -> None:
        self._cases = cases
        self._inputs, self._spare = inputs, spare
        self._made = [Term(inputs[0].signal.wiring.nowhere, 0), *inputs, *spare]

    def signal(self, truth: int, cases: int | None = None) -> Signal:
        """It has this truth table in all the cases that can occur, or else in those given."""
        cases = cases or self._cases
        return self._term(truth & cases, cases).signal

    def _term(self, on: int, cases: int) -> Term:
        """A term that is true in the cases `on`, and false in the rest of `cases`."""
        if found := self._found(on, cases):
            return found
        side = self._best_side(on, cases)
        here, elsewhere = cases & side.truth, cases & ~side.truth
        term = self._corrected(self._term(on & elsewhere, elsewhere), side, on & here, here)
        self._made.append(term)
        return term

    def _found(self, on: int, cases: int) -> Term | None:
        off = cases ^ on
        for term in self._made:
            if (truth := term.truth & cases) == on or truth == off:
                return term if truth == on else ~term
        return None

    def _best_side(self, on: int, cases: int) -> Term:
        """The input that separates true from false best, so turned that it has the harder half."""
        for inputs in (self._inputs, self._spare):
            splits = [
                (_impurity(on, cases & term.truth), _impurity(on, cases & ~term.truth), term)
                for term in inputs
                if 0 != cases & term.truth != cases
            ]
            if splits:
                inside, outside, term = min(splits, key=lambda split: split[0] + split[1])
                return term if inside >= outside else ~term
        raise AssertionError("the inputs do not decide the function")

    def _corrected(self, term: Term, side: Term, on: int, cases: int) -> Term:
        """The term, changed on one side so as to be right in these cases too."""
        off = cases ^ on
        missing, surplus = on & ~term.truth, off & term.truth
        if not surplus:
            return term | side & self._term(missing, missing | off)
        if not missing:
            return term & ~(side & self._term(surplus, surplus | on))
        wrong = missing | surplus
        if self._found(wrong, cases) or _impurity(wrong, cases) <= _impurity(on, cases):
            return term ^ side & self._term(wrong, cases)
        return term ^ side & (term ^ self._term(on, cases))


def _impurity(on: int, cases: int) -> float:
    """Gini's measure: 0 where the cases are all true or all false."""
    true, count = (on & cases).bit_count(), cases.bit_count()
    return true * (count - true) / count
