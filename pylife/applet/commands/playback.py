"""Moving through time: running, stepping, jumping and going back.

The page sets the pace. While the board is playing, it asks for one `tick` a frame.
"""

from time import perf_counter
from typing import TYPE_CHECKING

from pylife.applet.jobs import QUESTIONS, Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.model.settling import SettlingWatch
from pylife.applet.model.stride import Stride
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera
from pylife.core.errors import PatternError
from pylife.core.numbers import is_signed, parse_generations, parse_offset
from pylife.core.tasks import Task
from pylife.tree.document import Document

if TYPE_CHECKING:
    from fractions import Fraction

_SCRUB_STOPS = 1 << 30


class Playback:
    def __init__(self, board: Board, camera: Camera, jobs: Jobs) -> None:
        self._board, self._camera, self._jobs = board, camera, jobs
        self.playing = False
        self.held = False
        """A playing board waits while the user is in the middle of a stroke."""
        self._stride = Stride()
        self._before_tick: tuple[Document, Fraction | int] | None = None
        self._settling: SettlingWatch | None = None

    @command("time.play")
    def play(self) -> None:
        """Runs from the board on the screen, or from where the steps under way end."""
        self._jobs.cancel(["jump", "replay"])
        if not self.playing:
            self._board.begin_travel()
            self.playing = True

    @command("time.pause")
    def pause(self, shown: str | None = None) -> None:
        """Stops all work. `shown` is the generation on the screen, which a tick may have passed."""
        before = self._before_tick
        if self.playing and before and str(before[0].generation) == shown:
            self._board.arrive(*before)
            self._camera.keep_up()
        self.playing = False
        self.interrupt()

    def interrupt(self) -> None:
        """Drops whatever was being worked out, because the board is about to change."""
        self._jobs.cancel()
        self._stride, self._before_tick = Stride(), None

    @command("time.drop_tick")
    def drop_tick(self) -> None:
        """A step that turns out to be too long must not keep a new speed waiting."""
        self._jobs.cancel(["tick"])
        self._stride = Stride()

    @command("time.tick")
    def tick(self, doublings: int | None) -> Job[str | None] | None:
        """One frame of 2^`doublings` generations, or of as many as it can. Its result is a remark
        for the user, if there is one."""
        if doublings is None:
            return self._tick_job(self._stride.generations, is_fastest=True)
        return self._tick_job(1 << doublings)

    @command("time.tick_by")
    def tick_by(self, generations: str) -> Job[str | None] | None:
        """The same, for a step of any size."""
        try:
            return self._tick_job(max(parse_generations(generations), 1))
        except PatternError:
            self.playing = False
            raise

    @command("time.tick_scripted")
    def tick_scripted(self, frames: int) -> Job[str | None] | None:
        """The same, for so many sixtieths of a second at the script's own pace."""
        board, now = self._board, self._board.now.generation
        if not (presentation := board.presentation):
            return self._tick_job(frames)
        target, dwell = presentation.after(now, board.dwell, frames)
        return self._tick_job(target - now, dwell)

    @command("time.start")
    def start(self, key: str) -> Job[None] | None:
        """Runs the pattern of that opening to where its script starts, which is nothing to undo."""
        board, presentation = self._board, self._board.presentation
        start = presentation.start if presentation and board.state.source.key == key else None
        if start is None or start <= board.now.generation:
            return None
        return Job(self._start(start), "step", (board.now.generation, start))

    @command("time.step")
    def step(self, generations: str) -> Job[None]:
        """Goes forwards or, after a minus sign, back. Steps wait for each other and add up."""
        count = parse_offset(generations)
        if self.playing:
            self.pause()
        self._jobs.cancel(QUESTIONS)  # about a board that is on its way out
        now = self._board.now.generation
        return Job(self._step(count), "step", (now, now + count))

    @command("time.go_to")
    def go_to(self, generation: str, shown: str | None = None) -> Job[None]:
        """Given `shown`, the generation on the screen, +30 and -30 are counted from there."""
        first = self._board.state.timeline.start
        if shown and is_signed(generation):
            target = max(int(shown) + parse_offset(generation), first)
        else:
            target = parse_generations(generation)
        self.pause()
        now = self._board.now.generation
        return Job(self._jump(target), "jump", (now if now <= target else first, target))

    @command("time.scrub")
    def scrub(self, fraction: float) -> Job[None]:
        """Goes to a generation between the first and the furthest so far."""
        self.pause()
        start, end = self._board.state.timeline.start, self._board.state.furthest
        offset = (end - start) * round(fraction * _SCRUB_STOPS) + _SCRUB_STOPS // 2
        target = start + offset // _SCRUB_STOPS
        return Job(self._jump(target), "replay", (start, target))

    @command("time.reset")
    def reset(self) -> str | None:
        self.pause()
        before = self._board.now
        dropped_edits = self._board.reset()
        self._camera.after_reset(again=self._board.now is before)
        if self._camera.can_rejoin or self._camera.is_scripted:
            self._camera.rejoin()
        return "Reset dropped your later edits. Undo brings them back." if dropped_edits else None

    @command("time.undo")
    def undo(self) -> None:
        self._revisit(redo=False)

    @command("time.redo")
    def redo(self) -> None:
        self._revisit(redo=True)

    @command("time.use_engine")
    def use_engine(self, name: str) -> None:
        """A step or jump under way starts again on the new engine."""
        board = self._board
        board.pool.engine(board.now.rule, name).check_fits(board.now.cells)
        self.drop_tick()
        board.engine_name = name

    @command("time.stop_when_settled")
    def stop_when_settled(self, on: bool) -> None:
        self._settling = SettlingWatch(self._board) if on else None

    def _revisit(self, redo: bool) -> None:
        self.pause()
        board, before = self._board, self._board.state
        board.redo() if redo else board.undo()
        if board.state.source.key != before.source.key:
            self._camera.open()
            self._camera.after_jump()
        elif board.now.generation != before.now.generation:
            self._frame_arrival()

    def _step(self, count: int) -> Task[None]:
        state = self._board.state
        yield from self._travel(max(state.now.generation + count, state.timeline.start))

    def _jump(self, target: int) -> Task[None]:
        yield from self._travel(target)
        self._frame_arrival()

    def _frame_arrival(self) -> None:
        if self._board.now.generation == self._board.state.origin.generation:
            self._camera.after_reset()
        else:
            self._camera.after_jump()

    def _travel(self, target: int) -> Task[None]:
        board = self._board
        engine_name, task = board.engine_name, board.at(target)
        while True:
            if engine_name != board.engine_name:
                engine_name, task = board.engine_name, board.at(target)
            try:
                yield next(task)
            except StopIteration as end:
                return board.travel_to(end.value)

    def _start(self, generation: int) -> Task[None]:
        board = self._board
        board.arrive((yield from self._at_or_at_death(generation, is_playing=False)))
        self._camera.after_start()

    def _tick_job(
        self, count: int, dwell: "Fraction | int" = 0, *, is_fastest: bool = False
    ) -> Job[str | None] | None:
        if not self.playing or self.held or self._jobs.current:
            return None
        looking_ahead = self._settling and not self._settling.has_looked_ahead
        return Job(self._tick(count, dwell, is_fastest), "settle" if looking_ahead else "tick")

    def _tick(self, count: int, dwell: "Fraction | int", is_fastest: bool) -> Task[str | None]:
        board, before, remark = self._board, self._board.now, None
        target = self._heed_script(before.generation + count)
        try:
            if self._settling and target > before.generation:
                target, has_settled, remark = yield from self._settling.end_of_tick(target)
                if has_settled:
                    self.playing = False
            began = perf_counter()
            after = before
            if target != before.generation:
                after = yield from self._at_or_at_death(target, is_playing=True)
        except Exception:
            self.playing = False
            raise
        self._before_tick = before, board.dwell
        board.arrive(after, dwell if after.generation == before.generation + count else 0)
        stop = board.presentation.stop if board.presentation else None
        if before.generation < after.generation == stop:
            self.playing = False
        if after is before:
            self._camera.keep_up()  # a script's camera moves between generations too
        if is_fastest and after.generation == before.generation + count:
            self._stride.took(perf_counter() - began)
        return remark

    def _heed_script(self, target: int) -> int:
        """Where a tick ends that meets STOP or LOOP. Play that begins past them runs on."""
        board, presentation = self._board, self._board.presentation
        if not presentation:
            return target
        now, stop, loop = board.now.generation, presentation.stop, presentation.loop
        first = max(presentation.zero, board.state.timeline.start)
        if loop is None or not (first < loop and now <= loop <= target):
            return stop if stop is not None and now < stop <= target else target
        if stop is not None and now < stop <= loop:
            return stop
        # A step that is longer than the loop should still show a change.
        return first if now > first else loop - 1

    def _at_or_at_death(self, target: int, *, is_playing: bool) -> Task[Document]:
        """A script ends with its board's last cell, unless it has more to do."""
        board, presentation, before = self._board, self._board.presentation, self._board.now
        after = yield from board.at(target)
        if not presentation or after.live or board.state.timeline.last_edit > before.generation:
            return after
        goes_on = presentation.goes_on_after if is_playing else presentation.pastes_after
        if goes_on(target) or not (before.live or presentation.pastes_after(before.generation)):
            return after
        earliest = max(before.generation, presentation.schedule.last or 0)
        while earliest < after.generation:
            middle = yield from board.at((earliest + after.generation) // 2)
            earliest, after = (middle.generation + 1, after) if middle.live else (earliest, middle)
        self.playing = False
        return after
