"""Which colours a picture gets when its rule, its script, its page and its reader all have a say.

The themes are those of LifeViewer, by Chris Rowett.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from pylife.drawing.style import NO_LINES, PLAIN, Style
from pylife.rules import Marked, Rule, Table
from pylife.rules.colours import (
    Colour,
    contrast,
    from_hex,
    has_own_colours,
    ink_for,
    legible,
    mixed,
    ramp,
    state_colours,
)

if TYPE_CHECKING:
    from pylife.scripts.look import Look

_ASKED_LINES_FROM = 4
_HISTORY_STATES = 7
_READABLE = 3
"""The contrast that WCAG asks of graphics."""


class Theme(NamedTuple):
    """Its colours are named as a script's COLOR command names them."""

    background: Colour
    alive: Colour
    aliveramp: Colour
    dead: Colour
    deadramp: Colour
    grid: Colour
    gridmajor: Colour


def _theme(cells: str, lines: str = "505050 707070") -> Theme:
    return Theme(*from_hex(f"{cells} {lines}"))


THEMES = {
    "Mono": _theme("000000 ffffff ffffff 000000 000000"),
    "Blues": _theme("000000 00ffff ffffff 0000ff 00002f"),
    "Fire": _theme("000000 ff9000 ffff00 a00000 200000"),
    "Poison": _theme("000000 00ffff ffffff 008000 001800"),
    "Yellow": _theme("002080 ffff00 ffffff 800080 002f00"),
    "Gray": _theme("000000 b0b0b0 f0f0f0 686868 101010"),
    "Inverse": _theme("ffffff 000000 000000 ffffff ffffff", "e5e5e5 d1d1d1"),
    "Day": _theme("ffffff 0000ff 000000 00ffff f0f0f0", "e5e5e5 d1d1d1"),
    "Occupied": _theme("000000 f0f0f0 f0f0f0 f0f0f0 f0f0f0"),
    "Red": _theme("000000 f0f0f0 f0f0f0 a00000 a00000"),
    "LifeHistory": _theme("000000 00f000 10ff10 0000a0 000060"),
    "Generations": _theme("000000 ffff00 ffffff ff0000 400000"),
    "Golly": _theme("303030 ffffff ffffff 303030 303030"),
    "MCell": _theme("000000 ffff00 ffff00 000000 000000", "400000 630301"),
    "Catagolue": _theme("c0ffee 000000 000000 a0ddcc a0ddcc", "a0ddcc a0ddcc"),
    "Caterer": _theme("36393e ffffff ffffff 36393e 36393e", "000000 000000"),
    "Life32": _theme("ffffff 000080 000080 ffffff ffffff", "c0c0c0 808080"),
    "Book": _theme("ffffff 000000 000000 c0dcff ffdcc0", "c0c0c0 d1d1d1"),
}
_DEFAULT_THEME = THEMES["Blues"]
"""LifeViewer's. It stands in for Margolus and PCA, whose rules pylife does not run."""


def style_for(
    rule: Rule,
    look: "Look | None" = None,
    *,
    theme: str | None = None,
    lines: bool | None = None,
    page: Style = PLAIN,
    page_sets: Collection[str] = (),
) -> Style:
    """The reader's `theme` and `lines` come first. Then come the colours that the page sets itself,
    of "background", "cell" and "grid"; the script's `look`, unless the page sets a "theme"; the
    rule's; and the page's others."""
    style = replace(page, major_lines=mixed(page.lines, page.muted, 0.35))
    if has_own_colours(rule):
        style = _with_states(style, state_colours(rule))
    if theme:
        style = _themed(style, rule, THEMES[theme], {})
    else:
        if look and "theme" not in page_sets:
            style = _scripted(style, rule, look)
        style = _with_page_colours(style, page, page_sets)
    if lines is None and look:
        lines = look.grid
    if not lines:
        return style if lines is None else replace(style, lines_from=NO_LINES)
    major_every = _major_interval(look, theme)
    return replace(style, lines_from=_ASKED_LINES_FROM, major_every=major_every)


def _major_interval(look: "Look | None", theme: str | None) -> int:
    from pylife.scripts.look import Look  # not needed for a rule's own colours

    look = look or Look()
    return look._replace(theme=theme or look.theme).major_interval


