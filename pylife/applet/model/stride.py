"""How many generations a frame the speed "Fastest" takes."""


class Stride:
    """The step of the fastest speed: as long as still keeps the picture moving."""

    _QUICK_SECONDS, _SLOW_SECONDS = 0.012, 0.04
    _FRAMES_TO_GROW = 4
    _LONGEST = 1 << 256

    def __init__(self) -> None:
        self.generations = 1
        self._quick_frames = 0
        self._seconds_at_half = 0.0

    def took(self, seconds: float) -> None:
        # A longer step is sometimes free: the kernel runs 32 generations almost as fast as one.
        nearly_free = self.generations < 32 and seconds < 1.5 * self._seconds_at_half
        if seconds < self._QUICK_SECONDS or nearly_free or self.generations == 1:
            self._quick_frames += 1
        elif seconds > self._SLOW_SECONDS:
            self.generations, self._quick_frames, self._seconds_at_half = (
                self.generations // 2,
                0,
                0,
            )
        if self._quick_frames >= self._FRAMES_TO_GROW and self.generations < self._LONGEST:
            self.generations *= 2
            self._quick_frames, self._seconds_at_half = 0, seconds
