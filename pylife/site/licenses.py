"""The licences of the software from others that a site ships, with a page that lists them."""

import re
from dataclasses import dataclass
from pathlib import Path

from pylife.site import micropip, npm
from pylife.site.fileset import FileSet, under, unzipped
from pylife.site.pages.rendering import render

_NOTICES = Path(__file__).parent / "notices"


@dataclass(frozen=True)
class _Component:
    title: str
    source: str
    use: str
    licence: str
    file: str
    text: bytes


def license_files() -> FileSet:
    components = [*_runtime(), *_codecs()]
    texts = {component.file: component.text for component in components}
    page = render("licenses/index.html", "licenses.html", components=components)
    return page | under("licenses", texts | {"licenses.css": _notice("licenses.css")})


def _runtime() -> list[_Component]:
    wheel = unzipped(micropip.wheel().read_bytes())
    # Pyodide's npm package carries no text of the licence that it shares with micropip.
    mozilla = wheel[f"micropip-{micropip.VERSION}.dist-info/licenses/LICENSE"]
    packaging = wheel["micropip/_vendored/packaging/LICENSE.BSD"]
    version = npm.version("pyodide")
    pyodide = f"https://github.com/pyodide/pyodide/tree/{version}"
    return [
        _Component(
            f"Pyodide {version}",
            pyodide,
            "Python in the browser",
            "MPL-2.0",
            "pyodide.txt",
            mozilla,
        ),
        _Component(
            "Python",
            "https://www.python.org/downloads/source/",
            "the interpreter and its library",
            "PSF-2.0 and others",
            "python.txt",
            _notice("python.txt"),
        ),
        _Component(
            "Emscripten and C libraries",
            pyodide,
            "parts of Pyodide",
            "MIT, BSD and others",
            "pyodide-libraries.txt",
            _notice("pyodide-libraries.txt"),
        ),
        _Component(
            f"micropip {micropip.VERSION}",
            f"https://github.com/pyodide/micropip/tree/{micropip.VERSION}",
            "installing packages in the console",
            "MPL-2.0",
            "micropip.txt",
            mozilla,
        ),
        _Component(
            "packaging",
            "https://github.com/pypa/packaging",
            "part of micropip",
            "BSD-2-Clause",
            "packaging.txt",
            packaging,
        ),
    ]


def _codecs() -> list[_Component]:
    return [
        _from_npm("omggif", "deanm/omggif", "reading and writing GIFs"),
        _from_npm("fast-png", "image-js/fast-png", "reading PNGs"),
        _from_npm("fflate", "101arrowz/fflate", "part of fast-png"),
        _from_npm("iobuffer", "image-js/iobuffer", "part of fast-png"),
        _from_npm("mediabunny", "Vanilagy/mediabunny", "writing MP4 videos"),
    ]


def _from_npm(name: str, repository: str, use: str) -> _Component:
    if name == "omggif":  # Its licence is the comment that opens its script.
        header = (npm.package(name) / "omggif.js").read_bytes().partition(b"// omggif is")[0]
        text = re.sub(rb"(?m)^// ?", b"", header)
    else:
        text = (npm.package(name) / "LICENSE").read_bytes()
    title, licence = f"{name} {npm.version(name)}", npm.locked()[name]["license"]
    return _Component(title, f"https://github.com/{repository}", use, licence, f"{name}.txt", text)


def _notice(name: str) -> bytes:
    return (_NOTICES / name).read_bytes()
