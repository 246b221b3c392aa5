"""Names for the site's files, from whatever the user's are called."""

import hashlib
import re
import unicodedata
from collections import Counter
from pathlib import PurePosixPath

_LONGEST_SLUG = 60
# The site's own index, and what Windows cannot call a file.
_RESERVED = re.compile(r"index|con|prn|aux|nul|com\d|lpt\d")


def readable(name: str) -> str:
    """A file's name as text: composed, as it is typed, and with no undecodable bytes."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def stem_of(file: str) -> str:
    name = readable(PurePosixPath(file).name)
    return PurePosixPath(re.sub(r"(?i)\.gz$", "", name)).stem


def slug_of(name: str) -> str:
    """Lower-case letters, digits and hyphens: safe in a URL and on any file system."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub(r"[\u0300-\u036f'’]", "", letters)
    slug = "-".join(re.findall(r"[a-z0-9]+", plain))[:_LONGEST_SLUG].strip("-")
    if not slug or re.search(r"[^\W_a-z0-9]", plain):  # Other scripts' names must stay distinct.
        slug = f"{slug or 'pattern'}-{hashlib.sha256(letters.encode()).hexdigest()[:6]}"
    return f"{slug}-1" if _RESERVED.fullmatch(slug) else slug


def unique_slugs(files: list[str]) -> dict[str, str]:
    """A slug for each file. Of rivals, one already named just so keeps it; the rest get numbers."""
    wanted = {file: slug_of(stem_of(file)) for file in files}
    taken, numbers = set(wanted.values()), Counter[str]()
    slugs = {}
    for file in sorted(files, key=lambda file: (stem_of(file) != wanted[file], file)):
        slug = base = wanted[file]
        numbers[base] += 1
        if numbers[base] > 1:
            while (slug := f"{base}-{numbers[base]}") in taken:
                numbers[base] += 1
            taken.add(slug)
        slugs[file] = slug
    return slugs
