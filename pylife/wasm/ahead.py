"""Functions that are translated once: by the site's build, or else when they are first wanted."""

import marshal
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from pylife.wasm.encoding import Function
from pylife.wasm.host import Unavailable


class Translation:
    def __init__(self, folder: Path, exported: Callable[[], Sequence[Callable[..., object]]]):
        self.path = folder / "translated.marshal"
        """The site's build adds this file, so a page needs neither sources nor the translator."""
        self._exported = exported

    def functions(self) -> list[Function]:
        try:
            return [Function(*fields) for fields in marshal.loads(self.marshalled)]
        except OSError as error:  # as in a program that was bundled without its sources
            raise Unavailable(str(error)) from error

    @cached_property
    def marshalled(self) -> bytes:
        if self.path.exists():
            return self.path.read_bytes()
        from pylife.wasm.translator import translate

        functions = translate(self._exported())
        return marshal.dumps([tuple(function) for function in functions], 2)  # any Python reads 2
