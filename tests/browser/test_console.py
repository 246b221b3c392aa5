"""The Python console, used as a person would use it."""

import json
import re
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pylife
from pylife.site.fileset import zipped
from tests.browser.applet import GLIDER, Applet, expose_python

KEPT = "Stopped. Your variables and the undo history are kept."
STOP_TAB = "Stop your Python code"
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
LAST_OUTPUT = """(log) => {
  const blocks = [...log.querySelectorAll("pre")];
  const start = blocks.findLastIndex((block) => block.className === "command") + 1;
  return blocks.slice(start).map((block) => block.textContent).join("").trim();
}"""

# How many lines each block of the log takes on the screen.
LINES_TAKEN = """(blocks) => blocks.map((block) =>
  Math.round(block.offsetHeight / parseFloat(getComputedStyle(block).lineHeight)))"""


def publish(site, name, files, requires=()):
    """Puts a wheel in a package index at simple/, and returns the wheel's URL."""
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n"
    info = {
        "METADATA": metadata + "".join(f"Requires-Dist: {each}\n" for each in requires),
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    files = files | {f"{name}-1.0.dist-info/{key}": text.encode() for key, text in info.items()}
    wheel = f"{name}-1.0-py3-none-any.whl"
    site.override(wheel, body=zipped(files))
    site.override(f"simple/{name}/", body=f'<a href="{site.url}{wheel}">x</a>', type="text/html")
    return site.url + wheel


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

    def small_targets(self):
        controls = self.panel.locator("button:visible, textarea").all()
        assert len(controls) >= 4
        boxes = [control.bounding_box() for control in controls]
        return [box for box in boxes if min(box["width"], box["height"]) < 44]

    def stop(self):
        self.click("Stop the code")
        return self.output()


@pytest.fixture
def console(warm_page, site):
    return Console.at_home(warm_page(reduced_motion=True), site).open()


@pytest.mark.wide
def test_it_loads_on_first_use_and_installs_packages(new_page, site):
    console = Console.at_home(new_page(reduced_motion=True), site)
    console.load(GLIDER)
    assert not [path for path in site.requests if "console" in path or ".zip" in path]
    with site.override("*/console.pack", status=503):
        expect(console.open().log).to_contain_text("could not be loaded")
    assert console.enter("import sys; 'micropip' in sys.modules") == "False"
    url = publish(site, "tiny", {"tiny.py": b"def twice(p): return p | p(10, 0)"})
    assert console.enter(f"import micropip\nawait micropip.install({url!r})") == ""
    console.enter("import tiny; board = tiny.twice(board)")
    assert console.population == 10

    def install(requirement):
        return console.enter(f"await micropip.install({requirement!r})")

    console.enter(f"micropip.set_index_urls('{site.url}simple')")
    assert console.enter("import upper").endswith('await micropip.install("upper")')
    publish(site, "upper", {"upper.py": b"from lower import ANSWER"}, requires=["lower>=1"])
    url = publish(site, "lower", {"lower.py": b"ANSWER = 42"})
    for requirement in (url, "upper"):
        with site.override("lower-*.whl", status=404):
            failure = install(requirement)
        assert failure.endswith(f"ValueError: {url} answered 404 Not Found")
        assert failure.count("File ") == 1
    with site.override("lower-*.whl", body="<p>Log in", type="text/html"):
        assert install(url).endswith("is not a wheel: the server sent 9 bytes of text/html")
    assert "Can't fetch metadata for 'absent'" in install("absent")
    assert install("upper") == ""
    assert console.enter("import upper; upper.ANSWER") == "42"

    zone = "import zoneinfo; str(zoneinfo.ZoneInfo('Ahead').utcoffset(None))"
    failure = console.enter(zone)
    assert failure.endswith('await micropip.install("tzdata")')
    assert "loadPackage" not in failure
    tzif = b"TZif" + bytes(16) + struct.pack(">6llBB4s", 0, 0, 0, 0, 1, 4, 7200, 0, 0, b"AHD")
    publish(site, "tzdata", {"tzdata/__init__.py": b"", "tzdata/zoneinfo/Ahead": tzif})
    assert install("tzdata") == ""
    assert console.enter(zone) == "'2:00:00'"
    assert "No time zone found" in console.enter("zoneinfo.ZoneInfo('Behind')")


@pytest.mark.wide
def test_the_standard_modules_that_are_missing_say_so_and_are_documented(console):
    missing = console.enter(
        "import importlib.util, sys\n"
        "names = sorted(name for name in sys.stdlib_module_names if name[0] != '_')\n"
        "print(*(name for name in names if not importlib.util.find_spec(name)))"
    ).split()
    docs = (Path(__file__).parents[2] / "docs/console.md").read_text("utf-8")
    for_windows_or_a_desktop = {"idlelib", "msvcrt", "nt", "turtledemo", "winreg", "winsound"}
    assert {name for name in missing if f"`{name}`" not in docs} == for_windows_or_a_desktop
    assert console.enter("import turtle").endswith("lacks this part of the standard library.")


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


def test_tables_keep_their_lines_and_sentences_wrap(console):
    def lines_taken(source):
        console.click("Clear the output")
        console.enter(source)
        return console.log.locator("pre:not(.command)").evaluate_all(LINES_TAKEN)

    console.enter("import time; row = ' '.join(f'{n:5}' for n in range(40))")
    assert lines_taken("for _ in range(3): print(row); time.sleep(0.1)") == [3]
    assert console.log.evaluate("(log) => log.scrollWidth > 2 * log.clientWidth")
    assert lines_taken("list(range(99))")[0] > 3
    _, frames, message = lines_taken(f"len('{'long ' * 40}') + int(row)")
    assert (frames, message > 1) == (3, True)


@pytest.mark.wide
def test_other_tabs_say_that_code_is_running_and_can_stop_it(console):
    note = console.element.get_by_text("Your Python code is running")
    console.start_for_good("while True: pass")
    expect(console.button(STOP_TAB)).to_have_count(0)
    for tab in ("Edit", "Time", "Open", "Share", "Identify"):
        console.click(tab)
        expect(note).to_be_visible()
    console.click(STOP_TAB)
    expect(console.element.locator(".verdict")).to_contain_text(re.compile("glider", re.I))
    expect(note).to_be_hidden()
    expect(console.button("Keys")).to_be_visible()
    console.click("Python")
    assert console.output().endswith(KEPT)
    console.start_for_good("await asyncio.Future()")
    console.click("Python", STOP_TAB)
    expect(console.button(STOP_TAB)).to_have_count(0)
    expect(console.canvas).to_be_focused()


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


def test_a_running_board_shows_what_is_assigned(console):
    console.enter("board = pylife.from_catalog('gosper-glider-gun')")
    console.run("await el.step(600); await el.play()")
    blocks = "pylife.Pattern((x, y) for x in range(200) for y in (0, 1) if x % 4 < 2)"
    console.enter(f"board = {blocks}.with_generation(board.generation)")
    expect(console.button("Pause")).to_be_visible()
    console.run("await el.pause()")
    assert console.population == 200
    assert console.painted == console.cells


@pytest.mark.wide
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


@pytest.mark.wide
def test_a_strict_policy_stops_nothing_by_itself(new_page, site):
    site.headers["Content-Security-Policy"] = "connect-src 'self'"
    console = Console.at_home(new_page(reduced_motion=True), site).open()
    busy = "from time import time\nend = time() + 0.5\nwhile time() < end: pass\n'whole'"
    assert console.enter(busy) == "'whole'"
    console.start_for_good("await asyncio.Future()")
    assert console.stop().endswith(KEPT)


@pytest.mark.wide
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


@pytest.mark.wide
def test_typed_indentation_replaces_the_automatic_one(console):
    keyboard = console.page.keyboard
    console.prompt.focus()
    for indent in ("    ", "  ", "\t"):
        source = "for i in (0, 1):\n>if i:\n>>print('odd')\n>else:\n>>print('even')\n"
        for gap, code in re.findall(r"(>*)(.+)", source):
            for character in gap.replace(">", indent):
                keyboard.press("Tab" if character == "\t" else "Space")
            keyboard.insert_text(code)
            keyboard.press("Enter")
        expect(console.prompt).to_have_value(source.replace(">", indent.expandtabs(4)))
        console.press("Enter")
        assert console.output() == "even\nodd"
    keyboard.type("if 1:\n")
    expect(console.prompt).to_have_value("if 1:\n    ")
    console.paste("  a = 1\n  b = 2")
    expect(console.prompt).to_have_value("if 1:\n  a = 1\n  b = 2")


@pytest.mark.wide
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
    assert console.small_targets() == []
    console.prompt.fill("boa")
    expect(console.field("Completions").get_by_role("button")).to_have_text(["board"])
    assert console.small_targets() == []
    console.prompt.fill("board.rule.")
    expect(console.field("Completions").get_by_role("button")).to_have_count(5)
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


@pytest.mark.wide
def test_every_example_runs_by_touch_on_a_small_phone(warm_page, site, axe):
    page = warm_page(phone=True, reduced_motion=True, viewport={"width": 360, "height": 700})
    console = Console.at_home(page, site).open()
    examples = console.field("Examples").get_by_role("button")
    expect(examples).to_have_count(8)
    for index in range(8):
        examples.nth(index).tap()
        expect(console.log.locator(".command")).to_have_count(index)
        console.button("Run the code").tap()
        console.output()
        assert console.log.locator(".error").all_text_contents() == []
    assert console.small_targets() == []
    assert console.panel.evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
    assert axe(page) == []
