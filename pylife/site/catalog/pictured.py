"""What an entry's pictures show: its own cells, unless a `Picture` line says otherwise."""

from dataclasses import replace

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_PICTURE_WORK
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.library.scripted import advanced
from pylife.site.catalog.metadata import Metadata
from pylife.tree.document import Document


def pictured(document: Document, metadata: Metadata, pool: Pool) -> Document:
    """The generation and the detail that the line asks for."""
    if metadata.picture_generation is None and metadata.picture_box is None:
        return document
    document = at_pictured_generation(document, metadata, pool)
    if metadata.picture_box:
        document = replace(document, cells=document.cells.cropped(metadata.picture_box))
    if not document.live:
        raise PatternError('The "Picture" line chooses a time or a place with no live cells.')
    return document


def at_pictured_generation(document: Document, metadata: Metadata, pool: Pool) -> Document:
    if (generation := metadata.picture_generation) is None:
        return document
    if generation < document.generation:
        raise PatternError(
            f'The "Picture" line asks for generation {generation:,}, '
            f"but the file starts at {document.generation:,}."
        )
    engine = pool.engine(document.rule)

    def check_work(reached: int) -> None:
        if engine.stats.work > MAX_PICTURE_WORK:
            raise PatternError(
                'The "Picture" line asks for a generation that takes too long to reach. '
                f"The run was stopped at {reached:,}."
            )

    return finish(advanced(document, generation, pool), check_work)
