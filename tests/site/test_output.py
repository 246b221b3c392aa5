"""Building into a folder: what is replaced, what is kept and what is refused."""

import shutil

import pytest

from pylife.core.resources import STATIC
from pylife.site import BuildError, assemble, build_site
from pylife.site.fileset import digest, read_folder, write_folder
from pylife.site.output import read_record
from tests.site.stubs import build_only


@pytest.fixture
def pages(monkeypatch):
    """What the next build writes as its pages."""
    return build_only(monkeypatch, {"index.html": b"home", "catalog/block.gif": b"block"})


@pytest.fixture
def out(tmp_path, pages):
    return tmp_path / "public" / "site"


def test_the_same_sources_give_the_same_site(out):
    build_site(out)
    first = read_folder(out)
    build_site(out)
    assert read_folder(out) == first
    assert sorted([*read_record(out).files, "build.json"]) == sorted([*first, ".nojekyll"])


def test_a_rebuild_drops_our_old_files_and_keeps_the_users(out, pages):
    build_site(out)
    theirs = {"CNAME": b"a", ".git/HEAD": b"b", "catalog/notes.txt": b"c", "more/x/y.html": b"d"}
    write_folder(out, theirs)
    (out / ".git/refs").mkdir()
    del pages["catalog/block.gif"]
    build_site(out)
    assert not (out / "catalog/block.gif").exists()
    assert {name: (out / name).read_bytes() for name in theirs} == theirs
    assert (out / ".git/refs").is_dir()


def test_a_users_file_is_not_overwritten_by_a_new_page(out, pages):
    build_site(out)
    (out / "about.html").write_text("mine")
    pages["about.html"] = b"ours"
    with pytest.raises(BuildError, match=r"about\.html was not written by pylife"):
        build_site(out)
    assert (out / "about.html").read_text() == "mine"


def test_a_failed_build_leaves_the_last_site_and_no_litter(out, pages):
    build_site(out)
    before = digest(read_folder(out))
    pages |= {"index.html": b"new", "index.html/a file in a file": b""}
    with pytest.raises(OSError, match=r"index\.html"):
        build_site(out)
    assert digest(read_folder(out)) == before
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(
    "theirs", [{"thesis.tex": b"x"}, {"index.html": b"x", "build.json": b'{"id": 1}'}]
)
def test_somebody_elses_folder_is_refused(out, theirs):
    write_folder(out, theirs)
    with pytest.raises(BuildError, match="holds files that pylife did not write"):
        build_site(out)
    assert read_folder(out) == theirs


def test_a_fresh_clone_counts_as_empty(out):
    write_folder(out, {".git/HEAD": b"main", ".nojekyll": b""})
    build_site(out)
    assert (out / ".git/HEAD").read_bytes() == b"main"
    assert (out / "index.html").exists()


@pytest.mark.posix
def test_a_link_to_the_folder_stays_a_link(out, tmp_path):
    out.mkdir(parents=True)
    (tmp_path / "link").symlink_to(out)
    build_site(tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert (out / "index.html").exists()


def test_impossible_folders_are_named(out, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match="is a file"):
        build_site(tmp_path / "file")
    with pytest.raises(BuildError, match="nowhere is not a folder"):
        build_site(out, tmp_path / "nowhere")
    out.mkdir(parents=True)
    monkeypatch.chdir(out)
    with pytest.raises(BuildError, match="working folder"):
        build_site(out)


def test_the_two_builds_before_keep_their_scripts(out, tmp_path, monkeypatch):
    static = shutil.copytree(STATIC, tmp_path / "static")
    monkeypatch.setattr(assemble, "STATIC", static)
    builds = []
    for number in range(4):
        (static / "number.js").write_text(str(number))
        builds.append(build_site(out).assets)
    build_site(out)
    assert {f"static/{path.parent.name}" for path in out.glob("static/*/number.js")} == {
        *builds[1:]
    }
    assert (out / builds[1] / "number.js").read_text() == "1"
    assert builds[3] in (out / "static/life-applet.js").read_text()
    assert not any(name.startswith(builds[2]) for name in read_record(out).files)


def test_a_new_page_renews_the_service_worker_but_not_the_scripts(out, pages):
    assets, worker = build_site(out).assets, (out / "sw.js").read_text()
    pages["index.html"] = b"new"
    assert build_site(out).assets == assets
    assert (out / "sw.js").read_text() != worker
