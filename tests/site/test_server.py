"""The server behind `serve`."""

import gzip
from contextlib import closing
from http.client import HTTPConnection

import pytest

from pylife.site import BuildError, serve, server
from pylife.site.fileset import write_folder
from tests.hosts import Host


@pytest.fixture
def host(tmp_path):
    names = ["index.html", "a.js", "a.wasm", "a.gif", "a.webmanifest", "café 1/index.html"]
    write_folder(tmp_path / "site", {name: name.encode() for name in names})
    (tmp_path / "private.txt").write_text("not part of the site")
    with Host(tmp_path / "site") as host:
        yield host


def get(host, path, headers=None):
    with closing(HTTPConnection(*host.server_address)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.mark.parametrize(
    ("path", "content_type"),
    [
        ("/?query", "text/html"),
        ("/a.js", "text/javascript"),
        ("/a.wasm", "application/wasm"),
        ("/a.gif", "image/gif"),
        ("/a.webmanifest", "application/manifest+json"),
    ],
)
def test_types(host, path, content_type):
    assert get(host, path)[1].get_content_type() == content_type


def test_gzip_is_sent_to_those_who_take_it(host):
    assert gzip.decompress(get(host, "/a.wasm", {"Accept-Encoding": "br, gzip"})[2]) == b"a.wasm"
    assert get(host, "/a.wasm")[2] == b"a.wasm"


def test_a_file_is_sent_again_only_once_it_changes(host):
    headers = {"Accept-Encoding": "gzip"}
    headers["If-None-Match"] = get(host, "/a.js", headers)[1]["ETag"]
    assert get(host, "/a.js", headers)[0] == 304
    (host.folder / "a.js").write_text("rebuilt")
    assert gzip.decompress(get(host, "/a.js", headers)[2]) == b"rebuilt"


def test_a_folder_gains_its_slash(host):
    location = get(host, "/caf%C3%A9%201")[1]["Location"]
    assert location == "/caf%C3%A9%201/"
    assert get(host, location)[2] == "café 1/index.html".encode()


@pytest.mark.parametrize("path", ["/b.js", "/../private.txt", "/%2e%2e/private.txt", "/a%00"])
def test_only_the_site_is_served(host, path):
    assert get(host, path)[0] == 404


def test_a_missing_file_gets_the_sites_own_page_for_that(host):
    (host.folder / "404.html").write_text("Lost")
    status, headers, body = get(host, "/a/b/c.gif")
    assert (status, headers.get_content_type(), body) == (404, "text/html", b"Lost")


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(host):
    with pytest.raises(BuildError, match=f"port {host.server_port}: Address already in use"):
        serve(host.folder, host.server_port)
    with pytest.raises(BuildError, match="port 70000: ports go from 0 to 65535"):
        serve(host.folder, 70000)


def test_a_taken_default_port_gives_way_to_a_free_one(host, monkeypatch):
    monkeypatch.setattr(server, "DEFAULT_PORT", host.server_port)
    with server._listen(host.folder, None) as second:
        assert second.server_address[0] == "127.0.0.1"
        assert second.server_port != host.server_port
