"""From a folder to a Catalog."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache as memoised
from pathlib import Path
from typing import TypeAlias

import PIL

from pylife import formats
from pylife.core.errors import PatternError
from pylife.site.catalog import outline, scan
from pylife.site.catalog.animation import animation_of
from pylife.site.catalog.conversion import ConvertedPattern, NotAPatternError, convert
from pylife.site.catalog.facts import Facts, facts_of
from pylife.site.catalog.glossary import link_terms
from pylife.site.catalog.links import link
from pylife.site.catalog.model import Catalog, CatalogEntry
from pylife.site.catalog.relations import relate
from pylife.site.catalog.report import FileReport
from pylife.site.catalog.result_cache import ResultCache, code_digest
from pylife.site.catalog.rule_folders import RuleFolders, is_rule_file
from pylife.site.catalog.slugs import stem_of, unique_slugs
from pylife.site.catalog.workers import in_parallel
from pylife.site.errors import BuildError

# The code that each kind of cached result depends on. A test holds these to the imports.
_RUNNING_CODE = tuple(
    f"{folder}/**/*.py" for folder in ("core", "rules", "tree", "formats", "wasm", "engines")
)
_CONVERSION_CODE = (
    *_RUNNING_CODE,
    "scripts/*.py",
    "library/scripted.py",
    "site/fileset.py",
    *(
        f"site/catalog/{name}.py"
        for name in ("conversion", "metadata", "pictured", "previews", "slugs")
    ),
)
_FACTS_CODE = (
    *_RUNNING_CODE,
    "analysis/**/*.py",
    "analysis/**/*.tsv",
    *(f"site/catalog/{name}.py" for name in ("facts", "makeup", "tool_reports")),
    "site/catalog/conduits.json",
)
_ANIMATION_CODE = (*_CONVERSION_CODE, *_FACTS_CODE, "site/catalog/animation.py")
_WORKER_DIED = "The process that worked on this file died, perhaps for lack of memory."

_Pattern: TypeAlias = tuple[ConvertedPattern, Facts, bytes]
_Outcome: TypeAlias = _Pattern | Exception


def read_catalog(
    folder: Path,
    cache: Path,
    meanwhile: Callable[[], object] = lambda: None,
    rules: Path | None = None,
) -> Catalog:
    """The catalog of a folder's good files, with a line about each of the others.

    `meanwhile` is other work, for this process to do while its workers read the files.
    """
    report, patterns = FileReport(), {}
    files = list(scan.candidates(folder, report))
    rule_files = [file for file in files if is_rule_file(Path(file))]
    for file in rule_files:
        report.left_out(file, "It is a rule file, which serves the patterns that name it.")
    reader = _reader(cache, RuleFolders.of(rules, (folder / file for file in rule_files)))
    outcomes = _outcomes(folder, sorted(set(files) - set(rule_files)), reader, meanwhile)
    for file, outcome in sorted(outcomes.items()):
        if not isinstance(outcome, Exception):
            patterns[file] = outcome
        elif _is_broken(folder / file, outcome):
            report.problem(file, outcome)
        else:
            report.left_out(file, outcome)
    if not patterns:
        causes = "".join(f"\n{line}" for line in (*report.notes, *report.problems))
        raise BuildError(f"the catalog {folder} holds no pattern that can be read{causes}")
    return _catalog_of(folder, patterns, report)


def _is_broken(path: Path, error: Exception) -> bool:
    if isinstance(error, NotAPatternError):
        return False
    return not isinstance(error, PatternError) or scan.claims_to_be_a_pattern(path)


def _catalog_of(folder: Path, patterns: dict[str, _Pattern], report: FileReport) -> Catalog:
    slugs = unique_slugs({file: stem_of(file) for file in patterns})
    found = [CatalogEntry(slugs[file], file, *pattern) for file, pattern in patterns.items()]
    for entry in found:
        if entry.converted.warning:
            report.note(entry.file, entry.converted.warning)
        if (count := entry.converted.patterns_in_file) > 1:
            report.note(entry.file, f"It holds {count:,} patterns. Only the first is in the site.")
    categories = outline.arrange(folder, found, report)
    entries = {entry.slug: entry for each in categories.values() for entry in each.entries}
    # With a categories.toml, only "See also" lines make links, and a dead one is an error.
    is_curated = (folder / outline.CATEGORIES).exists()
    dead_links = link(entries, in_prose=not is_curated)
    for entry, slug in dead_links if is_curated else ():
        report.problem(entry.file, f'"See also" names no pattern: {slug}.')
    link_terms(entries)
    relate(categories)
    tour = outline.read_tour(folder, entries, report)
    return Catalog(categories, entries, tour, report.problems, report.notes)


def _reader(cache: Path, rules: RuleFolders) -> "_CachingReader":
    return _CachingReader(
        ResultCache(cache / "conversions" / f"{code_digest(*_CONVERSION_CODE)}-{PIL.__version__}"),
        ResultCache(cache / "facts" / code_digest(*_FACTS_CODE)),
        ResultCache(cache / "animations" / code_digest(*_ANIMATION_CODE)),
        rules,
    )


def _outcomes(
    folder: Path, files: list[str], reader: "_CachingReader", meanwhile: Callable[[], object]
) -> dict[str, _Outcome]:
    known = {file: outcome for file in files if (outcome := reader.recall(folder / file))}
    # Large files first, so that no core is left with a long job at the end.
    new = sorted(set(files) - set(known), key=lambda file: (-(folder / file).stat().st_size, file))
    outcomes = in_parallel(reader.read, [folder / file for file in new], meanwhile)
    for file, outcome in zip(new, outcomes, strict=True):
        known[file] = outcome or BuildError(_WORKER_DIED)
    reader.conversions.prune()
    reader.facts.prune()
    reader.animations.prune()
    return known


@dataclass(frozen=True)
class _CachingReader:
    conversions: ResultCache[ConvertedPattern]
    facts: ResultCache[Facts]
    animations: ResultCache[bytes]
    rules: RuleFolders

    def recall(self, path: Path) -> _Outcome | None:
        """The outcome, if it takes no work."""
        try:
            key = self._key(path)
        except (OSError, PatternError) as error:
            return error
        converted, animation = self.conversions.get(key), self.animations.get(key)
        facts = converted and self.facts.get(converted.cells_digest)
        return (
            (converted, facts, animation) if converted and facts and animation is not None else None
        )

    def read(self, path: Path) -> _Outcome:
        find = self.rules.finder(path)
        try:
            key = self._key(path)
            converted = self.conversions.get_or_compute(key, lambda: convert(path, find))
        except (OSError, PatternError) as error:
            return error
        except MemoryError:
            return BuildError("There is not enough memory to read this file.")
        document = memoised(lambda: formats.read(path.read_bytes(), find))
        facts, animation = Facts(), b""
        with suppress(PatternError, MemoryError):  # It outgrew a limit, but is still a good file.
            facts = self.facts.get_or_compute(converted.cells_digest, lambda: facts_of(document()))
            animation = self.animations.get_or_compute(
                key, lambda: animation_of(document(), converted, facts)
            )
        return converted, facts, animation

    def _key(self, path: Path) -> str:
        return scan.cache_key(path, self.rules.key_for(path))
