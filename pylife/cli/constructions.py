"""The commands that check a construction. Their docstrings are their help."""

import json
from argparse import Namespace

from pylife.cli.commands import first_generation
from pylife.cli.progress import watched
from pylife.engines import Pool
from pylife.library import checks


def synthesis(options: Namespace) -> None:
    """Check a glider synthesis: can it be rewound, and what does it make?"""
    from pylife.analysis.tools.synthesis import check_synthesis

    effort, document = checks.effort(options.effort), first_generation(options)
    task = check_synthesis(document, Pool(), effort, lambda met: met.live.bounds)
    found = watched(task, "Checking")
    facts = ("gliders", "sides", "rewindable", "meeting", "result")
    print(json.dumps({fact: getattr(found, fact) for fact in facts}) if options.json else found)


def conduit(options: Namespace) -> None:
    """Check a reflector or conduit: what comes out, and its repeat time."""
    from pylife.analysis.tools.conduit import check_conduit

    effort, document = checks.effort(options.effort), first_generation(options)
    found = watched(check_conduit(document, Pool(), effort, lambda output: output), "Checking")
    outputs = [
        {"name": output.name, "generation": output.generation, "bounding_box": output.live.bounds}
        for output in found.outputs
    ]
    facts = {"recovers": found.recovers, "repeat_time": found.repeat_time, "outputs": outputs}
    print(json.dumps(facts) if options.json else found)
