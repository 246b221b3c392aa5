"""The commands that work on patterns. Their docstrings are their help."""

import json
from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from pylife.cli.progress import watched
from pylife.cli.streams import (
    STANDARD,
    check_output,
    complain,
    read_input,
    write_pattern,
)
from pylife.core.errors import PatternError
from pylife.core.numbers import checked_generation
from pylife.engines import Pool
from pylife.library import checks, scripted
from pylife.library.saving import Format
from pylife.library.summary import summary
from pylife.tree.document import Document

if TYPE_CHECKING:
    from pylife.analysis import Census, Effort, Identity

_FACTS = (
    *("kind", "period", "displacement", "speed", "apgcode", "lifespan", "final_population"),
    *("fires", "order", "name", "slug", "searched"),
    *("heat", "volatility", "rotor", "mod", "rule_range", "debris", "remarks"),
)


def run(options: Namespace) -> None:
    """Advance a pattern, and report or save the result."""
    if options.json and options.output == STANDARD:
        raise PatternError("--json and -o - both want standard output. Save to a file instead.")
    if options.output is None and (options.format or options.scale != 1):
        raise PatternError("--format and --scale need -o. Use -o - to print the pattern.")
    format = None if options.output is None else _output_format(options)
    document = read_input(options)
    generation = checked_generation(document.generation + options.generations)
    start = document if options.script else replace(document, script=None)
    task = scripted.advanced(start, generation, Pool(), options.engine)
    cells = watched(task, "Running", options.generations).cells
    document = replace(document, cells=cells, generation=generation)
    if format:
        write_pattern(document, format, options)
    if options.json:
        facts = {"generation": generation, "population": document.live.population}
        print(json.dumps({**facts, "bounding_box": document.live.bounds}))
    elif options.output != STANDARD:
        print(summary(document))


def convert(options: Namespace) -> None:
    """Write a pattern in another format."""
    format = _output_format(options)
    write_pattern(read_input(options), format, options)


def identify(options: Namespace) -> None:
    """Say what a pattern is, and count what it settles into."""
    from pylife import analysis

    effort, document = checks.effort(options.effort), first_generation(options)
    identity = watched(analysis.identify(document, Pool(), effort), "Identifying")
    advice = f"To look further, add --effort {10 * options.effort:g}."
    census = _census(document, identity, effort, advice)
    if options.json:
        counts = census and {each.apgcode: each.count for each in census.objects}
        facts = {fact: getattr(identity, fact) for fact in _FACTS}
        becomes = identity.becomes and identity.becomes._asdict()
        print(json.dumps({**facts, "becomes": becomes, "census": counts}, default=str))
        return
    print(identity)
    if identity.apgcode:
        print(f"apgcode: {identity.apgcode}")
    for label, value, _ in analysis.details(identity, document.rule):
        print(f"{label.lower()}: {value}")
    for remark in identity.remarks:
        print(remark)
    if identity.kind == "unknown":
        print(advice)
    if census and (identity.kind == "settles" or sum(each.count for each in census.objects) > 1):
        _print_census(census)


def search(options: Namespace) -> None:
    """Count what many random soups settle into."""
    from pylife.cli import searching

    searching.search(options)


def first_generation(options: Namespace) -> Document:
    """For a command that runs the cells by their rule alone."""
    document = read_input(options)
    if options.script and scripted.awaits_pastes(document):
        complain("The pastes after the first generation are left out. Use run --script first.")
    return document


def _output_format(options: Namespace) -> Format:
    """Checks the output too, before any long work."""
    format: Format | None = options.format
    if format is None:
        format = Format("rle") if options.output == STANDARD else Format.of_path(options.output)
    format.check_scale(options.scale)
    check_output(options.output, format)
    return format


def _census(
    document: Document, identity: "Identity", effort: "Effort", advice: str
) -> "Census | None":
    from pylife import analysis

    if identity.kind not in ("empty", "still life", "oscillator", "spaceship", "settles", "dies"):
        return None
    try:
        return watched(analysis.census(document, Pool(), effort, advice), "Counting")
    except PatternError as error:  # the identity is still true
        complain(str(error))
        return None


def _print_census(census: "Census") -> None:
    counts = max((len(f"{each.count:,}") for each in census.objects), default=0)
    names = max((len(each.name or "") for each in census.objects), default=0)
    for each in census.objects:
        print(f"  {each.count:>{counts},}  {each.name or '':{names}}  {each.apgcode}")
