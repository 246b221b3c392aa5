"""`pylife search`: its haul file, its progress and its report."""

import os
from argparse import Namespace
from time import monotonic

from pylife.analysis.names import of_apgcode
from pylife.cli import progress
from pylife.cli.executors import run_in_processes, run_on_cluster
from pylife.cli.streams import STANDARD, complain, write_output
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_JOBS
from pylife.library import checks, rule_files
from pylife.library.disk import check_writable, read_file, stream_at, write_file
from pylife.library.soup_search import haul_file
from pylife.library.soup_search.haul import Haul, SoupSeries
from pylife.library.soup_search.schedule import Schedule, core_count

_MOST_UNSETTLED_SHOWN = 10


def search(options: Namespace) -> None:
    jobs = core_count() if options.jobs is None else options.jobs
    if not 1 <= jobs <= MAX_JOBS:
        raise PatternError(f"--jobs goes from 1 to {MAX_JOBS:,}.")
    path, count = options.output, options.count
    is_kept = path not in (None, STANDARD) and stream_at(path) is None
    start, began = _first_haul(options, is_kept), monotonic()

    def keep(haul: Haul) -> None:
        if is_kept:
            write_file(path, haul_file.write(haul))
        rate = (haul.soup_count - start.soup_count) / max(monotonic() - began, 1e-3)
        facts = f"{haul.soup_count:,} soups, {rate:,.0f} a second, {len(haul.counts):,} kinds"
        progress.show("Searching", haul.soup_count, count, facts)

    schedule = Schedule(start, count, keep)
    try:
        with progress.status("Searching"):
            if options.scheduler is not None:
                run_on_cluster(schedule, options.scheduler)
            elif jobs == 1:
                schedule.run_here()
            else:
                run_in_processes(schedule, jobs)
    except (KeyboardInterrupt, PatternError):
        if is_kept and schedule.haul.done:
            complain(f"{path} has the soups counted so far. The same command carries on.")
        elif schedule.haul.done:
            _report(schedule.haul, path)
        raise
    is_written = is_kept and schedule.haul.done
    _report(schedule.haul, None if is_written else path)


def _first_haul(options: Namespace, is_kept: bool) -> Haul:
    """That of the output file, if it is of this search, or else an empty one."""
    rule = checks.rule(options.rule, rule_files.finder(options.rules, None))
    wanted, path = SoupSeries.checked(options.root, options.symmetry, rule), options.output
    if path not in (None, STANDARD):
        check_writable(path)
    if not (is_kept and os.path.exists(path) and (data := read_file(path))):
        return Haul(wanted)
    try:
        haul = haul_file.read(data)
        _check_match(haul, wanted._replace(root=haul.root) if options.root is None else wanted)
        if haul.done and (furthest := haul.done[-1].stop) > options.count:
            raise PatternError(f"This haul goes as far as -n {furthest}. Ask for that or more.")
    except PatternError as error:
        raise PatternError(f"{path}: {error} The file is left as it is.") from None
    if haul.missing(options.count):
        complain(f"{path}: Carrying on after {haul.soup_count:,} soups.")
    return haul


def _check_match(haul: Haul, wanted: SoupSeries) -> None:
    if haul.series != wanted:
        other = "another version of that rule" if str(haul.series) == str(wanted) else wanted
        raise PatternError(f"This haul is of another search: {haul.series}, and not {other}.")


def _report(haul: Haul, output: str | None) -> None:
    if output is not None:
        write_output(output, haul_file.write(haul))
    if output != STANDARD:
        _print_haul(haul)


def _print_haul(haul: Haul) -> None:
    print(f"{haul.summary}.")
    rows = [
        (f"{count:,}", of_apgcode(haul.series.rule, code).name or "", code, seeds[0])
        for (code, count), seeds in zip(haul.census.items(), haul.samples.values(), strict=True)
    ]
    counts, names, seeds = (max((len(row[at]) for row in rows), default=0) for at in (0, 1, 3))
    for count, name, code, seed in rows:
        print(f"  {count:>{counts}}  {name:{names}}  {seed:{seeds}}  {code}")
    if haul.longest_lived:
        print("Longest-lived, in generations:")
    for seed, lifespan in haul.longest_lived:
        print(f"  {lifespan:>7,}  {seed}")
    if unsettled := haul.unsettled:
        more = ", ..." if len(unsettled) > _MOST_UNSETTLED_SHOWN else ""
        shown = ", ".join(unsettled[:_MOST_UNSETTLED_SHOWN])
        print(f"Unsettled ({len(unsettled):,}): {shown}{more}")
