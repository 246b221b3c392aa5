"""Time the shipped code in Chromium against Golly, and print the figures as Markdown.

A missed target is reported. A wrong result stops the run, with exit status 1.
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Error as BrowserError

from benchmarks import machine
from benchmarks.bench import Bench, say
from benchmarks.errors import BenchmarkError
from benchmarks.golly import Golly
from benchmarks.report import Target, summary
from benchmarks.sections import SECTIONS, SLOW
from benchmarks.workloads import Workload, parse_workload
from pylife.core.errors import PatternError


def main(arguments: list[str]) -> int:
    options = _parser().parse_intermixed_args(arguments)
    try:
        extras = [parse_workload(text, options.generations) for text in options.patterns]
        profiled = options.profile and parse_workload(options.profile, options.generations)
        with ExitStack() as cleanup:
            scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="pylife-")))
            bench = Bench(
                Golly(),
                scratch,
                cleanup,
                options.repeat,
                options.minutes,
                extras,
                options.site,
                options.baseline,
            )
            if profiled:
                _profile(bench, profiled)
            else:
                usual = [name for name in SECTIONS if options.all or name not in SLOW]
                _measure(bench, options.only or usual)
    except (BenchmarkError, PatternError, BrowserError) as error:
        say(f"The benchmark failed: {error}")
        return 1
    return 0


def _measure(bench: Bench, names: list[str]) -> None:
    print(f"# pylife benchmark\n\n{machine.describe(bench)}\n", flush=True)
    targets: list[Target] = []
    for name in names:
        say(f"Measuring {name}")
        findings = SECTIONS[name](bench)
        print(findings.markdown(name.capitalize()), flush=True)
        targets += findings.targets
    print(f"## Summary\n\n{bench.golly.checks} populations agree with Golly's. {summary(targets)}")


def _profile(bench: Bench, workload: Workload) -> None:
    with bench.applets() as applets:
        file = applets.copy_in(workload.path)
        text, population = applets.probe("jumps.profile", file, workload.generations)
    print(text)
    bench.golly.check(workload, population)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    add = parser.add_argument
    add("patterns", nargs="*", metavar="FILE[:N]", help="more jumps: files or catalog slugs")
    add("-g", "--generations", default="2^10", metavar="N", help="where no :N says (default: 2^10)")
    choice = parser.add_mutually_exclusive_group().add_argument
    choice("--only", type=_sections, metavar="SECTION,...", help=f"of {', '.join(SECTIONS)}")
    choice("--all", action="store_true", help=f"add the slow sections: {', '.join(SLOW)}")
    choice("--profile", metavar="SLUG:N", help="only print a profile of this jump under Pyodide")
    add("--repeat", type=_count, default=3, metavar="N", help="tries of each timing (default: 3)")
    add("--minutes", type=_minutes, default=10, help="of the memory section's soup (default: 10)")
    add("--site", type=_site, metavar="DIR", help="a site that is built already, such as dist")
    add("--baseline", type=_site, metavar="DIR", help="an earlier build, to compare frames with")
    return parser


def _sections(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if unknown := [name for name in names if name not in SECTIONS]:
        raise argparse.ArgumentTypeError(f'"{unknown[0]}" is not one of {", ".join(SECTIONS)}')
    return names


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number above 0')
    return int(text)


def _minutes(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise argparse.ArgumentTypeError(f'"{text}" is not a number above 0')
    return float(text)


def _site(text: str) -> Path:
    if not Path(text, "static/life-applet.js").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a built site")
    return Path(text)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
