"""Where the files that ship beside the code are: inside an installed package, or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

CATALOG = _ROOT / "catalog"
STATIC = _ROOT / "static"
INDEX_PAGE = _ROOT / "index.html"
