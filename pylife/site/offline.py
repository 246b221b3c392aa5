"""What makes the site installable and usable offline: manifest, icons and service worker."""

import io
import json

from PIL import Image, ImageDraw

from pylife.resources import STATIC
from pylife.site.files import Files

_ACCENT, _PAPER = "#0b6e6e", "#f7f5f0"
# A glider on a 32-unit tile, inside the circle that a maskable icon may be cut to.
_TILE, _CELL = 32, 5.25
_CORNERS = [(7.375 + 6 * x, 7.375 + 6 * y) for x, y in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]]
_ICON_SIZES = (192, 512)


def installable_files() -> Files:
    icons = {f"icon-{size}.png": _png_icon(size) for size in _ICON_SIZES}
    return {"manifest.webmanifest": _manifest(), "icon.svg": _svg_icon(), **icons}


def service_worker(build_id: str) -> bytes:
    """The worker's script. With the build's name in it, browsers see each new build as new."""
    script = (STATIC / "service-worker.js").read_bytes()
    return script.replace(b"<build id>", build_id.encode())


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "pylife: Conway's Game of Life",
        "short_name": "pylife",
        "description": "Run, edit and identify Life patterns, with an illustrated catalog.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _ACCENT,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _svg_icon() -> bytes:
    cells = "".join(
        f'<rect x="{x}" y="{y}" width="{_CELL}" height="{_CELL}" rx="1"/>' for x, y in _CORNERS
    )
    # Nothing crops a favicon, so its glider can be larger.
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="4 4 24 24">'
        f'<rect x="4" y="4" width="24" height="24" rx="4" fill="{_ACCENT}"/>'
        f'<g fill="{_PAPER}">{cells}</g></svg>\n'
    ).encode()


def _png_icon(size: int) -> bytes:
    unit = 2 * size / _TILE  # Drawn at twice the size, for smooth corners.
    image = Image.new("RGB", (2 * size, 2 * size), _ACCENT)
    for x, y in _CORNERS:
        box = (x * unit, y * unit, (x + _CELL) * unit, (y + _CELL) * unit)
        ImageDraw.Draw(image).rounded_rectangle(box, unit, fill=_PAPER)
    buffer = io.BytesIO()
    image.reduce(2).save(buffer, "PNG")
    return buffer.getvalue()
