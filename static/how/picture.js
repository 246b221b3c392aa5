// The reader's pattern as a GIF, as shades and as cells.

import { h, svg } from "../applet/dom.js";
import { counted } from "../applet/numbers.js";
import { aside, cellGrid, drawing, panel, panels, ruling, words } from "./parts.js";

/** @import { GifFigure } from "../applet/types.js" */

let fileUrl = "";

/** @param {GifFigure} picture */
export function pictureFigure(picture) {
  const { box, cells, comment } = picture;
  const file = new Blob([Uint8Array.from(picture.file)], { type: "image/gif" });
  URL.revokeObjectURL(fileUrl);
  fileUrl = URL.createObjectURL(file);
  const population = counted(String(cells.length), "live cell");
  return [
    panels(
      "roomy",
      panel(
        "The GIF, enlarged",
        decoded(file, box[2], box[3]),
        aside(`${box[2]}×${box[3]} pixels, ${file.size} bytes`),
        h("a", { class: "button", href: fileUrl, download: "pattern.gif" }, "Save the GIF"),
      ),
      panel("Its shades and its comment", shades(picture), h("pre", { class: "aside" }, comment)),
      panel(
        "The cells",
        drawing(box, population, cellGrid(box, cells)),
        aside(cells.map(([x, y]) => `(${x},\u00a0${y})`).join(" ") || "None"),
      ),
    ),
  ];
}

/**
 * The file as the browser itself sees it. A security policy may forbid an <img> of a blob.
 * @param {Blob} file
 * @param {number} width
 * @param {number} height
 */
function decoded(file, width, height) {
  const canvas = h("canvas", { width, height, role: "img", "aria-label": "Your pattern’s GIF" });
  createImageBitmap(file).then((bitmap) => canvas.getContext("2d")?.drawImage(bitmap, 0, 0));
  return canvas;
}

/** @param {GifFigure} picture */
function shades({ box, shades }) {
  const [left, top, width] = box;
  const size = Math.max(width / 22, 0.38);
  const pixels = shades.flatMap((shade, at) => {
    const [x, y] = [left + (at % width), top + Math.floor(at / width)];
    // In a wide picture, the ground's three digits have room only in every other cell.
    const hasRoom = width <= 8 || shade < 128 || (x + y) % 2 === 0;
    return [
      svg("rect", { x, y, width: 1, height: 1, fill: `rgb(${shade} ${shade} ${shade})` }),
      hasRoom && words(x + 0.5, y + 0.5, shade, shade < 128 ? "on-black" : "on-white", size),
    ];
  });
  return drawing(box, "The shade of each pixel", ...pixels, ruling(box));
}
