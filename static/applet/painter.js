// Puts a frame on the canvas: its layers, its shapes, and whatever the editor has marked.

import { h } from "./dom.js";
import { colourDots, paintSlanted } from "./dots.js";
import { brief } from "./numbers.js";
import { cssColour, paintShapes, pathThrough } from "./shapes.js";

/** @import { Layout, Picture, Status } from "./types.js" */

const COORDINATES_FROM = 8; // CSS pixels a cell
const LABEL_EVERY = 10n;

export class Painter {
  canvas = h("canvas", { class: "board" });
  showsCursor = false;
  showsNeighbours = false;
  showsCoordinates = false;
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #small = h("canvas");
  #smallContext = /** @type {CanvasRenderingContext2D} */ (this.#small.getContext("2d"));
  /** A pixel for each dot. */
  #dots = new ImageData(1, 1);
  #slanted = new ImageData(1, 1);
  /** @type {Picture | undefined} */
  #painted;
  #marks = "";

  /**
   * @param {Picture} picture
   * @param {Status} status
   */
  paint(picture, status) {
    const cursor = this.showsCursor && !status.hasStamp ? status.cursor : null;
    const marks = JSON.stringify([
      status.selection,
      status.pointed?.corners,
      cursor,
      this.showsCoordinates,
      this.showsNeighbours,
    ]);
    if (picture === this.#painted && marks === this.#marks) return;
    this.#painted = picture;
    this.#marks = marks;

    const { layout } = picture;
    const { density } = layout;
    const context = this.#context;
    resize(this.canvas, layout.width, layout.height);
    this.#paintLayers(picture);
    paintShapes(context, picture.shapes, layout);
    if (this.showsCoordinates && layout.block >= COORDINATES_FROM * density) {
      paintCoordinates(context, layout, cssColour(picture.muted));
    }
    context.strokeStyle = context.fillStyle = cssColour(picture.accent);
    if (status.selection) paintMark(context, status.selection.corners, density, 0.12);
    if (status.pointed) paintMark(context, status.pointed.corners, density, 0);
    if (cursor) paintMark(context, cursor.corners, density * 2, 0);
    if (cursor && this.showsNeighbours) {
      for (const corners of cursor.neighbourhood) paintMark(context, corners, density, 0.15);
    }
  }

  /** @param {Picture} picture */
  #paintLayers(picture) {
    const { columns, rows, block, slant, x, y, width, height } = picture.layout;
    this.#dots = sized(this.#dots, columns, rows);
    colourDots(picture, pixelsOf(this.#dots));
    if (slant) {
      this.#slanted = sized(this.#slanted, width, height);
      paintSlanted(picture, pixelsOf(this.#dots), pixelsOf(this.#slanted));
      this.#context.putImageData(this.#slanted, 0, 0);
    } else if (block === 1) this.#context.putImageData(this.#dots, 0, 0);
    else {
      resize(this.#small, columns, rows);
      this.#smallContext.putImageData(this.#dots, 0, 0);
      this.#context.imageSmoothingEnabled = false;
      this.#context.globalCompositeOperation = "copy";
      this.#context.drawImage(this.#small, x, y, columns * block, rows * block);
      this.#context.globalCompositeOperation = "source-over";
    }
  }
}

/**
 * Every tenth column and row, along the bottom and the left.
 * @param {CanvasRenderingContext2D} context
 * @param {Layout} layout
 * @param {string} colour
 */
function paintCoordinates(context, layout, colour) {
  const { block, rowHeight, density } = layout;
  /** @type {(first: string, count: number, start: number, pitch: number) => [string, number][]} */
  const labels = (first, count, start, pitch) =>
    Array.from({ length: count }, (_, index) => BigInt(first) + BigInt(index)).flatMap(
      (at, index) => (at % LABEL_EVERY ? [] : [[brief(at, 7), start + (index + 0.5) * pitch]]),
    );
  const bottom = layout.height - 9 * density;
  const left = layout.x - Math.floor((bottom - layout.y) / rowHeight) * layout.slant;
  context.fillStyle = colour;
  context.font = `${11 * density}px system-ui, sans-serif`;
  context.textBaseline = "middle";
  context.textAlign = "center";
  for (const [text, x] of labels(layout.firstColumn, layout.columns, left, block)) {
    context.fillText(text, x, bottom);
  }
  context.textAlign = "left";
  for (const [text, y] of labels(layout.firstRow, layout.rows, layout.y, rowHeight)) {
    context.fillText(text, 4 * density, y);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[][]} corners
 * @param {number} lineWidth
 * @param {number} opacity of the inside
 */
function paintMark(context, corners, lineWidth, opacity) {
  context.globalAlpha = opacity;
  context.fill(pathThrough(corners));
  context.globalAlpha = 1;
  const line = pathThrough(corners.map(([x, y]) => [x + 0.5, y + 0.5]));
  line.closePath();
  context.lineWidth = lineWidth;
  context.stroke(line);
}

/** @param {ImageData} image */
function pixelsOf(image) {
  return new Uint32Array(image.data.buffer);
}

/**
 * @param {ImageData} image which is used again if it has the size
 * @param {number} width
 * @param {number} height
 */
function sized(image, width, height) {
  return image.width === width && image.height === height ? image : new ImageData(width, height);
}

/**
 * Setting a canvas's size clears it even if nothing changes.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
