// A frame's layers as pixels. pylife/drawing/frame.py says what their bytes mean.

/** @import { Layout, Picture } from "./painting.js" */

const TILE_SIDE = 64;
const TILE_BYTES = 4 + (TILE_SIDE * TILE_SIDE) / 8;

/** Four bits, as the lowest bit of each of four bytes. */
const SPREAD = Int32Array.from({ length: 16 }, (_, bits) => (bits * 0x204081) & 0x1010101);

/** A layer's numbers, a byte for each. A row has room for a tile to stick out at either end. */
let numbers = new Uint8Array();

/**
 * Gives each dot its colour, in reading order.
 * @param {Picture} picture
 * @param {Uint32Array} dots
 */
export function colourDots({ layout, layers, states, data }, dots) {
  dots.fill(pixelOf(states[0]));
  let end = 0;
  for (const { lengths, palette } of layers) {
    const colours = Uint32Array.from(palette, pixelOf);
    const planes = lengths.map((length) => {
      end += length;
      return data.subarray(end - length, end);
    });
    if (planes.length === 1) paintPlane(planes[0], colours[0], layout, dots);
    else paintPlanes(planes, colours, layout, dots);
  }
}

/**
 * Paints each dot in its own shape, over the background. The rows may slant.
 * @param {Picture} picture
 * @param {Uint32Array} dots
 * @param {Uint32Array} pixels
 */
export function paintSlanted({ layout, states }, dots, pixels) {
  const { width, height, columns, rows, block, rowHeight, slant } = layout;
  const [background, runs] = [pixelOf(states[0]), runsOf(layout)];
  pixels.fill(background);
  for (let row = 0; row < rows; row++) {
    const [left, top] = [layout.x - Math.floor(row * slant), layout.y + row * rowHeight];
    const first = Math.max(Math.floor(-left / block), 0);
    const last = Math.min(Math.floor((width - left) / block), columns - 1);
    for (let column = first; column <= last; column++) {
      const colour = dots[row * columns + column];
      if (colour === background) continue;
      const x = left + column * block;
      for (const { down, from, to } of runs) {
        if (top + down < 0 || top + down >= height) continue;
        const line = (top + down) * width;
        const stop = line + Math.min(x + to, width);
        for (let at = line + Math.max(x + from, 0); at < stop; at++) pixels[at] = colour;
      }
    }
  }
}

/**
 * The runs of pixels whose middles are in a dot, counted from the top-left corner of its box.
 * @param {Layout} layout
 */
function runsOf({ hexagon, block, rowHeight }) {
  const tip = hexagon ? hexagon[1][1] : 0;
  const runs = [];
  for (let down = -Math.ceil(tip); down < rowHeight + tip; down++) {
    const fromTip = Math.min(down + 0.5, rowHeight - down - 0.5) + tip;
    const reach = (block / 2) * Math.min(fromTip / (2 * tip), 1);
    const from = Math.ceil(block / 2 - reach - 0.5 - 1e-9);
    runs.push({ down, from, to: block - from });
  }
  return runs;
}

/**
 * Visits only the bits that are set, which is quickest for the plain look.
 * @param {Uint8Array} tiles
 * @param {number} colour
 * @param {Layout} layout
 * @param {Uint32Array} dots
 */
function paintPlane(tiles, colour, { columns, rows }, dots) {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  for (let tile = 0; tile < tiles.length; tile += TILE_BYTES) {
    const left = view.getInt16(tile, true);
    const top = view.getInt16(tile + 2, true);
    for (let word = 0; word < 2 * TILE_SIDE; word++) {
      const y = top + (word >> 1);
      if (y < 0 || y >= rows) continue;
      for (let bits = view.getInt32(tile + 4 + 4 * word, true); bits; bits &= bits - 1) {
        const x = left + (word & 1) * 32 + 31 - Math.clz32(bits & -bits);
        if (x >= 0 && x < columns) dots[y * columns + x] = colour;
      }
    }
  }
}

/**
 * @param {Uint8Array[]} planes
 * @param {Uint32Array} colours of the numbers from 1
 * @param {Layout} layout
 * @param {Uint32Array} dots
 */
function paintPlanes(planes, colours, { columns, rows }, dots) {
  const pitch = columns + 2 * TILE_SIDE;
  numbers = numbers.length === pitch * rows ? numbers.fill(0) : new Uint8Array(pitch * rows);
  for (const [place, tiles] of planes.entries()) addPlane(tiles, place, pitch, rows);
  for (let y = 0; y < rows; y++) {
    const row = numbers.subarray(y * pitch + TILE_SIDE);
    for (let x = 0; x < columns; x++) if (row[x]) dots[y * columns + x] = colours[row[x] - 1];
  }
}

/**
 * Sets one bit of the `numbers`, four numbers at a time.
 * @param {Uint8Array} tiles
 * @param {number} place
 * @param {number} pitch
 * @param {number} rows
 */
function addPlane(tiles, place, pitch, rows) {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  const fours = new DataView(numbers.buffer);
  for (let tile = 0; tile < tiles.length; tile += TILE_BYTES) {
    const left = view.getInt16(tile, true) + TILE_SIDE;
    const top = view.getInt16(tile + 2, true);
    for (let word = 0; word < 2 * TILE_SIDE; word++) {
      const y = top + (word >> 1);
      if (y < 0 || y >= rows) continue;
      let at = y * pitch + left + (word & 1) * 32;
      for (let bits = view.getInt32(tile + 4 + 4 * word, true); bits; bits >>>= 4, at += 4) {
        fours.setInt32(at, fours.getInt32(at, true) | (SPREAD[bits & 15] << place), true);
      }
    }
  }
}

/** @param {number[]} colour */
function pixelOf([red, green, blue, alpha = 255]) {
  return (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}
