"""The command line. This module turns every way of ending into an exit status."""

import io
import os
import signal
import sys
from collections.abc import Sequence

from pylife.cli.arguments import new_parser
from pylife.cli.streams import complain
from pylife.core.errors import PatternError

REFUSED, INTERRUPTED, PIPE_CLOSED = 1, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    # Exiting, unlike being killed, removes half-written files.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        options = new_parser().parse_args(arguments)
        status: int | None = options.command(options)
        sys.stdout.flush()
        return status or 0
    except KeyboardInterrupt:
        complain("Interrupted.")
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except PatternError as error:
        complain(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        complain(f"{error.filename}: {cause}." if error.filename else cause)
        if error.errno and not error.filename:
            _abandon_output()
    except MemoryError:
        complain("There is not enough memory.")
    return REFUSED


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would report the failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
