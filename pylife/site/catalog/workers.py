"""Work on every core, in processes that never outlive the build."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_FEWEST_FOR_A_POOL = 8


def in_parallel(
    work: Callable[[Job], Result], jobs: Sequence[Job], meanwhile: Callable[[], object]
) -> list[Result | None]:
    """The result of each job, or None for one whose process dies even when it runs alone.

    This process calls `meanwhile` once, while the others work.
    """
    if len(jobs) < _FEWEST_FOR_A_POOL:
        meanwhile()
        return [work(job) for job in jobs]
    results: list[Result | None] = [*_until_a_worker_dies(None, work, jobs, meanwhile)]
    # With one worker, we know which job it had if it dies too.
    while len(results) < len(jobs):
        results += _until_a_worker_dies(1, work, jobs[len(results) :], lambda: None)
        if len(results) < len(jobs):
            results.append(None)
    return results


def _until_a_worker_dies(
    workers: int | None,
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    meanwhile: Callable[[], object],
) -> list[Result]:
    # Not `pool.map`: before Python 3.12, a pool that breaks trips over the jobs that it cancels.
    with _pool(workers) as pool:
        futures, results = [], []
        with suppress(BrokenExecutor):
            for job in jobs:
                futures.append(pool.submit(work, job))
        meanwhile()
        with suppress(BrokenExecutor):
            for future in futures:
                results.append(future.result())
        return results


@contextmanager
def _pool(size: int | None) -> Iterator[ProcessPoolExecutor]:
    """On an error or Ctrl-C, its workers stop at once and do not finish their jobs."""
    stop_signal, stop_sender = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(size, initializer=_start_worker, initargs=(stop_signal,))
    with stop_signal, stop_sender, pool:
        try:
            yield pool
        except BaseException:
            stop_sender.send(None)
            raise


def _start_worker(stop_signal: Connection) -> None:
    def exit_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        wait([stop_signal, parent.sentinel])
        os._exit(1)

    gc.set_threshold(50_000)  # Trees are many small objects, and have no cycles.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to report.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A forked worker has the parent's handler.
    threading.Thread(target=exit_with_parent, daemon=True).start()
