"""Each section measures one kind of thing, and holds it to its targets."""

from collections.abc import Callable

from benchmarks.bench import Bench
from benchmarks.report import Findings
from benchmarks.sections import (
    boot,
    build,
    colours,
    embed,
    figures,
    frames,
    jumps,
    library,
    memory,
    response,
    rules,
    search,
    sparse,
    workbench,
)

SECTIONS: dict[str, Callable[[Bench], Findings]] = {
    "jumps": jumps.measure,
    "rules": rules.measure,
    "library": library.measure,
    "frames": frames.measure,
    "colours": colours.measure,
    "figures": figures.measure,
    "response": response.measure,
    "sparse": sparse.measure,
    "boot": boot.measure,
    "workbench": workbench.measure,
    "embed": embed.measure,
    "search": search.measure,
    "memory": memory.measure,
    "build": build.measure,
}

SLOW = ("search", "memory", "build")
