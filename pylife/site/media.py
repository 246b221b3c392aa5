"""The media types of a site's files."""

from pathlib import PurePath

TEXT = "text/plain; charset=utf-8"
# Spelled out, because `mimetypes` asks the system, and Windows may call a script plain text.
_COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    **dict.fromkeys([".cells", ".lif", ".mc", ".py", ".rle", ".txt"], TEXT),
}
_TYPES = _COMPRESSIBLE_TYPES | {".gif": "image/gif", ".png": "image/png", ".zip": "application/zip"}


def media_type(name: str) -> str:
    return _TYPES.get(PurePath(name).suffix, "application/octet-stream")


def is_compressible(name: str) -> bool:
    return PurePath(name).suffix in _COMPRESSIBLE_TYPES
