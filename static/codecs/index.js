// The picture codecs, as pylife/formats/picture/codec.py calls them in place of Pillow.

import { gifIndices, gifOf } from "./gif.js";
import { pngIndices, pngShades } from "./png.js";

/** @typedef {{ toJs(): Uint8Array }} PythonBytes */

export const codec = {
  /** @param {PythonBytes} gif */
  gifIndices: (gif) => gifIndices(gif.toJs()),

  /** @param {PythonBytes} png */
  pngIndices: (png) => pngIndices(png.toJs()),

  /** @param {PythonBytes} png @param {PythonBytes} key */
  pngShades: (png, key) => pngShades(png.toJs(), key.toJs()),

  /** @param {PythonBytes} indices @param {number} width @param {number} height */
  gifOf: (indices, width, height) => gifOf(indices.toJs(), width, height),
};
