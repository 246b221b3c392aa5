"""Pinned downloads and the cache, against a company's registry of the test's own."""

import base64
import hashlib
import io
import json
import os
import tarfile
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from pylife.site import BuildError, micropip, npm
from pylife.site.cache import cached, prune
from pylife.site.fileset import zipped
from tests.site.company import BASIC, LOGIN, TOKEN, Proxy, Registry

TARBALL = "@scope/thing/-/thing-1.2.3.tgz"


def integrity(data):
    return f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}"


def tarball(content):
    buffer = io.BytesIO()
    files = {"package.json": b'{"name": "@scope/thing", "version": "1.2.3"}', "bin/tool": content}
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size, member.mode = len(data), 0o755
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


GENUINE = tarball(b"genuine")


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    """A user with an empty cache and none of this machine's settings."""
    for name in list(os.environ):
        if name.lower().startswith(("npm_config_", "pip_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    for name in ("NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE", "PYLIFE_CACHE", "XDG_CACHE_HOME", "XDG_CONFIG_DIRS"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "none"))


@pytest.fixture
def registry(tmp_path, monkeypatch):
    entry = {"version": "1.2.3", "integrity": integrity(GENUINE)}
    monkeypatch.setattr(npm, "locked", lambda: {"@scope/thing": entry})
    with Registry(tmp_path) as host:
        release = {"name": "@scope/thing", "version": "1.2.3"}
        versions = {"1.2.3": release | {"dist": {"tarball": host.url + TARBALL}}}
        listing = json.dumps({"name": "@scope/thing", "versions": versions})
        host.override("@scope*thing", body=listing, type="application/json")
        host.override(TARBALL, body=GENUINE)
        yield host


@pytest.fixture
def npmrc(registry, tmp_path):
    """npmrc(**changes): writes the settings that the registry needs. None leaves one out."""

    def write(login=f"_authToken={TOKEN}", **changes):
        settings = {"registry": registry.url, "cafile": registry.authority, "fetch-retries": 0}
        lines = [
            f"{key} = {value}" for key, value in (settings | changes).items() if value is not None
        ]
        lines += [f"{registry.url.removeprefix('https:')}:{each}" for each in login.split()]
        (tmp_path / ".npmrc").write_text("\r\n".join(["; From the help desk", *lines]))

    write()
    return write


@pytest.fixture
def without_npm(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))


@pytest.fixture(params=["without npm", pytest.param("with npm", marks=pytest.mark.wide)])
def either_way(request):
    if request.param == "without npm":
        request.getfixturevalue("without_npm")


def fetch_tool():
    return npm.package("@scope/thing") / "bin/tool"


def test_a_package_comes_once_by_the_users_certificate_proxy_and_token(
    either_way, registry, npmrc, monkeypatch
):
    monkeypatch.setenv("COMPANY_TOKEN", TOKEN)
    with Proxy(registry) as proxy:
        npmrc(login="_authToken=${COMPANY_TOKEN}", **{"https-proxy": proxy.url})
        tool = fetch_tool()
        assert proxy.tunnels > 0
    assert tool.read_bytes() == b"genuine"
    assert os.access(tool, os.X_OK)
    assert fetch_tool() == tool
    assert registry.requests.count(TARBALL) == 1


@pytest.mark.parametrize(
    "login", [f"_auth={BASIC}", f"username=me _password={base64.b64encode(b'secret').decode()}"]
)
def test_a_login_by_password(either_way, npmrc, login):
    npmrc(login=login)
    assert fetch_tool().read_bytes() == b"genuine"


def test_the_environment_wins_over_npmrc(either_way, registry, npmrc, monkeypatch):
    npmrc(registry=f"{registry.url}retired/", cafile=None)
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry.url)
    monkeypatch.setenv("NODE_EXTRA_CA_CERTS", str(registry.authority))
    assert fetch_tool().read_bytes() == b"genuine"


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"cafile": None}, "(?i)certificate"), ({"login": ""}, "Unauthorized|E401")],
)
def test_a_missing_setting_is_named(either_way, npmrc, change, reason):
    npmrc(**change)
    with pytest.raises(BuildError, match=reason):
        fetch_tool()


def test_an_altered_package_is_refused(either_way, registry, npmrc):
    registry.override(TARBALL, body=tarball(b"altered"))
    with pytest.raises(BuildError, match=r"thing-1\.2\.3\.tgz does not have its pinned hash"):
        fetch_tool()


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"body": tarball(b"altered")}, "thing-1.2.3.tgz does not have its pinned hash"),
        ({"body": GENUINE, "cut": 20}, "could not download .*thing-1.2.3.tgz: IncompleteRead"),
        ({"status": 404}, "could not download .*thing-1.2.3.tgz: Not Found"),
    ],
)
def test_a_bad_download_is_refused_and_not_cached(without_npm, registry, npmrc, fault, message):
    with registry.override(TARBALL, **fault), pytest.raises(BuildError, match=message):
        fetch_tool()
    assert fetch_tool().read_bytes() == b"genuine"


def test_a_password_in_the_registrys_url_works_and_stays_out_of_messages(
    without_npm, registry, npmrc
):
    npmrc(login="", registry=registry.url.replace("//", f"//{LOGIN}@"))
    with (
        registry.override("*", status=404),
        pytest.raises(BuildError, match="Not Found") as refusal,
    ):
        fetch_tool()
    assert "secret" not in str(refusal.value)
    assert fetch_tool().read_bytes() == b"genuine"


@pytest.mark.wide
def test_micropip_comes_by_the_settings_with_which_pip_installs(
    registry, tmp_path, monkeypatch, capfd
):
    stem = f"micropip-{micropip.VERSION}"
    name = f"{stem}-py3-none-any.whl"
    metadata = f"Metadata-Version: 2.1\nName: micropip\nVersion: {micropip.VERSION}\n"
    wheel = zipped(
        {
            f"{stem}.dist-info/METADATA": f"{metadata}Requires-Python: >=3.13\n".encode(),
            f"{stem}.dist-info/WHEEL": b"Wheel-Version: 1.0\n",
        }
    )
    link = f'<!doctype html><a href="../../files/{name}">{name}</a>'
    registry.override("simple/micropip/", body=link, type="text/html")
    registry.override(f"files/{name}", body=wheel, type="application/zip")
    index = registry.url.replace("//", f"//{LOGIN}@")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    with Proxy(registry) as proxy:
        (tmp_path / "pip.conf").write_text(
            f"[global]\ncert = {registry.authority}\nproxy = {proxy.url}\n"
            "retries = 0\nextra-index-url =\nfind-links =\n"
            f"[install]\nindex-url = {index}simple\n"
        )
        refused = pytest.raises(BuildError, match="pip could not download micropip")
        with registry.override("simple/*", status=404), refused:
            micropip.wheel()
        assert "No matching distribution" in capfd.readouterr().err
        with pytest.raises(BuildError, match="pinned hash"):
            micropip.wheel()
        monkeypatch.setattr(micropip, "_INTEGRITY", integrity(wheel))
        assert micropip.wheel().read_bytes() == wheel
        assert proxy.tunnels > 0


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
    assert "http" not in json.dumps([entry | {"funding": None} for entry in npm.locked().values()])
