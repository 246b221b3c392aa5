"""`Pattern.advance` and `Pattern.play`, whose arguments are checked here."""

import warnings
from dataclasses import replace

from pylife.core.numbers import checked_generation
from pylife.engines import thread_pool
from pylife.library import checks, scripted
from pylife.tree.document import Document


def advance(document: Document, count: int, engine: str | None) -> Document:
    later = _run(replace(document, script=None), count, engine)
    return replace(later, script=document.script)


def play(document: Document, count: int, engine: str | None) -> Document:
    if warning := scripted.warning_about_script(document):
        warnings.warn(warning, stacklevel=3)
    return _run(document, count, engine)


def _run(document: Document, count: int, engine: str | None) -> Document:
    generation = checked_generation(document.generation + checks.generations(count))
    name = None if engine is None else checks.text(engine, "An engine's name")
    pool = thread_pool()
    return pool.finish(scripted.advanced(document, generation, pool, name))
