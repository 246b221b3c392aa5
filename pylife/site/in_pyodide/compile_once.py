"""The `sitecustomize` of the Pyodide that precompiles.

zipimport compiles each source twice, and precompile.py would do so a third time. With this, the
first result serves for all three.
"""

import marshal
import zipimport

marshalled: dict[str, bytes] = {}
"""The code without docstrings, by the path of its source."""


def compile_source(path: str, source: bytes) -> object:
    if path not in marshalled:
        code = compile(source, path, "exec", dont_inherit=True, optimize=2)
        marshalled[path] = marshal.dumps(code)
    return marshal.loads(marshalled[path])


if __name__ == "sitecustomize":
    zipimport._compile_source = compile_source  # type: ignore[attr-defined]
