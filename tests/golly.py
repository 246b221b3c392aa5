"""What Golly makes of files that we write: live, or as recorded in tests/golly.json.

After a change to a writer, record again with `.venv/bin/python -m tests.golly`, which needs bgolly.
"""

import hashlib
import json
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from pylife.formats import life106, macrocell, plaintext, rle
from pylife.rules import Rule
from pylife.tree import Cells, tree_of
from pylife.tree.document import Document
from tests import oracle

RECORDINGS = Path(__file__).with_suffix(".json")
WRITERS = {"rle": rle, "macrocell": macrocell, "life106": life106, "plaintext": plaintext}
CELLS = {
    "glider": oracle.GLIDER,
    "soups": oracle.soup(90, 3, -70, -20) | oracle.soup(9, 4, 200, 150),
}
# Each looks like cells or a header in one of the formats.
AWKWARD_COMMENTS = ("3o$\n#R B2/S\rOOO\n5 5", "o*O" * 20_000)


class Case(NamedTuple):
    format: str
    document: Document
    until: int

    @property
    def text(self):
        return WRITERS[self.format].write(self.document)

    @property
    def digest(self):
        return hashlib.sha256(f"{self.until}\n{self.text}".encode()).hexdigest()[:16]


def _run_case(format, cells):
    rule = Rule.parse("Life" if format == "plaintext" else "HighLife")
    return Case(format, Document(Cells(tree_of(cells)), rule, 0, "A\nOO", "B", AWKWARD_COMMENTS), 8)


RUNS = {f"{name} as {each}": _run_case(each, CELLS[name]) for name in CELLS for each in WRITERS}
LATE_STARTS = {
    f"late glider as {each}": Case(
        each, Document(Cells(tree_of(oracle.GLIDER)), generation=1234, name="Glider"), 1235
    )
    for each in ("rle", "macrocell")
}
CASES = RUNS | LATE_STARTS


def bgolly(*arguments):
    command = ["bgolly", "--algorithm", "HashLife", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def live(case):
    """The last two populations that Golly prints, and the file that it saves."""
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours"), Path(folder, "theirs.mc")
        ours.write_bytes(case.text.encode())
        populations = bgolly("-m", case.until, ours).splitlines()[-2:]
        bgolly("-m", case.until, "-o", theirs, ours)
        return {
            "input": case.digest,
            "populations": populations,
            "saved": theirs.read_text("utf-8"),
        }


def recorded(name):
    answer = json.loads(RECORDINGS.read_bytes())[name]
    assert answer["input"] == CASES[name].digest, (
        "Golly has not seen this file: record again with `.venv/bin/python -m tests.golly`"
    )
    return answer


if __name__ == "__main__":
    answers = {name: live(case) for name, case in CASES.items()}
    RECORDINGS.write_bytes(f"{json.dumps(answers, indent=1)}\n".encode())
