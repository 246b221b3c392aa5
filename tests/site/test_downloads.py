"""Pinned downloads and the cache, against a registry of the test's own."""

import base64
import hashlib
import io
import os
import tarfile
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from pylife.site import BuildError, micropip, npm
from pylife.site.cache import cached, prune
from tests.hosts import Host

TARBALL = "@scope/thing/-/thing-1.2.3.tgz"


def integrity(data):
    return f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}"


def tarball(content):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/bin/tool")
        member.size, member.mode = len(content), 0o755
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


GENUINE = tarball(b"genuine")


@pytest.fixture(autouse=True)
def registry(tmp_path, monkeypatch):
    entry = {"version": "1.2.3", "integrity": integrity(GENUINE)}
    monkeypatch.setattr(npm, "locked", lambda: {"@scope/thing": entry})
    with Host(tmp_path, "/mirror/") as host:
        monkeypatch.setenv("PYLIFE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_registry", host.url)
        monkeypatch.setenv("PIP_INDEX_URL", f"{host.url}simple")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield host


def test_a_package_comes_from_the_configured_registry_once(registry):
    registry.override(TARBALL, body=GENUINE)
    tool = npm.package("@scope/thing") / "bin/tool"
    assert tool.read_bytes() == b"genuine"
    assert os.access(tool, os.X_OK)
    assert npm.package("@scope/thing") == tool.parent.parent
    assert registry.requests == [TARBALL]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"body": tarball(b"altered")}, "thing-1.2.3.tgz does not have its pinned hash"),
        ({"body": GENUINE, "cut": 20}, "could not download .*thing-1.2.3.tgz: IncompleteRead"),
        ({"status": 404}, "could not download .*thing-1.2.3.tgz: Not Found"),
    ],
)
def test_a_bad_download_is_refused_and_not_cached(registry, fault, message):
    with registry.override(TARBALL, **fault), pytest.raises(BuildError, match=message):
        npm.package("@scope/thing")
    registry.override(TARBALL, body=GENUINE)
    assert (npm.package("@scope/thing") / "bin/tool").read_bytes() == b"genuine"


def test_a_password_in_the_registrys_url_stays_out_of_messages(registry, monkeypatch):
    monkeypatch.setenv("npm_config_registry", registry.url.replace("//", "//me:secret@"))
    with pytest.raises(BuildError, match="Not Found") as refusal:
        npm.package("@scope/thing")
    assert "secret" not in str(refusal.value)


def test_micropip_comes_from_pips_index(registry, monkeypatch):
    name = f"micropip-{micropip.VERSION}-py3-none-any.whl"
    registry.override("simple/micropip/", body=f'<a href="../../files/{name}#sha256=0">{name}</a>')
    registry.override(f"files/{name}", body=b"wheel")
    with pytest.raises(BuildError, match="pinned hash"):
        micropip.wheel()
    monkeypatch.setattr(micropip, "_INTEGRITY", integrity(b"wheel"))
    assert micropip.wheel().read_bytes() == b"wheel"


def test_builds_that_fill_the_cache_at_once_get_one_whole_folder():
    both_started = Barrier(2)

    def build(name):
        def fill(folder):
            both_started.wait()
            (folder / name).touch()

        return [path.name for path in cached("contested", fill).iterdir()]

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(build, "ab")) in ([["a"], ["a"]], [["b"], ["b"]])


def test_pruning_keeps_what_was_used_last():
    for age, name in enumerate("abc"):
        os.utime(cached(f"packs/{name}", lambda _: None), (age, age))
    used = cached("packs/a", pytest.fail)
    prune("packs", keep=2)
    assert sorted(path.name for path in used.parent.iterdir()) == ["a", "c"]


def test_the_lock_file_names_no_registry():
    assert "http" not in npm.LOCK_FILE.read_text().replace('"url": "https://opencollective', "")
