"""Where a board came from, and which piece of the user's work it is."""

import os
from dataclasses import dataclass, field

from pylife.tree import Box


def new_key() -> str:
    """A name that no other tab will choose, even if the console has seeded `random`."""
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Work:
    """Something that the user made or brought, which has one entry in the list of saved work."""

    description: str
    """What the list calls it if its pattern has no name."""
    id: str = field(default_factory=new_key)
    """The same through its edits. Opening saved work again gives it a new one."""
    edition: str = field(default_factory=new_key)
    """Changes with every edit, and not with the generation or the view."""


@dataclass(frozen=True)
class Provenance:
    key: str = ""
    """The page's name for the opening that the board descends from."""
    slug: str | None = None
    """Its entry in the catalog, for as long as it is not edited."""
    work: Work | None = None
    """None while there is nothing to lose: a catalog pattern, a link or a blank board."""
    view: Box | None = None

    @property
    def is_work(self) -> bool:
        return self.work is not None
