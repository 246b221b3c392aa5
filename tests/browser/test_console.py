"""The Python console, used as a person would use it."""

import json

import pytest
from playwright.sync_api import expect

import pylife
from pylife.site.files import zipped
from tests.browser.applet import GLIDER, Applet, expose_python

KEPT = "Stopped. Your variables and the undo history are kept."
RUNAWAYS = [
    "while True: pass",
    "while True: print('again')",
    "while True: time.sleep(1000)",
    "while True: await asyncio.sleep(0)",
    "while True:\n  try:\n    while True: pass\n  except BaseException: pass",
    "while True:\n  try: await asyncio.sleep(1000)\n  except BaseException: pass",
    "pylife.soup(1000, seed=1)[10**9]",
    "async def spin():\n  while True: pass\ntask = asyncio.create_task(spin())",
]
WHEEL = {
    "tiny.py": b"def twice(pattern): return pattern | pattern(10, 0)",
    "tiny-1.0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n",
    "tiny-1.0.dist-info/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tiny-1.0.dist-info/RECORD": b"",
}
LAST_OUTPUT = """(log) => {
  const blocks = [...log.querySelectorAll("pre")];
  const start = blocks.findLastIndex((block) => block.className === "command") + 1;
  return blocks.slice(start).map((block) => block.textContent).join("").trim();
}"""


class Console(Applet):
    def open(self):
        self.load(GLIDER)
        self.click("Python")
        self.prompt, self.log = self.field("Python code"), self.field("Python output")
        self.panel = self.element.locator(".console")
        return self

    def start(self, source):
        self.prompt.fill(source)
        self.prompt.press("Control+Enter")

    def output(self):
        """What the last command printed, once it has ended."""
        self.element.locator(".console[data-busy=false]").wait_for()
        return self.log.evaluate(LAST_OUTPUT)

    def enter(self, source):
        self.start(source)
        return self.output()

    def start_for_good(self, source):
        self.start(f"print('under', 'way'); import asyncio, time; time.sleep(0.1)\n{source}")
        self.until(lambda: self.log.evaluate(LAST_OUTPUT), "output")

    def stop(self):
        self.click("Stop the code")
        return self.output()


@pytest.fixture
def console(new_page, site):
    return Console.at_home(new_page(reduced_motion=True), site).open()


def test_it_loads_on_first_use_and_installs_a_wheel(new_page, site):
    console = Console.at_home(new_page(reduced_motion=True), site)
    console.load(GLIDER)
    assert not [path for path in site.requests if "console" in path or ".zip" in path]
    with site.override("*/console.pack", status=503):
        expect(console.open().log).to_contain_text("could not be loaded")
    assert console.enter("import sys; 'micropip' in sys.modules") == "False"
    site.override("tiny-1.0-py3-none-any.whl", body=zipped(WHEEL))
    url = f"{site.url}tiny-1.0-py3-none-any.whl"
    assert console.enter(f"import micropip\nawait micropip.install({url!r})") == ""
    console.enter("import tiny; board = tiny.twice(board)")
    assert console.population == 10


def test_values_errors_and_output(console):
    assert console.enter("6 * 7") == "42"
    assert console.enter("import asyncio\nawait asyncio.sleep(0.01, _ + 1)") == "43"
    assert console.enter("print('<img src=x>'); 1;") == "<img src=x>"
    expect(console.log.locator("img")).to_have_count(0)
    failure = console.enter("def f():\n  return pylife.from_catalog('glidr')\nf()")
    assert failure.count("File ") == failure.count('File "<console-') == 2
    assert "return pylife.from_catalog('glidr')" in failure
    assert failure.endswith("Did you mean glider?")
    assert console.enter("x = (").endswith("SyntaxError: '(' was never closed")
    assert "stays open" in console.enter("exit()")
    assert "cannot wait for typing" in console.enter("input()")
    assert "board = p" in console.enter("help()")
    assert "Random cells" in console.enter("help(pylife.soup)")
    assert "RecursionError" in console.enter("def down(): down()\ndown()")
    cycle = "import weakref\nclass C: pass\nc = C(); c.c = c; ref = weakref.ref(c); del c"
    assert console.enter(f"{cycle}\nlists = [[] for _ in range(99_999)]\nref() is None") == "True"
    flood = console.enter("print(*range(9000), sep='\\n')")
    assert flood.endswith("8998\n8999")
    assert flood.count("\n") <= 2400


def test_the_board_is_read_and_assigned(console):
    glider = pylife.parse(GLIDER)
    console.enter("board = board[400]")
    assert (console.generation, console.painted) == (400, set(glider[400]))
    assert "must be a Pattern, not int" in console.enter("board = 5")
    console.start("for _ in range(10**9): board = board[1]")
    console.wait_for("el.generation > 410")
    console.stop()
    console.click("Undo")
    console.wait_for("el.generation == 400")
    console.run("await el.play()")
    watch = "import asyncio\nold = board\nwhile board.generation < old.generation + 3:"
    seen = console.enter(f"{watch} await asyncio.sleep(0.01)\nboard.generation")
    assert console.generation >= int(seen) >= 403
    expect(console.button("Pause")).to_be_visible()


