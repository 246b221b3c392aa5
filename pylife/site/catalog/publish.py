"""The catalog's files in a site, pages apart: pictures, downloads and index.json."""

import json
from dataclasses import asdict

from pylife.site.catalog.model import Catalog, Entry
from pylife.site.files import Files


def catalog_files(catalog: Catalog) -> Files:
    entries = catalog.entries.values()
    index = json.dumps([_record(e) for e in entries], ensure_ascii=False, separators=(",", ":"))
    files = {
        entry.path(suffix): content
        for entry in entries
        for suffix, content in entry.exhibit.files.items()
    }
    return files | {"catalog/index.json": index.encode()}


def _record(entry: Entry) -> dict[str, object]:
    exhibit, label = entry.exhibit, entry.exhibit.label
    return {
        "slug": entry.slug,
        "name": label.name,
        "category": entry.category,
        "description": label.description,
        "rule": exhibit.rule,
        "picture": entry.path(exhibit.picture_suffix),
        "data": entry.path(exhibit.data_suffix),
        "view": label.view,
        "speed": label.speed,
        "follow": label.follow,
        "discoverer": label.discoverer,
        "year": label.year,
        "aliases": label.aliases,
        "width": exhibit.width,
        "height": exhibit.height,
        "population": exhibit.population,
        **{name: value for name, value in asdict(entry.facts).items() if value is not None},
    }
