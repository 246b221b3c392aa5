"""Runs a fuzzer under atheris, with a cap on the memory and on the time that an input takes.

The fuzzers are no part of the test command. From the root of a checkout:

    .venv/bin/pip install atheris
    .venv/bin/python -m tests.fuzz.fuzz_rules -max_total_time=180

Any other libFuzzer option can follow. A find is saved as crash-*, timeout-* or oom-* in the current
folder: give that file as the argument to replay it, then turn it into a test.
"""

import sys
import tempfile
from pathlib import Path

MOST_SECONDS, MOST_MEGABYTES = 20, 1024


def fuzz(check, seeds):
    import atheris

    program, *arguments = sys.argv
    caps = f"-timeout={MOST_SECONDS}", f"-rss_limit_mb={MOST_MEGABYTES}"
    is_replay = any(not argument.startswith("-") for argument in arguments)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed.encode() if isinstance(seed, str) else seed)
        atheris.Setup([program, *caps, *arguments, *[corpus] * (not is_replay)], check)
        atheris.Fuzz()
