"""From a folder to a Catalog."""

from pathlib import Path

import PIL

from pylife.core.errors import PatternError
from pylife.site.catalog import outline, scan
from pylife.site.catalog.conversion import ConvertedPattern, convert
from pylife.site.catalog.facts import Facts, facts_of
from pylife.site.catalog.links import link
from pylife.site.catalog.model import Catalog, CatalogEntry
from pylife.site.catalog.result_cache import ResultCache, code_digest
from pylife.site.catalog.slugs import unique_slugs
from pylife.site.errors import BuildError

_CORE = ("rules/*.py", "core/*.py", "tree/*.py")
_CONVERSION_CODE = (
    *_CORE,
    "formats/**/*.py",
    *(f"site/catalog/{name}.py" for name in ("conversion", "metadata", "previews", "slugs")),
)
_FACTS_CODE = (*_CORE, "engines/**/*.py", "analysis/*.py", "site/catalog/facts.py")


def read_catalog(folder: Path, cache: Path) -> Catalog:
    """The catalog of a folder's good files, with a line about each bad one."""
    problems: list[str] = []
    conversions = _conversions(folder, cache, problems)
    if not conversions:
        causes = f" ({' '.join(problems)})" if problems else ""
        raise BuildError(f"the catalog {folder} holds no pattern that can be read{causes}")
    facts, slugs = _facts(folder, cache, conversions), unique_slugs(list(conversions))
    found = (
        CatalogEntry(slugs[file], file, conversions[file], facts[file]) for file in conversions
    )
    categories = outline.arrange(folder, found, problems)
    entries = {entry.slug: entry for each in categories.values() for entry in each.entries}
    # With a categories.toml, only "See also" lines make links, and a dead one is an error.
    is_curated = (folder / outline.CATEGORIES).exists()
    dead_links = link(entries, in_prose=not is_curated)
    for entry, slug in dead_links if is_curated else ():
        problems.append(scan.problem(entry.file, f'"See also" names no pattern: {slug}.'))
    return Catalog(categories, entries, outline.read_tour(folder, entries, problems), problems)


def _conversions(folder: Path, cache: Path, problems: list[str]) -> dict[str, ConvertedPattern]:
    keys: dict[str, str] = {}
    failures: dict[str, Exception] = {}
    for file in scan.candidates(folder, problems):
        try:
            keys[file] = scan.fingerprint(folder / file)
        except (OSError, PatternError) as error:
            failures[file] = error
    version = f"{code_digest(*_CONVERSION_CODE)}-{PIL.__version__}"
    stored = ResultCache(cache / "conversions" / version, convert)
    results = stored.results({key: folder / file for file, key in keys.items()})
    conversions = {}
    for file, key in keys.items():
        if isinstance(result := results[key], PatternError):
            failures[file] = result
        else:
            conversions[file] = result
    broken = (file for file in sorted(failures) if scan.claims_to_be_a_pattern(folder / file))
    problems += [scan.problem(file, failures[file]) for file in broken]
    return conversions


def _facts(folder: Path, cache: Path, conversions: dict[str, ConvertedPattern]) -> dict[str, Facts]:
    stored = ResultCache(cache / "facts" / code_digest(*_FACTS_CODE), facts_of)
    results = stored.results(
        {each.cells_digest: folder / file for file, each in conversions.items()}
    )
    # A pattern that outgrows a limit while it is watched is still a good file.
    known = {key: facts for key, facts in results.items() if isinstance(facts, Facts)}
    return {file: known.get(each.cells_digest, Facts()) for file, each in conversions.items()}
