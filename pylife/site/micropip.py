"""micropip, which lets the console install packages."""

import sys
from pathlib import Path

from pylife.site.cache import cached
from pylife.site.downloads import check_integrity, pip_download

VERSION = "0.11.1"
_WHEEL = f"micropip-{VERSION}-py3-none-any.whl"
_INTEGRITY = "sha256-do3hZa245mkGA52P7EEnpX9SLf345vv/h3pGFpQez9M="
_PYODIDES_PYTHON = "3.14"


def wheel() -> Path:
    return cached(f"pypi/micropip-{VERSION}", _fetch) / _WHEEL


def _fetch(folder: Path) -> None:
    print(f"Downloading micropip {VERSION}", file=sys.stderr)
    pip_download(f"micropip=={VERSION}", _PYODIDES_PYTHON, folder)
    [download] = folder.iterdir()
    check_integrity(download.name, download.read_bytes(), _INTEGRITY)
