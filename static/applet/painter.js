// Puts a frame on the canvas: the cells, then the grid and whatever the editor has marked.

import { h } from "./dom.js";
import { brief } from "./numbers.js";

/** @import { Layout, Picture, Status } from "./types.js" */

const TILE_SIDE = 64;
const TILE_BYTES = 4 + (TILE_SIDE * TILE_SIDE) / 8;
const GRID_FROM = 8; // CSS pixels a cell
const LABEL_EVERY = 10n;

export class Painter {
  canvas = h("canvas", { class: "board" });
  /** CSS works out the colours, on this element; a transition tells when they change. */
  palette = h("div", { class: "palette", ontransitionend: () => this.#recolour() });
  showsCursor = false;
  showsNeighbours = false;
  showsCoordinates = false;
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #blocks = h("canvas");
  #blocksContext = /** @type {CanvasRenderingContext2D} */ (this.#blocks.getContext("2d"));
  #image = new ImageData(1, 1);
  /** @type {ReturnType<typeof coloursOf> | undefined} */
  #colours;
  /** @type {{ picture: Picture, status: Status } | undefined} */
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
      cursor,
      this.showsCoordinates,
      this.showsNeighbours,
    ]);
    if (picture === this.#painted?.picture && marks === this.#marks) return;
    this.#painted = { picture, status };
    this.#marks = marks;

    const { layout } = picture;
    const context = this.#context;
    const colours = this.#colours ?? coloursOf(this.palette);
    if (this.palette.isConnected) this.#colours = colours;
    resize(this.canvas, layout.width, layout.height);
    this.#paintCells(picture, colours);
    if (layout.block >= GRID_FROM * layout.density) {
      paintGrid(context, layout, colours.grid);
      if (this.showsCoordinates) paintCoordinates(context, layout, colours);
    }
    context.strokeStyle = context.fillStyle = colours.accent;
    if (status.selection) paintMark(context, status.selection.rectangle, layout.density, 0.12);
    if (cursor) paintMark(context, cursor.rectangle, layout.density * 2, 0);
    if (cursor && this.showsNeighbours && !layout.shrink) {
      const around = cursor.rectangle.map(
        (edge, side) => edge + (side < 2 ? -1 : 1) * layout.block,
      );
      paintMark(context, around, layout.density, 0.15);
    }
  }

  #recolour() {
    const painted = this.#painted;
    this.#colours = this.#painted = undefined;
    if (painted) this.paint(painted.picture, painted.status);
  }

  /**
   * @param {Picture} picture
   * @param {ReturnType<typeof coloursOf>} colours
   */
  #paintCells({ layout, cells, ghost }, colours) {
    const { columns, rows, block, x, y } = layout;
    if (this.#image.width !== columns || this.#image.height !== rows) {
      this.#image = new ImageData(columns, rows);
    }
    const pixels = new Uint32Array(this.#image.data.buffer).fill(colours.background);
    unpack(cells, pixels, layout, colours.cell);
    unpack(ghost, pixels, layout, colours.ghost);
    if (block === 1) {
      this.#context.putImageData(this.#image, 0, 0);
      return;
    }
    resize(this.#blocks, columns, rows);
    this.#blocksContext.putImageData(this.#image, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.globalCompositeOperation = "copy";
    this.#context.drawImage(this.#blocks, x, y, columns * block, rows * block);
    this.#context.globalCompositeOperation = "source-over";
  }
}

/**
 * Sets a pixel for each bit of the tiles that Viewport.render in Python packed.
 * @param {Uint8Array} tiles
 * @param {Uint32Array} pixels
 * @param {Layout} layout
 * @param {number} colour
 */
function unpack(tiles, pixels, { columns, rows }, colour) {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  for (let tile = 0; tile < tiles.length; tile += TILE_BYTES) {
    const left = view.getInt16(tile, true);
    const top = view.getInt16(tile + 2, true);
    for (let word = 0; word < 2 * TILE_SIDE; word++) {
      const y = top + (word >> 1);
      if (y < 0 || y >= rows) continue;
      for (let bits = view.getInt32(tile + 4 + 4 * word, true); bits; bits &= bits - 1) {
        const x = left + (word & 1) * 32 + 31 - Math.clz32(bits & -bits);
        if (x >= 0 && x < columns) pixels[y * columns + x] = colour;
      }
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Layout} layout
 * @param {string} colour
 */
function paintGrid(context, { x, y, block, width, height, density }, colour) {
  const thickness = Math.max(Math.floor(density * 0.75), 1);
  context.fillStyle = colour;
  for (let left = x; left < width; left += block) context.fillRect(left, 0, thickness, height);
  for (let top = y; top < height; top += block) context.fillRect(0, top, width, thickness);
}

/**
 * Every tenth column and row, along the bottom and the left.
 * @param {CanvasRenderingContext2D} context
 * @param {Layout} layout
 * @param {{ muted: string }} colours
 */
function paintCoordinates(context, layout, { muted }) {
  const { block, density } = layout;
  /** @type {(first: string, count: number, start: number) => [string, number][]} */
  const labels = (first, count, start) =>
    Array.from({ length: count }, (_, index) => BigInt(first) + BigInt(index)).flatMap(
      (at, index) => (at % LABEL_EVERY ? [] : [[brief(at, 7), start + (index + 0.5) * block]]),
    );
  context.fillStyle = muted;
  context.font = `${11 * density}px system-ui, sans-serif`;
  context.textBaseline = "middle";
  context.textAlign = "center";
  for (const [text, x] of labels(layout.firstColumn, layout.columns, layout.x)) {
    context.fillText(text, x, layout.height - 9 * density);
  }
  context.textAlign = "left";
  for (const [text, y] of labels(layout.firstRow, layout.rows, layout.y)) {
    context.fillText(text, 4 * density, y);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} rectangle
 * @param {number} lineWidth
 * @param {number} opacity of the inside
 */
function paintMark(context, [left, top, right, bottom], lineWidth, opacity) {
  context.globalAlpha = opacity;
  context.fillRect(left, top, right - left, bottom - top);
  context.globalAlpha = 1;
  context.lineWidth = lineWidth;
  context.strokeRect(left + 0.5, top + 0.5, right - left, bottom - top);
}

/** @param {HTMLElement} palette */
function coloursOf(palette) {
  const style = getComputedStyle(palette);
  return {
    cell: pixelOf(style.color),
    background: pixelOf(style.backgroundColor),
    ghost: pixelOf(style.caretColor),
    grid: style.borderTopColor,
    accent: style.outlineColor,
    muted: style.textDecorationColor,
  };
}

/** @param {string} colour "color(srgb r g b / a)", which is what mixing in sRGB always gives */
function pixelOf(colour) {
  const [red, green, blue, alpha = 1] = (colour.match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
  const bytes = Uint8ClampedArray.from([red, green, blue, alpha], (part) => part * 255);
  return new Uint32Array(bytes.buffer)[0];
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
