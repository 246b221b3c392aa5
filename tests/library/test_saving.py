"""Saving by suffix, without ever losing the old file."""

import gzip
import os

import oracle
import pytest

import pylife
from pylife import Pattern, PatternError

GLIDER = Pattern(oracle.GLIDER, "B36/S23", name="Glider")[8](-40, 3)


@pytest.mark.parametrize("suffix", ["rle", "RLE", "mc", "gif", "png", "rle.gz", "mc.GZ"])
def test_these_formats_keep_everything(tmp_path, suffix):
    GLIDER.save(tmp_path / f"a.b.{suffix}")
    assert pylife.load(tmp_path / f"a.b.{suffix}")._document == GLIDER._document


@pytest.mark.parametrize("suffix", ["cells", "lif", "life", "apg"])
def test_these_keep_the_shape_and_the_rule(tmp_path, suffix):
    boat = Pattern([(0, 0), (1, 0), (0, 1), (2, 1), (1, 2)], "B36/S23")
    boat.save(path := tmp_path / f"boat.{suffix}.gz")
    assert gzip.decompress(path.read_bytes()).decode() == boat.to_text(suffix)
    assert any(
        pylife.load(path) == boat(turn).at_origin() for turn in ("identity", "rcw", "rccw", "flip")
    )


def test_an_apgcode_is_canonical():
    assert Pattern(oracle.GLIDER)[1]("rcw").to_text("apg") == "xq4_153\n"


@pytest.mark.parametrize(
    ("name", "pattern", "words"),
    [
        ("old.txt", GLIDER, "names no format"),
        ("rle", GLIDER, "names no format"),
        ("old.gz", GLIDER, "names no format"),
        ("old.gif.gz", GLIDER, "names no format"),
        ("old.gif", GLIDER | GLIDER(10**6, 10**6), "limit"),
        ("old.apg", Pattern([(0, 0)]), "Only a still life"),
    ],
)
def test_a_refusal_leaves_the_old_file(tmp_path, name, pattern, words):
    (tmp_path / name).write_bytes(b"old")
    with pytest.raises(PatternError, match=words):
        pattern.save(tmp_path / name)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch, failure):
    def fail(_):
        raise failure

    (tmp_path / "old.rle").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        GLIDER.save(tmp_path / "old.rle")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("format", ["rle", "lif", "rle.gz"])
def test_a_file_that_golly_would_misread_is_written_with_a_warning(format, recwarn):
    corners = Pattern([(-(2**31), -(2**31)), (2**31 - 1, 2**31 - 1)])
    corners.to_bytes(format)
    corners(1, 0).to_bytes("mc")
    assert not recwarn
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        with pytest.warns(UserWarning, match="Golly.*macrocell") as caught:
            assert pylife.parse(corners(dx, dy).to_bytes(format)) == corners(dx, dy)
        assert caught[0].filename == __file__


@pytest.mark.posix
def test_links_and_permissions_survive(tmp_path):
    real, link = tmp_path / "real.rle", tmp_path / "link.rle"
    real.touch(0o600)
    link.symlink_to(real)
    GLIDER.save(link)
    assert link.is_symlink()
    assert (pylife.load(real), real.stat().st_mode & 0o777) == (GLIDER, 0o600)


def test_missing_files_and_folders_are_os_errors(tmp_path):
    with pytest.raises(FileNotFoundError, match="No such folder"):
        GLIDER.save(tmp_path / "nowhere/glider.rle")
    with pytest.raises(FileNotFoundError):
        pylife.load(tmp_path / "nothing.rle")
