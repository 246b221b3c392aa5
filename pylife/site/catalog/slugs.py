"""Names for the site's files, from whatever the user's are called."""

import hashlib
import re
import unicodedata
from collections import Counter
from pathlib import PurePosixPath

from pylife.formats.registry import SUFFIXES

_PATTERN_SUFFIXES = tuple(f".{suffix}" for suffix in (*SUFFIXES, "l", "mcl"))
_LONGEST_SLUG = 60
# The site's own index, and what Windows cannot call a file.
_RESERVED = re.compile(r"index|con|prn|aux|nul|com\d|lpt\d")


def readable(name: str) -> str:
    """A file's name as text: composed, as it is typed, and with no undecodable bytes."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def stem_of(file: str) -> str:
    name = readable(PurePosixPath(file).name)
    return PurePosixPath(re.sub(r"(?i)\.gz$", "", name)).stem


def has_pattern_suffix(file: str) -> bool:
    return file.lower().removesuffix(".gz").endswith(_PATTERN_SUFFIXES)


def slug_of(name: str) -> str:
    """Lower-case letters, digits and hyphens: safe in a URL and on any file system."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub(r"[\u0300-\u036f'’]", "", letters)
    slug = "-".join(re.findall(r"[a-z0-9]+", plain))[:_LONGEST_SLUG].strip("-")
    if not slug or re.search(r"[^\W_a-z0-9]", plain):  # Other scripts' names must stay distinct.
        slug = f"{slug or 'pattern'}-{hashlib.sha256(letters.encode()).hexdigest()[:6]}"
    return f"{slug}-1" if _RESERVED.fullmatch(slug) else slug


def unique_slugs(names: dict[str, str]) -> dict[str, str]:
    """For each key, a slug of its name.

    Where names want the same slug, one that is already spelt so keeps it. The rest get numbers.
    """
    wanted = {key: slug_of(name) for key, name in names.items()}
    taken, numbers = set(wanted.values()), Counter[str]()
    slugs = {}
    for key in sorted(names, key=lambda key: (names[key] != wanted[key], key)):
        slug = base = wanted[key]
        numbers[base] += 1
        if numbers[base] > 1:
            while (slug := f"{base}-{numbers[base]}") in taken:
                numbers[base] += 1
            taken.add(slug)
        slugs[key] = slug
    return slugs
