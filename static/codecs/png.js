// The pixels of a PNG that is not interlaced, by fast-png.

import { decode } from "../vendor/png.js";

const WHITE = 254;
const TRANSPARENT = 255;

/**
 * The places in the palette, one byte each.
 * @param {Uint8Array} png
 */
export function pngIndices(png) {
  const { width, height, depth, data } = decode(png);
  if (depth === 8) return data;
  const indices = new Uint8Array(width * height);
  const rowBytes = data.length / height;
  const mask = (1 << depth) - 1;
  for (let y = 0, at = 0; y < height; y++) {
    for (let bit = 0; bit < width * depth; bit += depth) {
      indices[at++] = (data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & mask;
    }
  }
  return indices;
}

/**
 * Shades, by the same sums as `shade_of` in pylife/formats/picture/raster.py.
 * @param {Uint8Array} png
 * @param {Uint8Array} key empty, or the RGB colour that is transparent
 */
export function pngShades(png, key) {
  const { width, height, depth, channels, data } = decode(png);
  const shades = new Uint8Array(width * height);
  const excess = depth - 8;
  const stride = channels < 3 ? 0 : 1;
  const hasAlpha = channels % 2 === 0;
  const clear = key.length ? (key[0] << 16) | (key[1] << 8) | key[2] : -1;
  for (let pixel = 0, at = 0; pixel < shades.length; pixel++, at += channels) {
    const red = data[at] >> excess;
    const green = data[at + stride] >> excess;
    const blue = data[at + 2 * stride] >> excess;
    const unseen = hasAlpha
      ? data[at + channels - 1] >> excess < 128
      : ((red << 16) | (green << 8) | blue) === clear;
    const shade = (red * 19595 + green * 38470 + blue * 7471 + 0x8000) >> 16;
    shades[pixel] = unseen ? TRANSPARENT : Math.min(shade, WHITE);
  }
  return shades;
}
