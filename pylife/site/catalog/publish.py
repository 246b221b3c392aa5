"""The catalog's files in a site, pages apart: pictures, downloads and index.json."""

import json
from dataclasses import asdict

from pylife import parse
from pylife.site.catalog.model import Catalog, CatalogEntry
from pylife.site.fileset import FileSet


def catalog_files(catalog: Catalog) -> FileSet:
    entries = catalog.entries.values()
    index = json.dumps([_record(e) for e in entries], ensure_ascii=False, separators=(",", ":"))
    files = {
        entry.path(suffix): content
        for entry in entries
        for suffix, content in entry.converted.files.items()
    }
    return files | _tour_files(catalog) | {"catalog/index.json": index.encode()}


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


def _record(entry: CatalogEntry) -> dict[str, object]:
    converted, metadata = entry.converted, entry.metadata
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
        **{name: value for name, value in asdict(entry.facts).items() if value is not None},
    }
