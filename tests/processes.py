"""Ctrl-C for a child process, on POSIX and on Windows."""

import os
import signal
import subprocess


def interruptible():
    """Popen's options for a process that `interrupt` is to reach."""
    if os.name == "nt":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    # A test run in the background ignores Ctrl-C, and its children would too.
    return {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}


def interrupt(process):
    """Windows can send one child only Ctrl-Break, which ends it with no KeyboardInterrupt."""
    process.send_signal(signal.CTRL_BREAK_EVENT if os.name == "nt" else signal.SIGINT)
