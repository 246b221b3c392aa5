"""Loopback servers for the browser tests: a built site, and other people's pages."""

import threading
from contextlib import contextmanager
from fnmatch import fnmatchcase

from pylife.site.server import Reply, SiteServer


class Host(SiteServer):
    """A running server that records requests, and can be made to answer them wrongly.

    Faults are made here and not in the browser, so that they reach workers too.
    """

    def __init__(self, folder, prefix="/", assets=None):
        super().__init__(folder, prefix=prefix)
        self.assets = assets  # "static/<hash>", for a built site
        self.origin = self.url.removesuffix(prefix)
        self.requests = []  # paths, relative to `url`
        self.headers = {}  # sent with every reply
        self.down = False  # if set, every connection is dropped
        self.clear_caches = []  # while it has any of these functions, scripts may be cached
        self._overrides = []
        self._released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *exception):
        self.reset()
        self.shutdown()
        self.server_close()

    def override(self, pattern, *, status=None, body=None, type=None, cut=None, stall=False):
        """Change the reply to the paths that match, such as "catalog/glider.gif" or "*.wasm".

        `body` (text or bytes) replaces the file, or makes one. `cut` drops the connection after
        that many bytes. `stall` withholds the reply until `release()`. It lasts until the test
        ends, or, if used in a `with`, until the block does.
        """
        override = (pattern, status, body, type, cut, stall)
        self._overrides.append(override)
        for clear in self.clear_caches:
            clear()
        return self._undoing(override)

    @property
    def has_overrides(self):
        return bool(self._overrides)

    def release(self):
        """Let the stalled replies go."""
        self._released.set()

    def reset(self):
        self.release()
        self._released, self.clear_caches = threading.Event(), []
        self.requests, self.headers, self.down, self._overrides = [], {}, False, []

    def reply(self, url_path, accepts_gzip):
        if self.down:
            raise ConnectionAbortedError
        path = url_path.removeprefix(self.prefix)
        self.requests.append(path)
        matches = [rest for pattern, *rest in self._overrides if fnmatchcase(path, pattern)]
        reply = super().reply(url_path, accepts_gzip and not matches)
        if matches:
            reply = self._altered(reply, *matches[-1])
        elif self.clear_caches and path.endswith((".js", ".css")) and reply.status == 200:
            reply.headers = reply.headers | {"Cache-Control": "max-age=600"}
        reply.headers |= self.headers
        return reply

    def _altered(self, reply, status, body, type, cut, stall):
        if stall:
            self._released.wait()
        if body is not None:
            reply.status, reply.body = 200, body.encode() if isinstance(body, str) else body
        headers = {
            "Content-Type": type or reply.headers["Content-Type"],
            "Cache-Control": "no-store",
        }
        if cut is not None:
            headers |= {"Content-Length": str(len(reply.body)), "Connection": "close"}
        return Reply(status or reply.status, reply.body[:cut], headers)

    @contextmanager
    def _undoing(self, override):
        try:
            yield
        finally:
            self._overrides.remove(override)
