"""Which entry of the browser's storage a tab may write.

Nothing that the user made is overwritten or dropped unless they edit that very work or delete it.
So a tab writes only over the edition that it last read or wrote itself. If another tab has edited
the entry since, this one's work moves to a new entry. An entry that was deleted stays so until its
cells change again.
"""

from typing import TypedDict

from pylife.applet.model.provenance import new_key
from pylife.applet.storage.thumbnail import Thumbnail


class Label(TypedDict, total=False):
    """An entry's first line, for the list. Version 1 has only the first three fields."""

    name: str | None
    population: str
    savedAt: float
    edition: str
    thumbnail: Thumbnail
    title: str
    """The name that the user gave it in the list."""


class Slot(TypedDict):
    """An entry, as a tab last read or wrote it."""

    key: str
    label: Label


def slot_for(label: Label, last: Slot | None, found: Label | None) -> Slot | None:
    """Where to store the work that has this label, or None if it should not be stored.

    `last` is its slot so far, and `found` the label that is there now, if any.
    """
    if last is None:
        return {"key": new_key(), "label": label}
    if found is None and label["edition"] == last["label"].get("edition", ""):
        return None
    if found is not None and _is_same_edition(found, last["label"]):
        return {"key": last["key"], "label": _with_title(label, found)}
    return {"key": new_key(), "label": _with_title(label, last["label"])}


def _is_same_edition(found: Label, known: Label) -> bool:
    if "edition" in found:
        return found["edition"] == known.get("edition", "")
    # A tab that still runs the first release writes no edition.
    return "edition" not in known and found.get("savedAt") == known.get("savedAt")


def _with_title(label: Label, earlier: Label) -> Label:
    return {**label, "title": earlier["title"]} if "title" in earlier else label
