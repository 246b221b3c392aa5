"""The catalog's files in a site, pages apart: pictures, downloads and index.json."""

import json
from dataclasses import asdict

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
    return files | {"catalog/index.json": index.encode()}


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
