"""A <life-applet> on a page, used as a person or a page's script would use it."""

import time

from playwright.sync_api import expect

import pylife
from tests.drawing.dots import middle_of

expect.set_options(timeout=60_000)

CLIPBOARD = ["clipboard-read", "clipboard-write"]
GLIDER = "bo$2bo$3o!"

_CELLS_ON_CANVAS = """(el, layout) => {
  const canvas = el.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const dark = [];
  for (let row = 0; row < layout.rows; row++) {
    for (let column = 0; column < layout.columns; column++) {
      const left = layout.x - Math.floor(row * layout.slant);
      const x = left + column * layout.block + (layout.block >> 1);
      const y = layout.y + row * layout.rowHeight + (layout.rowHeight >> 1);
      const isInside = x >= 0 && y >= 0 && x < canvas.width && y < canvas.height;
      if (isInside && data[4 * (y * canvas.width + x) + 1] < 70) dark.push([column, row]);
    }
  }
  return dark;
}"""


class Applet:
    def __init__(self, page, site, selector="life-applet"):
        self.page, self.site = page, site
        self.element = page.locator(selector)
        self.canvas = self.element.locator("canvas")
        self.alert = self.element.locator(".notice.error")
        self.remark = self.element.locator(".notice:not(.error)")

    @classmethod
    def at_home(cls, page, site, fragment=""):
        page.goto(f"{site.url}index.html{fragment}")
        return cls(page, site).ready()

    def ready(self):
        self.run("await customElements.whenDefined('life-applet'); await el.ready")
        return self

    def run(self, script, argument=None):
        """Runs the body of an async function of `el` and `argument`."""
        return self.element.evaluate(f"async (el, argument) => {{ {script} }}", argument)

    def failure(self, call):
        return self.run(f"return {call}.then(() => null, (error) => error.message)")

    def inside(self, expression):
        """The value of an expression in `player`, which is not public."""
        module = f"{self.site.url}{self.site.assets}/applet/controller.js"
        return self.run(
            f"const {{ controllerOf }} = await import('{module}');"
            f"return controllerOf(el).withPlayer((player) => {expression})"
        )

    def load(self, text):
        self.run("await el.load(argument)", text)

    def wait_for(self, condition):
        self.until(lambda: self.run(f"return Boolean({condition})"), condition)

    def until(self, probe, what="it"):
        """The probe's first true value."""
        deadline = time.monotonic() + 60
        while not (value := probe()):
            assert time.monotonic() < deadline, f"{what} never happened"
            self.page.wait_for_timeout(25)
        return value

    @property
    def generation(self):
        return int(self.run("return String(el.generation)"))

    @property
    def population(self):
        return int(self.run("return String(el.population)"))

    @property
    def pattern(self):
        return pylife.parse(self.run("return el.toRLE()"))

    @property
    def cells(self):
        return set(self.pattern)

    @property
    def layout(self):
        """How the canvas is laid out, once Python has caught up with the page."""
        self.run("await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return self.inside("player.send('file.view').then(() => player.picture.layout)")

    @property
    def painted(self):
        """The dark blocks on the canvas, which are cells unless it is zoomed out."""
        layout = self.layout
        left, top = int(layout["firstColumn"]), int(layout["firstRow"])
        return {(left + x, top + y) for x, y in self.canvas_blocks(layout)}

    def canvas_blocks(self, layout):
        return self.element.evaluate(_CELLS_ON_CANVAS, layout)

    def point(self, cell):
        """The middle of a cell, in the window."""
        layout, box = self.layout, self.canvas.bounding_box()
        x, y = middle_of(cell, layout)
        return box["x"] + x / layout["density"], box["y"] + y / layout["density"]

    def drag(self, start, end):
        start, end = self.point(start), self.point(end)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.element.get_by_label(label, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go_to(self, text):
        self.field("Go to generation").fill(text)
        self.press("Enter")

    def paste(self, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.press("Control+v")

    def copied_by(self, name):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.click(name)
        return self.until(lambda: self.page.evaluate("navigator.clipboard.readText()"), "a copy")

    def download(self, name):
        with self.page.expect_download() as download:
            self.click(name)
        return download.value.suggested_filename, download.value.path().read_bytes()


def fingers(page, *moments):
    """Touches the screen at each list of points in turn, and lets go."""
    session = page.context.new_cdp_session(page)
    for index, points in enumerate([*moments, []]):
        is_new = index == 0 or len(points) > len(moments[index - 1])
        kind = "touchEnd" if not points else "touchStart" if is_new else "touchMove"
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        page.wait_for_timeout(40)


def expose_python(site, preamble=""):
    """Makes later workers keep `pyodide` in a global, for `in_python`."""
    script = (site.folder / site.assets / "worker/main.js").read_text()
    exposed = script.replace("  bridge = python.", "  self.pyodide = python; bridge = python.")
    assert exposed != script
    site.override("*/worker/main.js", body=preamble + exposed)


def in_python(page, code):
    return page.workers[-1].evaluate("(code) => pyodide.runPython(code)", code)
