"""The viewer in a real JupyterLab, on loopback."""

import json
import os
import re
import secrets
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.wide

ROOT = Path(__file__).parents[2]
CELLS = [
    "import pylife\ngun = pylife.from_catalog('gosper-glider-gun')\n(viewer := gun.viewer())",
    "now = viewer.pattern\nprint(now.generation, now == gun[now.generation])",
    "print('\\n' * 150)",
    "gun[30 * 10**20].viewer()",
    "pylife.soup(40, seed=1, rule='345/2/4').viewer()",
    "from pylife.notebook import views\nprint(len(views._sessions), 'open')",
]
PIXELS = "(canvas) => canvas.toDataURL()"
CORNER = "(canvas) => canvas.getContext('2d').getImageData(2, 2, 1, 1).data[0]"


@pytest.fixture
def lab(tmp_path):
    """The address of a notebook of those cells, on a server that keeps all its files to itself."""
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {
        "cells": [blank | {"source": source} for source in CELLS],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    (tmp_path / "life.ipynb").write_text(json.dumps(notebook))
    token = secrets.token_hex()
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = {name: str(tmp_path / name) for name in folders}
    environment |= {"PYTHONPATH": str(ROOT), "JUPYTER_TOKEN": token}
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path,
        env=os.environ | environment,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            said = ""
            while not (url := re.search(r"http://127\.0\.0\.1:[1-9]\d*/lab", said)):
                line = server.stderr.readline()
                assert line, said
                said += line
            yield f"{url[0]}/tree/life.ipynb?token={token}"
        finally:
            server.terminate()
            server.communicate(timeout=30)


class Notebook:
    def __init__(self, page, url):
        self.page, self.requests = page, 0
        page.on("websocket", lambda socket: socket.on("framesent", self._count))
        page.goto(url)
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )

    def _count(self, frame):
        self.requests += b'"commands"' in (frame if isinstance(frame, bytes) else frame.encode())

    def command(self, name, **arguments):
        self.page.evaluate(
            "async (c) => void (await jupyterapp.commands.execute(...c))", [name, arguments]
        )

    def select(self, index):
        self.page.evaluate(
            """async (index) => {
              const notebook = jupyterapp.shell.currentWidget.content;
              notebook.activeCellIndex = index;
              await notebook.scrollToItem(index, "start");
            }""",
            index,
        )
        return self.page.locator(f".jp-Cell[data-windowed-list-index='{index}'] .jp-OutputArea")

    def run(self, index):
        output = self.select(index)
        self.command("notebook:run-cell")
        return output

    def requests_in_a_second(self):
        self.page.wait_for_timeout(500)
        before = self.requests
        self.page.wait_for_timeout(1000)
        return self.requests - before


def test_a_viewer_in_jupyterlab(lab, page):
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    notebook = Notebook(page, lab)
    viewer = notebook.run(0).locator(".life-viewer")
    canvas, figures = viewer.locator("canvas"), viewer.locator(".readout b")

    def press(name):
        viewer.get_by_role("button", name=name, exact=True).click()

    def changes_picture(action):
        before = canvas.evaluate(PIXELS)
        action()
        changed = "([canvas, before]) => canvas.toDataURL() !== before"
        page.wait_for_function(changed, arg=[canvas.element_handle(), before])

    def drag():
        canvas.hover()
        page.mouse.down()
        canvas.hover(position={"x": 300, "y": 100})
        page.mouse.up()

    expect(figures).to_have_text(["0", "36"])
    assert notebook.requests_in_a_second() == 0
    changes_picture(lambda: press("Step"))
    expect(figures).to_have_text(["1", "39"])
    changes_picture(drag)
    changes_picture(lambda: page.mouse.wheel(0, 200))
    page.keyboard.press("b")  # which would otherwise add a cell
    expect(figures).to_have_text(["0", "36"])
    assert page.evaluate("jupyterapp.shell.currentWidget.model.cells.length") == len(CELLS)
    page.keyboard.type("g30\n")
    expect(figures).to_have_text(["30", "41"])

    press("Run")
    expect(figures.first).not_to_have_text("30")
    press("Pause")
    assert notebook.requests_in_a_second() == 0
    generation = figures.first.inner_text().replace(",", "")
    expect(notebook.run(1)).to_have_text(f"{generation} True")
    notebook.select(0)
    press("Reset")
    expect(figures).to_have_text(["0", "36"])

    assert canvas.evaluate(CORNER) > 200
    notebook.command("apputils:change-theme", theme="JupyterLab Dark")
    page.wait_for_function(f"(canvas) => ({CORNER})(canvas) < 50", arg=canvas.element_handle())

    press("Run")
    notebook.run(2)
    giant = notebook.run(3).locator(".readout b")
    expect(giant).to_have_text(["3×10²¹", "5×10²⁰"])
    assert notebook.requests_in_a_second() == 0
    expect(notebook.run(4).locator(".readout .rule")).to_have_text("345/2/4")
    notebook.select(0)
    assert notebook.requests_in_a_second() > 0
    notebook.command("notebook:clear-cell-output")
    assert notebook.requests_in_a_second() == 0
    expect(notebook.run(5)).to_have_text("2 open")
