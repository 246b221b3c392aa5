"""The order of a catalog: its categories and its tour."""

import re
import tomllib
from pathlib import Path
from typing import Any

from pylife.site.catalog.model import CatalogEntry, Category, TourStop
from pylife.site.catalog.report import FileReport
from pylife.site.catalog.slugs import readable, slug_of, unique_slugs

CATEGORIES, TOUR = "categories.toml", "tour.toml"

# A file that is in no subfolder goes in the category of its kind.
_TITLE_OF_KIND = {
    "still life": "Still lifes",
    "oscillator": "Oscillators",
    "spaceship": "Spaceships",
    "gun": "Guns",
    "puffer": "Puffers",
    "rake": "Rakes",
    "grows": "Growth",
    "settles": "Reactions",
    "dies": "Reactions",
}
_OTHER_TITLE = "Other patterns"


def arrange(folder: Path, entries: list[CatalogEntry], report: FileReport) -> dict[str, Category]:
    """The categories that have entries: those of categories.toml, then any others."""
    slugs = unique_slugs({_key(title): _key(title) for title in map(_category_title, entries)})
    categories = {}
    for table in _tables(folder / CATEGORIES, "category", ("slug", "title"), report):
        slug, first = slugs.get(_key(table["slug"])) or slug_of(table["slug"]), table.get("first")
        order = [str(each) for each in first] if isinstance(first, list) else []
        categories[slug] = Category(slug, table["title"], str(table.get("introduction", "")), order)
    for entry in sorted(entries, key=_category_order):
        title = _category_title(entry)
        entry.category = slugs[_key(title)]
        categories.setdefault(entry.category, Category(entry.category, title)).entries.append(entry)
    for category in categories.values():
        _sort(category)
    return {slug: category for slug, category in categories.items() if category.entries}


def read_tour(folder: Path, entries: dict[str, CatalogEntry], report: FileReport) -> list[TourStop]:
    tables = _tables(folder / TOUR, "stop", ("slug", "title", "text"), report)
    stops = [
        TourStop(table["slug"], table["title"], table["text"], str(table.get("script", "")))
        for table in tables
    ]
    for stop in stops:
        if stop.slug not in entries:
            report.problem(TOUR, f'There is no pattern "{stop.slug}".')
    return [stop for stop in stops if stop.slug in entries]


def _tables(
    path: Path, name: str, texts: tuple[str, ...], report: FileReport
) -> list[dict[str, Any]]:
    """The [[name]] tables of a file that need not exist. Each must have these texts."""
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig")).get(name) if path.exists() else []
    except (OSError, ValueError) as error:
        report.problem(path.name, error)
        return []
    if isinstance(tables, list) and all(_has_texts(table, texts) for table in tables):
        return tables
    report.problem(path.name, f"Each [[{name}]] needs text for {', '.join(texts)}.")
    return []


def _has_texts(table: object, keys: tuple[str, ...]) -> bool:
    return isinstance(table, dict) and all(isinstance(table.get(key), str) for key in keys)


def _category_title(entry: CatalogEntry) -> str:
    subfolder, is_inside, _ = readable(entry.file).partition("/")
    if not is_inside:
        return _TITLE_OF_KIND.get(entry.facts.kind or "", _OTHER_TITLE)
    return _title(subfolder)


def _title(folder: str) -> str:
    """Such as "My finds" for my_finds. Other punctuation stays: C-- is not C."""
    words = re.sub(r"(?<=[^\W_])[-_]+(?=[^\W_])", " ", folder)
    return words[:1].upper() + words[1:]


def _key(name: str) -> str:
    """Folders are one category only if they would have the same title, capitals apart."""
    return _title(name).casefold()


def _category_order(entry: CatalogEntry) -> tuple[int, str]:
    titles, title = [*_TITLE_OF_KIND.values(), _OTHER_TITLE], _category_title(entry)
    return -1 if "/" in entry.file else titles.index(title), title.casefold()


def _sort(category: Category) -> None:
    rank = {slug: index for index, slug in enumerate(category.first)}
    category.entries.sort(key=lambda entry: (rank.get(entry.slug, len(rank)), _natural(entry.name)))


def _natural(name: str) -> str:
    """A key that puts p8 before p30."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name.casefold())
