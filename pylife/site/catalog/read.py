"""From a folder to a Catalog."""

from pathlib import Path

import PIL

from pylife.core.errors import PatternError
from pylife.site.catalog import outline, scan
from pylife.site.catalog.exhibit import Exhibit, exhibit_of
from pylife.site.catalog.facts import Facts, facts_of
from pylife.site.catalog.links import link
from pylife.site.catalog.memo import Memo, code_digest
from pylife.site.catalog.model import Catalog, Entry
from pylife.site.catalog.names import unique_slugs
from pylife.site.errors import BuildError

_CORE = ("rules/*.py", "core/*.py", "tree/*.py")
_EXHIBIT_CODE = (
    *_CORE,
    "formats/**/*.py",
    *(f"site/catalog/{name}.py" for name in ("exhibit", "label", "names", "previews")),
)
_FACTS_CODE = (*_CORE, "engines/**/*.py", "analysis/*.py", "site/catalog/facts.py")


def read_catalog(folder: Path, cache: Path) -> Catalog:
    """The catalog of a folder's good files, with a line about each bad one."""
    problems: list[str] = []
    exhibits = _exhibits(folder, cache, problems)
    if not exhibits:
        causes = f" ({' '.join(problems)})" if problems else ""
        raise BuildError(f"the catalog {folder} holds no pattern that can be read{causes}")
    facts, slugs = _facts(folder, cache, exhibits), unique_slugs(list(exhibits))
    found = (Entry(slugs[file], file, exhibits[file], facts[file]) for file in exhibits)
    categories = outline.arrange(folder, found, problems)
    entries = {entry.slug: entry for each in categories.values() for entry in each.entries}
    # An edited catalog lists its links, and must get them right. A mere folder's are looked for.
    is_edited = (folder / outline.CATEGORIES).exists()
    dead_links = link(entries, in_prose=not is_edited)
    for entry, slug in dead_links if is_edited else ():
        problems.append(scan.problem(entry.file, f'"See also" names no pattern: {slug}.'))
    return Catalog(categories, entries, outline.read_tour(folder, entries, problems), problems)


def _exhibits(folder: Path, cache: Path, problems: list[str]) -> dict[str, Exhibit]:
    keys: dict[str, str] = {}
    failures: dict[str, Exception] = {}
    for file in scan.candidates(folder, problems):
        try:
            keys[file] = scan.fingerprint(folder / file)
        except (OSError, PatternError) as error:
            failures[file] = error
    version = f"{code_digest(*_EXHIBIT_CODE)}-{PIL.__version__}"
    memo = Memo(cache / "exhibits" / version, exhibit_of)
    results = memo.results({key: folder / file for file, key in keys.items()})
    exhibits = {}
    for file, key in keys.items():
        if isinstance(result := results[key], PatternError):
            failures[file] = result
        else:
            exhibits[file] = result
    broken = (file for file in sorted(failures) if scan.claims_to_be_a_pattern(folder / file))
    problems += [scan.problem(file, failures[file]) for file in broken]
    return exhibits


def _facts(folder: Path, cache: Path, exhibits: dict[str, Exhibit]) -> dict[str, Facts]:
    memo = Memo(cache / "facts" / code_digest(*_FACTS_CODE), facts_of)
    results = memo.results({each.cells_digest: folder / file for file, each in exhibits.items()})
    # A pattern that outgrows a limit while it is watched is still a good file.
    known = {key: facts for key, facts in results.items() if isinstance(facts, Facts)}
    return {file: known.get(each.cells_digest, Facts()) for file, each in exhibits.items()}
