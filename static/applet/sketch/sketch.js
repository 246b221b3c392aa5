// A poster for a pattern that has no picture, drawn from its file before Python has started.
//
// It only looks for where the cells are. Python alone opens a file, and says what is wrong with it.

import { sourceOf } from "../content.js";
import { svg } from "../dom.js";

/** @typedef {[x: number, y: number, length: number]} Run live cells in a row */

const MOST_BYTES = 1 << 20;
const SIDE = 300;
const MARGIN = 2;
const LARGEST_CELL_PX = 12;

/**
 * A drawing of the cells; or the file's name, if they cannot be had cheaply.
 * @param {HTMLElement} element
 */
export async function sketchOf(element) {
  const { link, url, text } = sourceOf(element);
  const file = text ?? (await textOf(link, url).catch(() => ""));
  const runs = file.length > MOST_BYTES ? [] : await runsOf(file);
  return runs.length ? drawn(runs) : (/\/([^/]+)$/.exec(url?.host ? url.pathname : "")?.[1] ?? "");
}

/**
 * @param {string | undefined} link
 * @param {URL | undefined} url
 */
async function textOf(link = "", url) {
  const packed = /cells=([\w-]*)/.exec(link)?.[1].replaceAll("-", "+").replaceAll("_", "/") ?? "";
  const response = url
    ? await fetch(url)
    : new Response(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)));
  if (!response.ok) return "";
  const file = await limited(response.body);
  if ((await file.slice(0, 1).text()) !== "\x1f") return file.text();
  return (await limited(file.stream().pipeThrough(new DecompressionStream("gzip")))).text();
}

/** @param {ReadableStream | null} stream given up if it is too long */
function limited(stream) {
  let size = 0;
  const meter = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  return new Response(stream?.pipeThrough(meter)).blob();
}

/**
 * @param {string} text
 * @returns {Promise<Run[]>}
 */
async function runsOf(text) {
  const all = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const lines = all.filter((line) => /^[^#![]/.test(line));
  // Such a file's even states are marks on dead cells.
  const mask = /^(#R|x).*(history|super)(:|\s*$)/im.test(text) ? 1 : -1;
  if (all[0].startsWith("[M2]"))
    return (await import("./macrocell.js")).macrocellRuns(lines, SIDE, mask);
  if (all[0].startsWith("#MCell"))
    return rleRuns(text.match(/(?<=^#L ).*/gm)?.join("") ?? "", mask);
  if (lines.every((line) => /^[.*Oo]*$/.test(line))) return gridRuns(all);
  const pairs = lines.map((line) => line.split(/\s+/).map(Number));
  if (pairs.every((pair) => pair.length === 2 && pair.every(Number.isInteger)))
    return pairs.map(([x, y]) => [x, y, 1]);
  const header = lines.findIndex((line) => /^x\s*=/i.test(line));
  return rleRuns(lines.slice(header + 1).join(""), mask);
}

/**
 * @param {string} body
 * @param {number} mask the bits of a state that count
 */
function rleRuns(body, mask) {
  /** @type {Run[]} */
  const runs = [];
  let [x, y] = [0, 0];
  const cells = /^[\d\s$.bo-yA-X]*(?=!|$)/.exec(body)?.[0] ?? "";
  for (const [, digits, tag] of cells.matchAll(/(\d*)\s*(?:[p-y](?=[A-X]))?([^\d\s])/gy)) {
    const count = Number(digits || 1);
    if (tag > "b" || (/[A-X]/.test(tag) && tag.charCodeAt(0) & mask)) runs.push([x, y, count]);
    [x, y] = tag === "$" ? [0, y + count] : [x + count, y];
  }
  return runs;
}

/** @param {string[]} lines of plain text or Life 1.05 */
function gridRuns(lines) {
  /** @type {Run[]} */
  const runs = [];
  let [left, y] = [0, 0];
  for (const line of lines) {
    const block = /^#P\s+(\S+)\s+(\S+)/.exec(line);
    if (block) [left, y] = [Number(block[1]), Number(block[2])];
    if (/^[#![]/.test(line)) continue;
    for (const run of line.matchAll(/[^.]+/g)) runs.push([left + run.index, y, run[0].length]);
    y++;
  }
  return runs;
}

/** @param {Run[]} runs */
function drawn(runs) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y, length] of runs) {
    [left, right] = [Math.min(left, x), Math.max(right, x + length)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
  }
  const [width, height] = [right - left, bottom - top];
  const cellsAPixel = Math.ceil(Math.max(width, height) / SIDE);
  /** @param {number} cells */
  const pixel = (cells) => MARGIN + Math.floor(cells / cellsAPixel);
  const [columns, rows] = [width, height].map((side) => pixel(side - 1) + 1 + MARGIN);
  const pixels = new Uint8Array(columns * rows);
  for (const [x, y, length] of runs) {
    const row = pixel(y - top) * columns;
    pixels.fill(1, row + pixel(x - left), row + pixel(x - left + length - 1) + 1);
  }
  const strips = [...pixels.join("").matchAll(/1+/g)].map(
    ({ index, 0: { length } }) =>
      `M${index % columns} ${Math.floor(index / columns)}h${length}v1h-${length}z`,
  );
  // A few specks far apart need an outline to be seen.
  const outline = strips.length * 8 < Math.max(columns, rows) && columns + rows > SIDE / 2 ? 2 : 0;
  const path = svg("path", { d: strips.join(""), "stroke-width": outline });
  const drawing = svg("svg", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" }, path);
  drawing.style.maxWidth = `${columns * LARGEST_CELL_PX}px`;
  return drawing;
}
