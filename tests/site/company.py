"""A company's network on loopback: a registry with its own certificate and login, and a proxy."""

import base64
import select
import socket
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme

from tests.hosts import Host

LOGIN = "me:secret"
BASIC = base64.b64encode(LOGIN.encode()).decode()
TOKEN = "a-token"


class Registry(Host):
    def __init__(self, folder):
        authority = trustme.CA()
        self.authority = folder / "company.pem"
        authority.cert_pem.write_to_path(self.authority)
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1", "localhost").configure_cert(self._tls)
        super().__init__(folder, "/mirror/")
        self.url = self.url.replace("http:", "https:")
        self.RequestHandlerClass = _needing_a_login(self.RequestHandlerClass)

    def finish_request(self, request, address):
        with suppress(OSError), self._tls.wrap_socket(request, server_side=True) as connection:
            super().finish_request(connection, address)


def _needing_a_login(handler):
    class Guarded(handler):
        def do_GET(self):
            if self.headers["Authorization"] in (f"Basic {BASIC}", f"Bearer {TOKEN}"):
                super().do_GET()
            else:
                self.send_error(401)

    return Guarded


class Proxy(ThreadingHTTPServer):
    """Counts the tunnels that it opens, which lead to one registry and nowhere else."""

    def __init__(self, registry):
        super().__init__(("127.0.0.1", 0), _Tunnel)
        self.target, self.tunnels = ("127.0.0.1", registry.server_port), 0
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Tunnel(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        self.server.tunnels += 1
        with suppress(OSError), socket.create_connection(self.server.target) as registry:
            self.send_response_only(200)
            self.end_headers()
            other_end = {registry: self.connection, self.connection: registry}
            while True:
                source = select.select(list(other_end), [], [])[0][0]
                if not (data := source.recv(65536)):
                    break
                other_end[source].sendall(data)
