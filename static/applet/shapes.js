// Draws a frame's shapes, which pylife/drawing/frame.py describes.

/** @import { Context2D, Layout, Picture, Ruling, Text, Tiling } from "./painting.js" */

/**
 * @param {Context2D} context
 * @param {Picture["shapes"]} shapes
 * @param {Layout} layout
 */
export function paintShapes(context, shapes, layout) {
  context.lineJoin = "round";
  for (const shape of shapes) {
    if (shape.kind === "tiling") {
      paintTiling(context, shape, layout);
      continue;
    }
    context.fillStyle = context.strokeStyle = cssColour(shape.colour);
    if (shape.kind === "ruling") paintRuling(context, shape, layout);
    else if (shape.kind === "text") paintText(context, shape);
    else if (shape.kind === "polygon") context.fill(pathThrough(...shape.rings), "evenodd");
    else {
      context.lineWidth = shape.width;
      context.stroke(pathThrough(shape.points));
    }
  }
}

/** @param {number[][][]} lines */
export function pathThrough(...lines) {
  const path = new Path2D();
  for (const points of lines) {
    for (const [index, [x, y]] of points.entries()) path[index ? "lineTo" : "moveTo"](x, y);
  }
  return path;
}

/** @param {number[]} colour */
export function cssColour([red, green, blue, alpha = 255]) {
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

/**
 * @param {Context2D} context
 * @param {Ruling} ruling
 * @param {Layout} layout
 */
function paintRuling(context, { at: [x, y], pitch, width: thickness }, { width, height }) {
  for (let left = x; left < width; left += pitch) context.fillRect(left, 0, thickness, height);
  for (let top = y; top < height; top += pitch) context.fillRect(0, top, width, thickness);
}

/**
 * @param {Context2D} context
 * @param {Tiling} tiling
 * @param {Layout} layout
 */
function paintTiling(context, { at: [x, y], size: [width, height], lines }, layout) {
  const tile = new OffscreenCanvas(width, height);
  paintShapes(/** @type {Context2D} */ (tile.getContext("2d")), lines, layout);
  const pattern = /** @type {CanvasPattern} */ (context.createPattern(tile, "repeat"));
  pattern.setTransform({ e: x, f: y });
  context.fillStyle = pattern;
  context.fillRect(0, 0, layout.width, layout.height);
}

/**
 * @param {Context2D} context
 * @param {Text} shape
 */
function paintText(context, { text, at: [x, y], align, size, halo }) {
  context.font = `${size}px system-ui, sans-serif`;
  context.textAlign = align;
  context.textBaseline = "middle";
  context.strokeStyle = cssColour(halo);
  context.lineWidth = size / 5;
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}
