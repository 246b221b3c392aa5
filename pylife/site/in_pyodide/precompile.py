"""Compile pylife, and the part of the standard library that it and Pyodide use.

Bytecode belongs to one version of Python, so this runs in Pyodide itself, under Node. It imports
only modules that Pyodide has loaded anyway: whatever it imported would count as used.
"""

import ast
import codecs
import encodings.aliases
import importlib
import importlib.util
import marshal
import os
import re
import site
import sys
import traceback
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

SITE_PACKAGES = Path(site.getsitepackages()[0])
STDLIB = str(Path(os.__file__).parent)
CONSOLE = "pylife.applet.console.console"  # It runs only once the whole library has arrived.
# What the standard library itself imports late, in everyday calls.
IMPORTED_LATE = ("_pylong", "copy", "encodings.ascii", "encodings.latin_1", "heapq", "warnings")
UNCHECKED_HASH = (1).to_bytes(4, "little")
# To walk the syntax tree of every source would take longer than to compile it.
IMPORT = re.compile(r"\n *((?:from (?!pylife)[\w.]+ )?import (?:\([^)]*\)|.+))")
QUOTED_WORD = re.compile(r"""["']([\w-]+)["']""")


def bytecode(source: bytes, path: str, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return header(source) + marshal.dumps(code)


def header(source: bytes) -> bytes:
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)


def compile_package(paths: list[Path]) -> dict[str, bytes]:
    """The package's files, with bytecode in place of source. Docstrings stay, for help()."""
    files = {}
    for path in paths:
        name, content = str(path.relative_to(SITE_PACKAGES)), path.read_bytes()
        if path.suffix == ".py":
            name, content = f"{name}c", bytecode(content, str(path), optimize=0)
        files[name] = content
    return files


def needs(source: bytes) -> Iterator[str]:
    """The standard modules that a source imports, inside functions too, and its codecs."""
    text = "\n" + source.decode()
    for statement in IMPORT.findall(text):
        with suppress(SyntaxError):  # A line of a docstring may begin with "import" too.
            node = ast.parse(statement).body[0]
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for word in QUOTED_WORD.findall(text):
        yield from codec_modules(word)


def codec_modules(text: str) -> Iterator[str]:
    name = text.lower().replace("-", "_")
    if name.startswith(("utf", "cp", "latin", "iso", "windows", "mac_")) and name.isidentifier():
        with suppress(LookupError):
            codecs.lookup(name)
            yield f"encodings.{encodings.aliases.aliases.get(name, name)}"


def import_everything(sources: list[Path]) -> Iterator[str]:
    """Import all that the applet may; yield a line for each module of pylife that fails."""
    wanted = set(IMPORTED_LATE)
    for path in sources:
        relative = path.relative_to(SITE_PACKAGES)
        module = ".".join(relative.with_suffix("").parts).removesuffix(".__init__")
        if module.startswith(CONSOLE):
            continue
        wanted.update(needs(path.read_bytes()))
        try:
            importlib.import_module(module)
        except Exception as error:
            if not (isinstance(error, ModuleNotFoundError) and error.name == "PIL"):
                yield f"{relative}: does not import in Pyodide: {error!r}"
    for name in sorted(wanted):
        if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
            with suppress(ImportError):  # "json.loads" imports json, then is no module itself.
                importlib.import_module(name)


def format_a_traceback() -> None:
    """An error on its way to JavaScript is formatted, which imports more."""
    try:
        sys.platfrom  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def compile_used_stdlib() -> dict[str, bytes]:
    """Bytecode without docstrings for each module loaded so far from the library's zip."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec and spec.origin}
    names = {path.removeprefix(f"{STDLIB}/") for path in origins if path.startswith(f"{STDLIB}/")}
    with zipfile.ZipFile(STDLIB) as archive:
        compiled = {name: archive.read(name) for name in names if name.endswith(".pyc")}
        for name in sorted(names - compiled.keys()):
            source, path = archive.read(name), f"{STDLIB}/{name}"
            code = sys.modules["sitecustomize"].marshalled.get(path)  # See compile_once.py.
            compiled[f"{name}c"] = header(source) + code if code else bytecode(source, path, 2)
    return compiled


def write_zip(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(name, "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)


def main() -> None:
    paths = sorted(path for path in (SITE_PACKAGES / "pylife").rglob("*") if path.is_file())
    package = compile_package(paths)
    for name, content in package.items():  # Imports then need not compile it all again.
        if name.endswith(".pyc"):
            cached = Path(importlib.util.cache_from_source(str(SITE_PACKAGES / name[:-1])))
            cached.parent.mkdir(exist_ok=True)
            cached.write_bytes(content)
    problems = list(import_everything([path for path in paths if path.suffix == ".py"]))
    format_a_traceback()
    startup = bytecode(Path("startup.py").read_bytes(), f"{STDLIB}/sitecustomize.py", optimize=2)
    write_zip("stdlib-compiled.zip", compile_used_stdlib() | {"sitecustomize.pyc": startup})
    write_zip("pylife-compiled.zip", package)
    Path("problems.txt").write_text("\n".join(problems))


if __name__ == "__main__":
    main()
