"""An applet's Python side, driven by messages as the page drives it."""

import io
import json

import pylife
from pylife.applet.host import Host
from pylife.applet.model.provenance import new_key
from tests.drawing.dots import coloured_dots, middle_of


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
                self.picture, self.planes = message["picture"], data
                self.layout = self.picture["layout"]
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
        return self.do("open.file", text.encode(), key=new_key(), **options)

    @property
    def generation(self):
        return int(self.status["generation"])

    @property
    def cells(self):
        return set(pylife.parse(self.do("file.text")))

    @property
    def colours(self):
        """The colour of each dot that the last frame paints. A dot is a cell unless zoomed out."""
        planes = io.BytesIO(self.planes)
        layers = [
            ([planes.read(length) for length in layer["lengths"]], layer["palette"])
            for layer in self.picture["layers"]
        ]
        return coloured_dots(layers, self.layout)

    @property
    def painted(self):
        """The cells that the last frame shows, without a stamp that floats above them."""
        layers = self.picture["layers"][: -1 if self.status["hasStamp"] else None]
        planes = self.planes[: sum(sum(layer["lengths"]) for layer in layers)]
        return set(coloured_dots([([planes], [()])], self.layout))

    def at(self, cell):
        """The middle of a cell on the canvas."""
        x, y = middle_of(cell, self.layout)
        return {"x": x, "y": y}

    def drag(self, tool, start, *path, **options):
        self.do("edit.press", tool=tool, **self.at(start), **options)
        for cell in path:
            self.do("edit.point", **self.at(cell))
        self.do("edit.release")
