"""The widget that `Pattern.viewer` gives. Only this module needs anywidget."""

from typing import Any

import anywidget
import traitlets

from pylife.applet.protocol import Json
from pylife.notebook.modules import LOADER, player_modules
from pylife.notebook.views import Views
from pylife.pattern import Pattern

_HEIGHT = "440px"


class Viewer(anywidget.AnyWidget):  # type: ignore[misc]
    """A player in a notebook. `pattern` is what it shows."""

    _esm = LOADER.read_text("utf-8")
    _modules = traitlets.List().tag(sync=True)

    def __init__(self, pattern: Pattern) -> None:
        self._views = Views(pattern._document)
        super().__init__(_modules=player_modules(), layout={"height": _HEIGHT})
        self.on_msg(Viewer._answer)

    @property
    def pattern(self) -> Pattern:
        """The generation that it has come to."""
        return Pattern._of(self._views.shown)

    def close(self) -> None:
        self._views.close()
        super().close()

    def _answer(self, request: Json, _: object) -> None:
        self._views.answer(request, self.send)

    def __repr__(self) -> str:
        return f"<Viewer of {self.pattern!r}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[Json, Json]:
        """With a picture, for wherever the notebook is read without its kernel."""
        data, metadata = super()._repr_mimebundle_(**options)
        return data | {"image/png": self.pattern._repr_png_()}, metadata
