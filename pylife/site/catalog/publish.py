"""The catalog's files in a site, pages apart: pictures, downloads and indexes."""

import json

from pylife import parse
from pylife.site.catalog import glossary
from pylife.site.catalog.model import ANIMATION_SUFFIX, Catalog, CatalogEntry
from pylife.site.fileset import FileSet

_INDEXED_FACTS = (
    *("kind", "period", "velocity", "lifespan", "final_population"),
    *("order", "apgcode", "fires"),
)
# What an applet needs in order to open an entry. Only a search fetches the whole index.
_BRIEF_KEYS = ("slug", "name", "picture", "data", "view", "speed", "follow", "aliases")


def catalog_files(catalog: Catalog) -> FileSet:
    entries = catalog.entries.values()
    records = [_record(entry) for entry in entries]
    files = {
        entry.path(suffix): content
        for entry in entries
        for suffix, content in entry.converted.files.items()
    }
    files |= {entry.path(ANIMATION_SUFFIX): entry.animation for entry in entries if entry.animation}
    files |= _tour_files(catalog)
    return files | {
        "catalog/index.json": _json(records),
        "catalog/index.brief.json": _json([{k: each[k] for k in _BRIEF_KEYS} for each in records]),
    }


def _tour_files(catalog: Catalog) -> FileSet:
    """For each stop with a script, its entry's cells with that script, under the stop's number."""
    files = {}
    for number, stop in enumerate(catalog.tour, 1):
        if stop.script:
            converted = catalog.entries[stop.slug].converted
            suffix = converted.data_suffix
            lines = f"[[ {stop.script.strip()} ]]".splitlines()
            scripted = parse(converted.files[suffix]).with_comments(*lines)
            files[f"tour/{number}{suffix}"] = scripted.to_bytes(suffix.removeprefix("."))
    return files


def glossary_files(catalog: Catalog) -> FileSet:
    """The terms, for the search, and those examples that the catalog lacks."""
    terms = glossary.terms().values()
    examples = [glossary.example_of(term, catalog) for term in terms]
    files = {
        example.path(suffix): example.converted.files[suffix]
        for example in examples
        if not example.is_in_catalog
        for suffix in (example.converted.data_suffix, example.converted.poster.suffix)
    }
    index = [{"slug": term.slug, "name": term.name, "aliases": term.also} for term in terms]
    return files | {"glossary.json": _json(index)}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _record(entry: CatalogEntry) -> dict[str, object]:
    converted, metadata = entry.converted, entry.metadata
    facts = {name: getattr(entry.facts, name) for name in _INDEXED_FACTS}
    return {
        "slug": entry.slug,
        "name": metadata.name,
        "category": entry.category,
        "description": metadata.description,
        "rule": converted.rule,
        "picture": entry.path(converted.picture_suffix),
        "data": entry.path(converted.data_suffix),
        "view": metadata.view,
        "speed": metadata.speed,
        "follow": metadata.follow,
        "discoverer": metadata.discoverer,
        "year": metadata.year,
        "aliases": metadata.aliases,
        "width": converted.width,
        "height": converted.height,
        "population": converted.population,
        **{name: value for name, value in facts.items() if value is not None},
    }
