"""The commands that publish a catalog. Their docstrings are their help."""

from argparse import Namespace
from pathlib import Path

from pylife.cli.progress import status
from pylife.cli.streams import complain

CATALOG_HELP = "a folder of pattern files, in any format (default: the built-in catalog)"


def site(options: Namespace) -> int:
    """Build the applet and a catalog as a static web site."""
    has_problems = _build(options.output, options)
    print(f"Built {options.output}. To see it: pylife serve {options.output}")
    return int(has_problems)


def serve(options: Namespace) -> int:
    """Build the site and serve it on this machine."""
    from pylife.site import BuildError, serve
    from pylife.site.temporary import temporary_folder

    if options.folder:
        if not (options.folder / "index.html").is_file():
            raise BuildError(f"{options.folder} holds no site. For patterns, use --catalog.")
        serve(options.folder, options.port)
        return 0
    with temporary_folder("pylife-") as scratch:
        has_problems = _build(scratch / "site", options)
        serve(scratch / "site", options.port)
    return int(has_problems)


def _build(folder: Path, options: Namespace) -> bool:
    """Whether any file was bad. Each is reported."""
    from pylife.site import build_site

    with status("Building the site"):
        report = build_site(folder, options.catalog, options.rules)
    for line in (*report.notes, *report.problems):
        complain(line)
    return bool(report.problems)
