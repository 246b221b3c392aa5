"""A static server for looking at a built site on this machine."""

import errno
import gzip
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from pylife.site.errors import BuildError
from pylife.site.media import TEXT, is_compressible, media_type

DEFAULT_PORT = 8000


@dataclass
class Reply:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


class SiteServer(ThreadingHTTPServer):
    """Serves a folder on loopback, below `prefix`, as a good static host would."""

    request_queue_size = 128
    allow_reuse_address = os.name != "nt"  # There it would let two servers share a port.

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder.resolve()
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def reply(self, url_path: str, accepts_gzip: bool) -> Reply:
        path = self._locate(url_path)
        if path and os.path.isdir(path):
            if not url_path.endswith("/"):
                location = quote(f"{self.prefix}{path.relative_to(self.folder).as_posix()}/")
                return Reply(HTTPStatus.FOUND, headers={"Location": location})
            path /= "index.html"
        if path and os.path.isfile(path):
            return _file_reply(path, accepts_gzip)
        return self._not_found()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up all the time.
            super().handle_error(request, client_address)

    def _not_found(self) -> Reply:
        page = self.folder / "404.html"
        if not page.is_file():
            return Reply(HTTPStatus.NOT_FOUND, b"Not found\n", {"Content-Type": TEXT})
        headers = {"Content-Type": media_type(page.name)}
        return Reply(HTTPStatus.NOT_FOUND, page.read_bytes(), headers)

    def _locate(self, url_path: str) -> Path | None:
        if not url_path.startswith(self.prefix) or "\0" in url_path:
            return None
        path = (self.folder / url_path.removeprefix(self.prefix)).resolve()
        return path if path.is_relative_to(self.folder) else None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        reply = self.server.reply(unquote(urlsplit(self.path).path), accepts_gzip)
        unchanged = self.headers.get("If-None-Match", "") == reply.headers.get("ETag")
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else reply.status)
        usual = {
            "Content-Length": str(len(reply.body)),
            "Cache-Control": "no-cache",
            "Access-Control-Allow-Origin": "*",
        }
        for name, value in (usual | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.wfile.write(reply.body)
        if reply.headers.get("Connection") == "close":
            self.close_connection = True

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: one visit makes hundreds of requests."""


def serve(folder: Path, port: int | None = None) -> None:
    """Serve a built site until Ctrl-C, on this port, or on 8000 or else any that is free."""
    with _listen(folder, port) as server, suppress(KeyboardInterrupt):
        for wasm in folder.glob("runtime/*/*.wasm"):  # Slow to compress: not the visitor's wait.
            _file_reply(wasm.resolve(), accepts_gzip=True)
        print(f"Serving at {server.url} (Ctrl-C stops)", flush=True)
        server.serve_forever()


def _listen(folder: Path, port: int | None) -> SiteServer:
    try:
        return SiteServer(folder, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            return SiteServer(folder)
        cause = getattr(error, "strerror", "ports go from 0 to 65535")
        raise BuildError(f"cannot serve on port {port or DEFAULT_PORT}: {cause}") from error


def _file_reply(path: Path, accepts_gzip: bool) -> Reply:
    status = path.stat()
    version = f'W/"{status.st_mtime_ns:x}-{status.st_size:x}"'
    content_type = media_type(path.name)
    headers = {"Content-Type": content_type, "ETag": version, "Vary": "Accept-Encoding"}
    if accepts_gzip and is_compressible(path.name):
        return Reply(HTTPStatus.OK, _gzipped(path, version), headers | {"Content-Encoding": "gzip"})
    return Reply(HTTPStatus.OK, path.read_bytes(), headers)


@lru_cache(maxsize=4096)
def _gzipped(path: Path, version: str) -> bytes:
    return gzip.compress(path.read_bytes(), 6)
