"""A figure of one generation."""

from pylife.core.numbers import checked_generation
from pylife.core.tasks import Task
from pylife.drawing.figures.frames import FrameMaker, check_envelope
from pylife.drawing.figures.framing import Framing, Subject, has_chosen_view
from pylife.drawing.figures.options import FigureOptions
from pylife.drawing.figures.subjects import box_of_run
from pylife.drawing.frame import Frame
from pylife.engines import Pool
from pylife.scripts import started
from pylife.scripts.presentation import Seconds
from pylife.tree.document import Document


def still(
    start: Document, generation: int, options: FigureOptions, pool: Pool, dwell: Seconds = 0
) -> Task[Frame]:
    """Its colours know the generations from `start` on."""
    start = started(start)
    check_envelope(options, checked_generation(generation) - start.generation)
    subject = None
    if not has_chosen_view(start, options):
        first = start.generation if options.colours == "envelope" else generation
        box = yield from box_of_run(start, range(first, generation + 1), pool)
        subject = Subject(box, [generation])
    maker = FrameMaker(start, generation, options, Framing(start, options, subject), pool)
    return (yield from maker.frame_at(generation, dwell))
