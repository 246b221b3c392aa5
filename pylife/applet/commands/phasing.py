"""Running some cells on or back while the board's generation stands still. Each is one edit."""

from pylife.applet.commands.editor import Editor
from pylife.applet.commands.playback import Playback
from pylife.applet.jobs import QUESTIONS, Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera
from pylife.core.errors import PatternError
from pylife.core.numbers import parse_generations
from pylife.core.tasks import Task
from pylife.tree import Cells
from pylife.tree.document import Document


class Phasing:
    """Where B0 makes space flash, they go by twos, to stay in phase with the rest of the board."""

    def __init__(
        self, board: Board, camera: Camera, playback: Playback, editor: Editor, jobs: Jobs
    ) -> None:
        self._board, self._camera, self._playback = board, camera, playback
        self._editor, self._jobs = editor, jobs

    @command("phase.advance")
    def advance(self) -> Job[None]:
        """The selection, by one generation."""
        if not self._editor.selection:
            raise PatternError("Select the cells to advance first.")
        self._make_way()
        return Job(self._editor.evolve(self._advanced), "step")

    @command("phase.rewind")
    def rewind(self, generations: str) -> Job[None]:
        """The selection, or else the whole board."""
        count = parse_generations(generations)
        self._make_way()
        return Job(self._rewind(count), "rewind")

    def _make_way(self) -> None:
        if self._playback.playing:
            self._playback.pause()
        self._jobs.cancel(QUESTIONS)

    def _advanced(self, cells: Cells) -> Task[Cells]:
        now = self._board.now
        return self._board.pool.engine(now.rule).advance(cells, now.generation, now.rule.period)

    def _rewind(self, count: int) -> Task[None]:
        from pylife.analysis.tools.plane import check_unbounded, simulator_for, within_effort
        from pylife.analysis.tools.rewinding import rewound

        def earlier(cells: Cells) -> Task[Cells]:
            part = Document(cells, self._board.now.rule, self._board.now.generation)
            check_unbounded(part, "rewound")
            sim = simulator_for(part, self._board.pool)
            start = sim.start(part)
            with within_effort("Rewinding this pattern"):
                moved = yield from rewound(sim, start, -(-count // sim.step))
            return cells.without(start.occupied).overlaid(moved)  # marks stay where they are

        yield from self._editor.evolve(earlier)
        self._camera.reveal(self._editor.chosen_cells().occupied)
