"""The three parts as one, and their commands' former names, until their users have switched."""

from pylife.applet.commands.editor import Editor
from pylife.applet.commands.exporting import Exporting
from pylife.applet.commands.opening import Opening
from pylife.applet.commands.playback import Playback
from pylife.applet.commands.saving import Saving
from pylife.applet.model.board import Board
from pylife.applet.view.camera import Camera
from pylife.applet.view.viewport import Viewport


class Files(Opening, Exporting, Saving):
    def __init__(
        self, board: Board, viewport: Viewport, camera: Camera, playback: Playback, editor: Editor
    ) -> None:
        Opening.__init__(self, board, camera, playback, editor)
        Saving.__init__(self, board, viewport)
