"""Where a search's batches run: in processes of this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor

from pylife.cli.streams import complain
from pylife.core.errors import PatternError
from pylife.library.soup_search.schedule import Schedule

_MOST_ON_WINDOWS = 61
_CONNECT_SECONDS = 10


def run_in_processes(schedule: Schedule, jobs: int) -> None:
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as executor:
        try:
            schedule.run_on(executor, lambda: jobs)
        except BrokenExecutor:
            raise PatternError("A worker was killed, perhaps for lack of memory.") from None
        except BaseException:
            for process in multiprocessing.active_children():
                process.kill()  # or the executor would wait for their batches
            raise


def run_on_cluster(schedule: Schedule, address: str) -> None:
    try:
        import distributed
    except ImportError:
        raise PatternError("--scheduler needs Dask: pip install 'pylife-applet[dask]'") from None
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise PatternError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        if not client.nthreads():
            complain("The cluster has no workers yet. Waiting for one.")
        try:
            executor = client.get_executor(pure=False)
            schedule.run_on(executor, lambda: sum(client.nthreads().values()))
        except (distributed.KilledWorker, CancelledError, ImportError, ConnectionError) as error:
            raise PatternError(f"The cluster failed: {error!r}") from None


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it, however that ends."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=exit_with_parent, daemon=True).start()
