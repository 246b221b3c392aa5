"""Orders the tests. Leaves out those that their markers rule out, and says so."""

import os
from collections import Counter

import pytest

from tests.shared import SHARED

LEFT_OUT = pytest.StashKey[dict]()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked wide")


@pytest.hookimpl(trylast=True)  # After -k and -m, so that only what was asked for is counted.
def pytest_collection_modifyitems(config, items):
    reasons = {item: reason for item in items if (reason := _reason_to_leave_out(item))}
    items[:] = [item for item in items if item not in reasons]
    # One worker starts on the site and the browser while the other has the rest to get on with.
    with_site = {item.path for item in items if "built_site" in item.fixturenames}
    items.sort(key=lambda item: item.path not in with_site)
    config.hook.pytest_deselected(items=list(reasons))
    config.stash[LEFT_OUT] = dict(Counter(reasons.values()))
    if hasattr(config, "workeroutput"):
        config.workeroutput["left_out"] = config.stash[LEFT_OUT]


def _reason_to_leave_out(item):
    for mark in item.iter_markers("shared"):
        for path in mark.args or [""]:
            if not (SHARED / path).exists():
                absent = f"../shared/{path}" if SHARED.is_dir() else "../shared"
                return f"{absent} is absent; it holds reference files that are not ours to ship"
    if item.get_closest_marker("posix") and os.name != "posix":
        return "of signals, links or file modes that this system lacks"
    if item.get_closest_marker("wide") and not item.config.getoption("all"):
        return "slower and wider; `python3 build.py test --all` runs them"
    return None


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Under xdist only the workers collect, and each finds the same."""
    if left_out := getattr(node, "workeroutput", {}).get("left_out"):
        node.config.stash[LEFT_OUT] = left_out


def pytest_terminal_summary(terminalreporter, config):
    for reason, count in config.stash.get(LEFT_OUT, {}).items():
        tests = "1 test" if count == 1 else f"{count} tests"
        terminalreporter.write_line(f"Left out {tests}: {reason}.", yellow=True)
