"""An applet's Python side, driven by messages as the page drives it."""

import json
import struct

import pylife
from pylife.applet.host import Host


class Refused(Exception):
    pass


class Driver:
    def __init__(self, text="bo$2bo$3o!", beside=None):
        """`beside` is another applet on the same page."""
        self.page = page = [*beside.page, self] if beside else [self]
        self.host = beside.host if beside else Host(self.deliver)
        page[0].page = page
        self.number, self.requests, self.replies = len(page), 0, {}
        self.do("view.resize", width=640, height=480, density=1)
        self.open(text)

    def deliver(self, text, data):
        message = json.loads(text)
        self.page[message["session"] - 1].hear(message, data)

    def hear(self, message, data):
        if "status" in message:
            self.status = message["status"]
            if data is not None:
                self.layout, self.tiles = message["layout"], data[: message["ghostAt"]]
            data = None
        if "request" in message:
            self.replies[message["request"]] = {"result": data} | message

    def send(self, command, data=None, **arguments):
        self.requests += 1
        fields = {"session": self.number, "request": self.requests, "command": command}
        self.host.receive(json.dumps(fields | {"arguments": arguments}), data)
        return self.requests

    def do(self, command, data=None, **arguments):
        request = self.send(command, data, **arguments)
        while request not in self.replies:
            self.host.work()
        reply = self.replies[request]
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["result"]

    def open(self, text, **options):
        return self.do("open.file", text.encode(), key=f"key{self.requests}", **options)

    @property
    def generation(self):
        return int(self.status["generation"])

    @property
    def cells(self):
        return set(pylife.parse(self.do("file.text")))

    @property
    def painted(self):
        """The cells that the last frame's tiles show, if it is not zoomed out."""
        left, top = int(self.layout["firstColumn"]), int(self.layout["firstRow"])
        return {
            (left + x + bit % 64, top + y + bit // 64)
            for x, y, tile in struct.iter_unpack("<hh512s", self.tiles)
            for bit, digit in enumerate(bin(int.from_bytes(tile, "little"))[:1:-1])
            if digit == "1"
        }

    def at(self, cell):
        """The middle of a cell on the canvas."""
        layout = self.layout
        column, row = cell[0] - int(layout["firstColumn"]), cell[1] - int(layout["firstRow"])
        block = layout["block"]
        return {"x": layout["x"] + (column + 0.5) * block, "y": layout["y"] + (row + 0.5) * block}

    def drag(self, tool, start, *path):
        self.do("edit.press", tool=tool, **self.at(start))
        for cell in path:
            self.do("edit.point", **self.at(cell))
        self.do("edit.release")
