"""Temporary folders that are removed even if this process is killed."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Its input ends when the process at the other end does, however that happens.
_CLEANER = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"


@contextmanager
def temporary_folder(prefix: str, parent: Path | None = None) -> Iterator[Path]:
    folder = tempfile.TemporaryDirectory(prefix=prefix, dir=parent)
    cleaner = subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _CLEANER, folder.name],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Out of reach of a signal to our whole process group.
    )
    with cleaner, folder:
        yield Path(folder.name)