def test_runaway_code_stops_and_nothing_is_lost(console):
    console.enter("kept = board = board[4]")
    for source in RUNAWAYS:
        console.start_for_good(source)
        output = console.stop()
        assert output.endswith(KEPT), source
        assert "Traceback" not in output, source
    console.start(
        "try:\n  print('in')\n  while True: pass\nexcept KeyboardInterrupt: print('tidied')"
    )
    console.until(lambda: console.log.evaluate(LAST_OUTPUT) == "in", "output")
    console.press("Control+c")
    assert console.output().endswith(f"tidied\n{KEPT}")
    assert console.enter("kept == board") == "True"
    console.click("Undo")
    console.wait_for("el.generation == 0")


def test_a_strict_policy_stops_nothing_by_itself(new_page, site):
    site.headers["Content-Security-Policy"] = "connect-src 'self'"
    console = Console.at_home(new_page(reduced_motion=True), site).open()
    busy = "from time import time\nend = time() + 0.5\nwhile time() < end: pass\n'whole'"
    assert console.enter(busy) == "'whole'"
    console.start_for_good("await asyncio.Future()")
    assert console.stop().endswith(KEPT)


def test_only_what_cannot_be_interrupted_restarts_python(new_page, site):
    """In a browser that cannot suspend WebAssembly, where even a sleep is a busy loop."""
    expose_python(site, "delete WebAssembly.Suspending; delete WebAssembly.promising;")
    console = Console.at_home(new_page(reduced_motion=True), site).open()
    assert console.enter("import pyodide.ffi; pyodide.ffi.can_run_sync()") == "False"
    console.enter("lost = board = board[4]")
    console.start_for_good("time.sleep(1000)")
    assert console.stop().endswith(KEPT)
    unsaved = "board = board.with_generation(99); time.sleep(0.5)"
    console.start_for_good(f"import itertools\ntry: {unsaved}\nfinally: sum(itertools.repeat(0.5))")
    console.wait_for("el.generation == 99")
    assert "could not be interrupted, so Python was restarted" in console.stop()
    assert console.enter("'lost' in globals(), board.generation") == "(False, 4)"
    endless = "import functools\n@functools.cache\ndef down(n): return down(n + 1)\n"
    crash = console.enter(f"import sys; sys.setrecursionlimit(10**6)\n{endless}down(0)")
    assert "very deep recursion" in crash
    assert console.enter("board.generation") == "4"
    assert console.cells == set(pylife.parse(GLIDER)[4])
    console.page.errors.clear()  # Pyodide's own report of its end


def test_typing_completion_and_history(console):
    keyboard, loop = console.page.keyboard, "for i in (1,\n2):\n    print(i)"
    console.prompt.focus()
    keyboard.type("for i in (1,\n2):\nprint(i)\n")
    expect(console.prompt).to_have_value(f"{loop}\n    ")
    console.press("Enter")
    assert console.output() == "1\n2"
    keyboard.type("board.popu")
    console.press("Tab")
    expect(console.prompt).to_have_value("board.population")
    keyboard.type("\n")
    assert console.output() == "5"
    console.press("Tab")
    expect(console.button("Earlier command")).to_be_focused()
    console.prompt.fill("boa")
    expect(console.field("Completions").get_by_role("button")).to_have_text(["board"])
    console.prompt.fill('pylife.from_catalog("aco')
    console.click("acorn")
    expect(console.prompt).to_have_value('pylife.from_catalog("acorn')

    console.page.reload()
    console.ready().open().prompt.fill("draft")
    for key, text in [("Up", "board.population"), ("Up", loop), ("Down", "board.population")]:
        console.press(f"Arrow{key}")
        expect(console.prompt).to_have_value(text)
    console.press("ArrowDown")
    expect(console.prompt).to_have_value("draft")
    expect(console.log.locator("pre")).to_have_count(0)
    stored = console.page.evaluate("localStorage['pylife.console-history']")
    assert json.loads(stored) == {"version": 1, "commands": [loop, "board.population"]}


def test_every_example_runs_by_touch_on_a_small_phone(new_page, site, axe):
    page = new_page(phone=True, reduced_motion=True, viewport={"width": 360, "height": 700})
    console = Console.at_home(page, site).open()
    examples = console.field("Examples").get_by_role("button")
    expect(examples).to_have_count(6)
    for index in range(6):
        examples.nth(index).tap()
        expect(console.log.locator(".command")).to_have_count(index)
        console.button("Run the code").tap()
        console.output()
        assert console.log.locator(".error").all_text_contents() == []
    for control in console.panel.locator("button:visible, textarea").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert console.panel.evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
    assert axe(page) == []
