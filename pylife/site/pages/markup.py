"""HTML in which text stays text: whatever is not already `Html` is escaped on its way in."""

from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path


class Html(str):
    """Markup that is safe to write as it is."""


NOTHING = Html()


def html(template: str, /, **values: object) -> Html:
    """The template with its {fields} filled in. Attributes in it must be in double quotes."""
    return Html(template.format_map({name: _markup(value) for name, value in values.items()}))


def join(parts: Iterable[object], separator: str = "") -> Html:
    return Html(separator.join(map(_markup, parts)))


def _markup(value: object) -> str:
    return value if isinstance(value, Html) else escape(str(value))


@cache
def fragment(name: str) -> Html:
    """One of the HTML files in this folder."""
    return Html(Path(__file__).with_name(name).read_text("utf-8"))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
