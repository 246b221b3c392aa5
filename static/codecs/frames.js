// A figure's frames as pixels, in the page or in the worker. pylife/drawing/packing.py packs them.

import { colourDots, paintSlanted } from "../applet/dots.js";
import { cssColour, paintShapes } from "../applet/shapes.js";

/** @import { Context2D, Picture } from "../applet/painting.js" */

const NEWLINE = 10;
const PROBE = { grey: 100, noise: 8 };

/**
 * Gives the canvas the frame's size, and paints it.
 * @param {OffscreenCanvas} canvas
 * @param {Uint8Array} message
 */
export function paintFrame(canvas, message) {
  const end = message.indexOf(NEWLINE);
  const fields = JSON.parse(new TextDecoder().decode(message.subarray(0, end)));
  /** @type {Picture} */
  const picture = { ...fields, data: message.subarray(end + 1) };
  const { width, height } = picture.layout;
  const context = Object.assign(canvas, { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Error("This browser cannot paint so large a figure.");
  context.putImageData(layersOf(picture), 0, 0);
  paintShapes(context, picture.shapes, picture.layout);
  return context;
}

/** @param {Picture} picture */
function layersOf(picture) {
  const { width, height, columns, rows, block, slant } = picture.layout;
  const dots = new ImageData(columns, rows);
  colourDots(picture, new Uint32Array(dots.data.buffer));
  if (block === 1 && !slant) return dots;
  const image = new ImageData(width, height);
  paintSlanted(picture, new Uint32Array(dots.data.buffer), new Uint32Array(image.data.buffer));
  return image;
}

/** Against fingerprinting, a browser may give out noise in place of what a canvas holds. */
export function checkCanvasIsReadable() {
  const context = /** @type {Context2D} */ (new OffscreenCanvas(4, 4).getContext("2d"));
  context.fillStyle = cssColour([PROBE.grey, PROBE.grey, PROBE.grey]);
  context.fillRect(0, 0, 4, 4);
  const { data } = context.getImageData(0, 0, 4, 4);
  if (data.some((level, at) => at % 4 < 3 && Math.abs(level - PROBE.grey) > PROBE.noise)) {
    throw new Error("This browser would scramble the picture. Allow this site to read its canvas.");
  }
}

/**
 * For each pixel of the frame, the nearest place in the palette.
 * @param {Uint8Array} message
 * @param {Uint8Array} palette red, green and blue for each place
 */
export function frameIndices(message, palette) {
  checkCanvasIsReadable();
  const canvas = new OffscreenCanvas(1, 1);
  const { data } = paintFrame(canvas, message).getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Int32Array(data.buffer);
  const indices = new Uint8Array(pixels.length);
  /** @type {Map<number, number>} */
  const places = new Map();
  for (let at = 0, place = 0; at < pixels.length; at++) {
    if (pixels[at] !== pixels[at - 1]) {
      place = places.get(pixels[at]) ?? nearest(data.subarray(4 * at), palette);
      places.set(pixels[at], place);
    }
    indices[at] = place;
  }
  return indices;
}

/**
 * @param {Uint8ClampedArray} colour
 * @param {Uint8Array} palette
 */
function nearest([red, green, blue], palette) {
  const distances = Array.from({ length: palette.length / 3 }, (_, at) =>
    Math.hypot(palette[3 * at] - red, palette[3 * at + 1] - green, palette[3 * at + 2] - blue),
  );
  return distances.indexOf(Math.min(...distances));
}
