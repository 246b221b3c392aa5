"""Finding a Node that can run Pyodide."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

from pylife.site.downloads import output_of

OLDEST = 18


def find_node() -> str | None:
    """The Node on PATH, else the one inside Playwright, else None."""
    candidates = filter(None, [shutil.which("node"), playwrights_node()])
    return next(filter(_is_recent, candidates), None)


def playwrights_node() -> str | None:
    spec = find_spec("playwright")
    if spec is None or spec.origin is None:
        return None
    name = "node.exe" if os.name == "nt" else "node"
    return shutil.which(str(Path(spec.origin).parent / "driver" / name))


def _is_recent(node: str) -> bool:
    major = output_of(node, "--version").removeprefix("v").partition(".")[0]
    return major.isdigit() and int(major) >= OLDEST
