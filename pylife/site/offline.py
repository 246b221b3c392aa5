"""What makes the site installable and usable offline: manifest, icons and service worker."""

import gzip
import hashlib
import io
import json

from PIL import Image, ImageDraw

from pylife.core.resources import STATIC
from pylife.site.catalog.model import ANIMATION_SUFFIX
from pylife.site.fileset import FileSet, digest
from pylife.site.media import media_type

_ACCENT, _PAPER = "#0b6e6e", "#f7f5f0"
# A glider on a 32-unit tile, inside the circle that a maskable icon may be cut to.
_TILE, _CELL = 32, 5.25
_CORNERS = [(7.375 + 6 * x, 7.375 + 6 * y) for x, y in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]]
_ICON_SIZES = (192, 512)


def installable_files() -> FileSet:
    icons = {f"icon-{size}.png": _png_icon(size) for size in _ICON_SIZES}
    return {"manifest.webmanifest": _manifest(), "icon.svg": _svg_icon(), **icons}


def offline_files(site: FileSet, immutable: list[str]) -> FileSet:
    """The service worker, and what it stores; static/service-worker.js describes both.

    With the build's name in the worker's script, browsers see each new build as new.
    """
    prefixes = tuple(f"{folder}/" for folder in immutable)
    build_id, separate, pack, packed = digest(site), {}, bytearray(), {}
    for name, content in sorted(site.items()):
        if name.startswith(prefixes):
            separate[name] = hashlib.sha256(content).hexdigest()
        elif not name.endswith(ANIMATION_SUFFIX):  # Offline, the cards stay still.
            packed[name] = (len(pack), len(pack) + len(content), media_type(name))
            pack += content
    script = (STATIC / "service-worker.js").read_bytes()
    return {
        "sw.js": script.replace(b"<build id>", build_id.encode()),
        f"offline/{build_id}.json": json.dumps({"separate": separate, "packed": packed}).encode(),
        f"offline/{build_id}.pack": gzip.compress(pack, 6, mtime=0),
    }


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
