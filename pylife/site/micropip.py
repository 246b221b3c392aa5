"""micropip, which lets the console install packages, from the index that pip is set to use."""

import html
import os
import re
import sys
from pathlib import Path
from urllib.parse import urljoin

from pylife.site.cache import cached
from pylife.site.downloads import ask, download, download_pinned
from pylife.site.errors import BuildError

VERSION = "0.11.1"
_WHEEL = f"micropip-{VERSION}-py3-none-any.whl"
_INTEGRITY = "sha256-do3hZa245mkGA52P7EEnpX9SLf345vv/h3pGFpQez9M="


def wheel() -> Path:
    return cached(f"pypi/micropip-{VERSION}", _fetch) / _WHEEL


def _fetch(folder: Path) -> None:
    print(f"Downloading micropip {VERSION}", file=sys.stderr)
    page = f"{_index().rstrip('/')}/micropip/"
    link = re.search(rf'href="([^"#]*{re.escape(_WHEEL)}[^"#]*)', download(page).decode())
    if not link:
        raise BuildError(f"pip's package index does not list {_WHEEL}")
    url = urljoin(page, html.unescape(link[1]))
    (folder / _WHEEL).write_bytes(download_pinned(url, _INTEGRITY))


def _index() -> str:
    if chosen := os.environ.get("PIP_INDEX_URL"):
        return chosen
    settings = ask(sys.executable, "-m", "pip", "config", "list")
    configured = re.search(r"^(?:global|install)\.index-url='(.+)'$", settings, re.MULTILINE)
    return configured[1] if configured else "https://pypi.org/simple"
