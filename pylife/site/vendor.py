"""The picture and video codecs from npm, as ES modules that need no bundler."""

import re

from pylife.site import npm
from pylife.site.fileset import FileSet, read_folder, under

_GIF_EXPORTS = b"export { GifReader, GifReaderLZWOutputIndexStream, GifWriter };\n"
_PNG_EXPORTS = b"""import PngDecoder from "./fast-png/png_decoder.js";
export const decode = (data, options) => new PngDecoder(data, options).decode();
"""
_NOT_FOR_DECODING = ("index.js", "png_encoder.js", "convert_indexed_to_rgb.js", "types.js")
_BARE_IMPORTS = {b"'fflate'": b"'../fflate.js'", b"'iobuffer'": b"'../iobuffer/iobuffer.js'"}


def vendor_files() -> FileSet:
    omggif = (npm.package("omggif") / "omggif.js").read_bytes()
    return {
        "gif.js": omggif.partition(b"// CommonJS.")[0] + _GIF_EXPORTS,
        "png.js": _PNG_EXPORTS,
        "video.js": (npm.package("mediabunny") / "dist/bundles/mediabunny.min.mjs").read_bytes(),
        "fflate.js": (npm.package("fflate") / "esm/browser.js").read_bytes(),
        **under("fast-png", _modules("fast-png")),
        **under("iobuffer", _modules("iobuffer")),
    }


def _modules(package: str) -> FileSet:
    files = read_folder(npm.package(package) / "lib")
    needed = (name for name in files if name.endswith(".js") and name not in _NOT_FOR_DECODING)
    return {name: _for_browsers(files[name]) for name in needed}


def _for_browsers(code: bytes) -> bytes:
    for bare, relative in _BARE_IMPORTS.items():
        code = code.replace(b"from " + bare, b"from " + relative)
    return re.sub(rb"//# sourceMappingURL=.*", b"", code)
