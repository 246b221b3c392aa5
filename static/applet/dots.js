// A frame's layers as pixels. pylife/drawing/frame.py says what their bytes mean.

/** @import { Layout, Picture } from "./types.js" */

const TILE_SIDE = 64;
const TILE_BYTES = 4 + (TILE_SIDE * TILE_SIDE) / 8;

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
    if (planes.length === 1) {
      unpack(planes[0], layout, dots, colours[0], 0);
      continue;
    }
    numbers = numbers.length === dots.length ? numbers.fill(0) : new Uint8Array(dots.length);
    for (const [bit, plane] of planes.entries()) unpack(plane, layout, numbers, 1 << bit, -1);
    lookUp(numbers, colours, dots);
  }
}

/**
 * Paints the dots of a slanting layout, each in its own shape, over the background.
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
 * Where a plane has a bit set, keeps the bits `kept` of the dot and adds those of `value`.
 * @param {Uint8Array} tiles
 * @param {Layout} layout
 * @param {Uint8Array | Uint32Array} dots
 * @param {number} value
 * @param {number} kept
 */
function unpack(tiles, { columns, rows }, dots, value, kept) {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  for (let tile = 0; tile < tiles.length; tile += TILE_BYTES) {
    const left = view.getInt16(tile, true);
    const top = view.getInt16(tile + 2, true);
    for (let word = 0; word < 2 * TILE_SIDE; word++) {
      const y = top + (word >> 1);
      if (y < 0 || y >= rows) continue;
      for (let bits = view.getInt32(tile + 4 + 4 * word, true); bits; bits &= bits - 1) {
        const x = left + (word & 1) * 32 + 31 - Math.clz32(bits & -bits);
        if (x >= 0 && x < columns) dots[y * columns + x] = (dots[y * columns + x] & kept) | value;
      }
    }
  }
}

/**
 * @param {Uint8Array} numbers
 * @param {Uint32Array} colours of the numbers from 1
 * @param {Uint32Array} dots
 */
function lookUp(numbers, colours, dots) {
  for (let at = 0; at < numbers.length; at++) if (numbers[at]) dots[at] = colours[numbers[at] - 1];
}

/** @param {number[]} colour */
function pixelOf([red, green, blue, alpha = 255]) {
  return (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}
