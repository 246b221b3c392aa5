"""The catalog's names for things that have already been identified by running them."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from pylife.analysis.budget import SITE_EFFORT, Effort
from pylife.analysis.cycles import Cycle
from pylife.analysis.lab import Lab
from pylife.analysis.marks import mark, matching_mark, next_phases, period_of
from pylife.analysis.name_index import INDEX
from pylife.analysis.sources import Source
from pylife.core.tasks import Task
from pylife.rules import Rule
from pylife.tree import Tree

FORMS = "forms"


class Name(NamedTuple):
    name: str | None = None
    slug: str | None = None


class Entry(NamedTuple):
    """One line of the index, whose fields are separated by tabs."""

    slug: str
    name: str
    rule: str
    form: str
    """The mark of the cells as the catalog has them."""
    effort: str = "1"
    """How many times the site's effort it is worth: 0 if no answer is within reach."""
    key: str = ""
    """What it is in every phase: its apgcode, or else its `key_of`."""
    phases: str = ""
    """With a `key_of`, the marks of its spaced phases."""


@cache
def entries() -> list[Entry]:
    return [Entry(*line.split("\t")) for line in INDEX.strip().splitlines()]


def site_effort(tree: Tree, rule: Rule) -> Effort:
    """`SITE_EFFORT`, or for a built-in entry more if that gets an answer, and none if it cannot."""
    alike = [entry for entry in entries() if entry.form.startswith(f"{tree.population}:")]
    for entry in alike:
        if entry.rule == str(rule) and entry.form == mark(tree):
            return SITE_EFFORT.times(int(entry.effort))
    return SITE_EFFORT


def key_of(subject: Cycle | Source) -> str:
    return f"{'cycle' if isinstance(subject, Cycle) else 'source'} {period_of(subject)}"


def of_form(lab: Lab, tree: Tree) -> Task[Name]:
    """The entry with just these cells, in any position and orientation."""
    return (yield from _among(lab, [tree], _shelf(lab, FORMS)))


def of_cycle(lab: Lab, cycle: Cycle, apgcode: str | None) -> Task[Name]:
    if apgcode:
        return next(iter(_shelf(lab, apgcode).values()), Name())
    return (yield from in_any_phase(lab, cycle))


def in_any_phase(lab: Lab, subject: Cycle | Source) -> Task[Name]:
    if not (shelf := _shelf(lab, key_of(subject))):
        return Name()
    return (yield from _among(lab, (yield from next_phases(lab, subject)), shelf))


def _among(lab: Lab, trees: list[Tree], shelf: dict[str, Name]) -> Task[Name]:
    for tree in trees:
        if found := (yield from matching_mark(lab, tree, shelf)):
            return shelf[found]
    return Name()


def _shelf(lab: Lab, key: str) -> dict[str, Name]:
    return _shelves().get((str(lab.rule), key), {})


@cache
def _shelves() -> dict[tuple[str, str], dict[str, Name]]:
    """Names by their marks, for each rule and key. Of two that are alike, the first wins."""
    shelves: defaultdict[tuple[str, str], dict[str, Name]] = defaultdict(dict)
    for entry in entries():
        name = Name(entry.name, entry.slug)
        shelves[entry.rule, FORMS].setdefault(entry.form, name)
        for phase in entry.phases.split(" "):
            shelves[entry.rule, entry.key].setdefault(phase, name)
    return shelves
