// The picture codecs, as pylife/formats/picture/codec.py calls them in place of Pillow.

import { gifIndices, gifOf } from "./gif.js";

/** @typedef {{ toJs(): Uint8Array }} PythonBytes */

const FIRST_BYTES = { png: 0x89, gzip: 0x1f };

/** @type {typeof import("./png.js") | undefined} */
let pngDecoder;

/** The PNG decoder is a dozen files that few visits need, so it is fetched when one does. */
export async function loadPngDecoder() {
  pngDecoder ??= await import("./png.js").catch(() => {
    throw new Error("The PNG decoder could not be loaded. Reload the page.");
  });
}

/** @type {typeof import("./frames.js") | undefined} */
let framePainter;

/** Only figures need it. */
export async function loadFramePainter() {
  framePainter ??= await import("./frames.js").catch(() => {
    throw new Error("The painter of figures could not be loaded. Reload the page.");
  });
}

/** @param {Uint8Array | undefined} file */
export function mayHoldPng(file) {
  return file?.[0] === FIRST_BYTES.png || file?.[0] === FIRST_BYTES.gzip;
}

export const codec = {
  /** @param {PythonBytes} gif */
  gifIndices: (gif) => gifIndices(gif.toJs()),

  /** @param {PythonBytes} png */
  pngIndices: (png) => pngDecoder?.pngIndices(png.toJs()),

  /** @param {PythonBytes} png @param {PythonBytes} key */
  pngShades: (png, key) => pngDecoder?.pngShades(png.toJs(), key.toJs()),

  /** @type {(indices: PythonBytes, width: number, height: number, colours: number) => Uint8Array} */
  gifOf: (indices, width, height, colours) => gifOf(indices.toJs(), width, height, colours),

  /** @param {PythonBytes} message @param {PythonBytes} palette */
  frameIndices: (message, palette) => framePainter?.frameIndices(message.toJs(), palette.toJs()),
};
