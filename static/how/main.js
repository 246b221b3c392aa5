// "How it works". Python works everything out; these modules only lay out what it sends.

import { counted } from "../applet/numbers.js";
import { byId } from "../pages/by-id.js";
import { Board, cellsOf } from "./board.js";
import { leapFigure } from "./leap.js";
import { LiveCounts } from "./live.js";
import { boardPicture } from "./parts.js";
import { pictureFigure } from "./picture.js";
import { PythonNotice } from "./python.js";
import { quadtreeFigure } from "./quadtree.js";
import { offerRace } from "./race.js";
import { offerReuse } from "./reuse.js";
import { Stages } from "./stages.js";

const notice = new PythonNotice(byId("python"), refresh);
const python = notice.channel;
const board = new Board(byId("board"), edited);
const stages = new Stages();
const live = new LiveCounts(byId("live-figure"), notice);
let steps = Promise.resolve();

offerRace(byId("race-form"));
offerReuse(byId("reuse-form"), () => board.cells);

for (const preset of document.querySelectorAll("button[data-rows]")) {
  preset.addEventListener("click", () => load(preset));
}
for (const button of document.querySelectorAll("button[data-step]")) {
  // In line, so that each of several quick clicks starts from the result of the one before.
  button.addEventListener("click", () => {
    steps = steps.then(step).catch(notice.fail);
  });
}
new IntersectionObserver((changes) => {
  byId("pocket").classList.toggle("unneeded", changes.at(-1)?.isIntersecting);
}).observe(byId("desk"));
load(byId("first-preset"));

/** @param {Element} preset */
function load(preset) {
  board.cells = cellsOf(preset.getAttribute("data-rows") ?? "");
  edited();
}

async function step() {
  const before = board.cells;
  const { cells, moved, lost } = await python.send("lesson.step", { cells: before });
  if (String(before) !== String(board.cells)) return;
  board.cells = cells;
  if (lost)
    edited(`${counted(String(lost), "cell")} fell off this board. The engines have no edge.`);
  else edited(moved ? "Moved back onto the board." : "");
}

function edited(remark = "") {
  byId("board-note").textContent = `${counted(String(board.cells.length), "live cell")}. ${remark}`;
  byId("pocket-board").replaceChildren(boardPicture(board.cells));
  refresh();
}

async function refresh() {
  const cells = board.cells;
  try {
    const figures = await python.send("lesson.figures", { cells });
    if (String(cells) !== String(board.cells)) return;
    notice.clear();
    byId("picture-figure").replaceChildren(...pictureFigure(figures.picture));
    stages.show(figures.sparse);
    byId("quadtree-figure").replaceChildren(...quadtreeFigure(figures.quadtree));
    byId("leap-figure").replaceChildren(...leapFigure(figures.leap));
    live.begin(cells);
  } catch (error) {
    notice.fail(error);
  }
}