def _scripted(style: Style, rule: Rule, look: "Look") -> Style:
    named = {key.lower(): colour for key, colour in look.colours if isinstance(key, str)}
    by_state = {key: colour for key, colour in look.colours if isinstance(key, int)}
    named |= {
        name: by_state[at] for at, name in enumerate(("background", "alive")) if at in by_state
    }
    if look.theme and look.theme != "CUSTOM":
        theme = THEMES.get(look.theme, _DEFAULT_THEME)
        style = _themed(style, rule, _changed(theme, named), named)
    elif rule.states == 2 and named.keys() & {"background", "alive", "aliveramp"}:
        # Its author chose these colours to go with LifeViewer's black, not with the page.
        style = _themed(style, rule, _changed(THEMES["Mono"], named), named)
    else:
        if rule.states == 2 and (dead := named.get("dead") or named.get("deadramp")):
            trail = _tinted_trail(style.background, dead, named.get("deadramp", dead))
            style = replace(style, alive_ramp=style.alive, trail=trail)
        background, alive = named.get("background", style.background), named.get("alive")
        others = _dying(style.states[2:], named) if _decays(rule) else style.states[2:]
        style = _with_states(style, [background, alive or style.alive, *others])
        lines, major_lines = named.get("grid", style.lines), named.get("gridmajor")
        style = replace(style, lines=lines, major_lines=major_lines or style.major_lines)
    states = tuple(by_state.get(state, usual) for state, usual in enumerate(style.states))
    return replace(style, states=states)


def _changed(theme: Theme, named: Mapping[str, Colour]) -> Theme:
    """A ramp that is not named follows the colour that it starts from. No trail stays no trail."""
    colours = theme._asdict()
    if "background" in named and theme.dead == theme.background:
        colours["dead"] = colours["deadramp"] = named["background"]
    colours |= {f"{name}ramp": named[name] for name in ("alive", "dead") if name in named}
    return Theme._make(named.get(name, colour) for name, colour in colours.items())


def _themed(style: Style, rule: Rule, theme: Theme, named: Mapping[str, Colour]) -> Style:
    background, alive, trail = theme.background, theme.alive, (theme.dead, theme.deadramp)
    has_trail = trail != (background, background)
    usual = [legible(colour, background) for colour in style.states]
    if rule.states == 2:
        states = [alive]
    elif _decays(rule):
        first = theme.dead if has_trail else mixed(alive, background, 0.4)
        states = [
            alive,
            *_dying(ramp(first, mixed(first, background, 0.6), rule.states - 2), named),
        ]
    elif rule.is_marked and rule.states == _HISTORY_STATES:
        states = [alive, theme.deadramp, *usual[3:]]
    else:
        states = usual[1:]
    has_ramps = has_trail or theme.aliveramp != alive
    return replace(
        _with_states(style, [background, *states]),
        lines=theme.grid,
        lines_from=NO_LINES,
        major_lines=theme.gridmajor,
        alive_ramp=theme.aliveramp if has_ramps else None,
        trail=trail if has_ramps else None,
    )


def _tinted_trail(background: Colour, first: Colour, last: Colour) -> tuple[Colour, Colour]:
    """Colours that were chosen for another background, faint enough not to pass for live cells."""
    return mixed(background, first, 0.5), mixed(background, last, 0.15)


def _decays(rule: Rule) -> bool:
    return rule.states > 2 and not isinstance(rule.family, Marked | Table)


def _dying(usual: Sequence[Colour], named: Mapping[str, Colour]) -> list[Colour]:
    if not named.keys() & {"dying", "dyingramp"}:
        return list(usual)
    return ramp(named.get("dying", usual[0]), named.get("dyingramp", usual[-1]), len(usual))


def _with_states(style: Style, states: list[Colour]) -> Style:
    """On another background, the lines and the marks change to suit it."""
    background = states[0]
    if background == style.background:
        return replace(style, states=tuple(states))
    ink = ink_for(background)
    return replace(
        style,
        states=tuple(states),
        lines=mixed(background, ink, 0.1),
        major_lines=mixed(background, ink, 0.3),
        accent=legible(style.accent, background, 2 * _READABLE),
        muted=legible(style.muted, background, 2 * _READABLE),
    )


def _with_page_colours(style: Style, page: Style, page_sets: Collection[str]) -> Style:
    """A page that sets only one of the two gets the other as well, if cells would not show."""
    if "background" in page_sets or "cell" in page_sets:
        background = page.background if "background" in page_sets else style.background
        alive = page.alive if "cell" in page_sets else style.alive
        if contrast(alive, background) < _READABLE:
            background, alive = page.states
        if alive != style.alive:
            style = replace(style, alive_ramp=style.alive_ramp and alive)
        others = style.states[2:]
        if background != style.background:
            others = tuple(legible(colour, background) for colour in others)
            if style.trail:  # whose end was made to fade into another background
                first = style.trail[0]
                style = replace(style, trail=_tinted_trail(background, first, first))
        style = _with_states(style, [background, alive, *others])
    if "grid" in page_sets:
        style = replace(style, lines=page.lines, major_lines=mixed(page.lines, page.muted, 0.35))
    return style
