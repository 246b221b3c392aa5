"""Golly's command line: the peer to time, and the judge of every population."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import Literal, NamedTuple, TypeAlias

from benchmarks.errors import BenchmarkError, WrongResult
from benchmarks.workloads import Workload
from pylife import formats
from pylife.tree import Cells

Algorithm: TypeAlias = Literal[
    "HashLife", "QuickLife", "Generations", "Larger than Life", "RuleLoader"
]

QUICKLIFE_PATIENCE_SECONDS = 30
_LONG_RUN_MS = 2000


class Run(NamedTuple):
    ms: float
    population: int


class Golly:
    def __init__(self) -> None:
        if not shutil.which("bgolly"):
            raise BenchmarkError(
                "bgolly is not on the PATH. It comes with Golly: on Debian, apt install golly."
            )
        self.checks = 0
        self._populations: dict[Workload, int] = {}

    @property
    def version(self) -> str:
        banner = subprocess.run(["bgolly"], capture_output=True, text=True).stdout
        return banner.removeprefix("This is bgolly ").split()[0]

    def hashlife_ms(self, workload: Workload, repeat: int) -> float:
        return self._best_ms(workload, "HashLife", repeat, patience=None)

    def quicklife_ms(self, workload: Workload, repeat: int) -> float | None:
        """None where it cannot finish, or cannot read the file, as with macrocell."""
        try:
            return self._best_ms(workload, "QuickLife", repeat, QUICKLIFE_PATIENCE_SECONDS)
        except (subprocess.TimeoutExpired, _Refused):
            return None

    def fastest(
        self, workload: Workload, algorithms: Sequence[Algorithm], repeat: int
    ) -> tuple[float, Algorithm]:
        return min((self._best_ms(workload, each, repeat, None), each) for each in algorithms)

    def cells(self, workload: Workload, algorithm: Algorithm, scratch: Path) -> Cells:
        """At the workload's end. They are at the origin, since Golly's file has no position."""
        file = scratch / "golly.rle"
        _run(workload, algorithm, None, "-o", str(file))
        return formats.read(file.read_bytes()).cells.at_origin()

    def check(
        self, workload: Workload, population: int | str, algorithm: Algorithm = "HashLife"
    ) -> None:
        """Stops the benchmark unless Golly has this population at the workload's end."""
        if workload not in self._populations:
            self._populations[workload] = _run(workload, algorithm, None).population
        if int(population) != self._populations[workload]:
            raise WrongResult(
                f"{workload.name} at generation {workload.end:,} has {int(population):,} cells, "
                f"but in Golly it has {self._populations[workload]:,}"
            )
        self.checks += 1

    def _best_ms(
        self, workload: Workload, algorithm: Algorithm, repeat: int, patience: float | None
    ) -> float:
        runs = [_run(workload, algorithm, patience)]
        if runs[0].ms < _LONG_RUN_MS:
            runs += [_run(workload, algorithm, patience) for _ in range(repeat - 1)]
        self._populations.setdefault(workload, runs[0].population)
        return min(run.ms for run in runs)


class _Refused(BenchmarkError):
    pass


def golly_folder() -> Path:
    """Has Patterns and Rules: beside the program, or under share/ in a distribution."""
    programs = Path(shutil.which("bgolly") or "").resolve().parent
    for folder in (programs, programs.parent / "share/golly"):
        if (folder / "Rules").is_dir():
            return folder
    raise BenchmarkError(f"Golly's Rules folder is not near {programs / 'bgolly'}.")


def _run(workload: Workload, algorithm: Algorithm, patience: float | None, *options: str) -> Run:
    command = ["bgolly", "-a", algorithm, "-m", str(workload.end), *options]
    if algorithm == "RuleLoader":
        command += ["-s", f"{golly_folder()}/Rules/"]
    # Given a step of 5 × 2^n, HashLife takes five of 2^n. Left to itself, it takes two.
    if workload.generations.bit_count() == 1:
        command += ["-i", str(workload.generations)]
    began = perf_counter()
    done = subprocess.run(
        [*command, workload.path], capture_output=True, errors="replace", timeout=patience
    )
    ms = (perf_counter() - began) * 1000
    counts = re.findall(rf"(?m)^{workload.end:,}: ([\d,]+)$", done.stdout)
    if done.returncode or not counts:
        last_words = (done.stdout + done.stderr).strip().rpartition("\n")[2]
        raise _Refused(f"Golly's {algorithm} could not run {workload.path.name}: {last_words}")
    return Run(ms, int(counts[-1].replace(",", "")))
