"""Links that come from running the entries: what each is made of, and what it turns into."""

from pylife.site.catalog.makeup import ObjectCount
from pylife.site.catalog.model import CatalogEntry, Category, ListedObject


def relate(categories: dict[str, Category]) -> None:
    """Fill them in both ways. Entries are told by their cells, so any catalog will do."""
    entries = _famous_first(categories)
    by_key: dict[tuple[str, str | None], CatalogEntry] = {}
    # A pattern that is an object beats one that is only named after it.
    for entry in sorted(entries, key=lambda entry: entry.slug != entry.facts.known_as):
        for key in (entry.facts.apgcode, entry.facts.known_as):
            by_key.setdefault((entry.facts.plain_rule, key), entry)

    def listed(entry: CatalogEntry, objects: tuple[ObjectCount, ...]) -> list[ListedObject]:
        found = [(by_key.get((entry.facts.plain_rule, each.key)), each) for each in objects]
        return [
            ListedObject(other.name, other.slug, each.copies)
            if other and other is not entry
            else ListedObject(each.name or each.key, None, each.copies)
            for other, each in found
        ]

    by_slug = {entry.slug: entry for entry in entries}
    for entry in entries:
        entry.made_of = listed(entry, entry.facts.makeup.objects if entry.facts.makeup else ())
        entry.turns_into = listed(entry, entry.facts.products)
        itself = ListedObject(entry.name, entry.slug)
        for slug in {each.slug for each in entry.made_of if each.slug}:
            by_slug[slug].part_of.append(itself)
        for slug in {each.slug for each in entry.turns_into if each.slug}:
            by_slug[slug].comes_from.append(itself)


def _famous_first(categories: dict[str, Category]) -> list[CatalogEntry]:
    """The first entry of each category, then the second of each, and so on."""
    ranked = [pair for category in categories.values() for pair in enumerate(category.entries)]
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]
