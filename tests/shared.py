"""Reference files that are no part of the repository. Mark a test that reads them `shared`."""

from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"
