// Choosing the part of a picture that holds the cells: by dragging over it, or in numbers.

import { button, css, form, h } from "./dom.js";

/** @import { Player } from "./player.js" */
/** @import { Guess } from "./types.js" */

const LONGEST_SIDE = 2048;
const FIELDS = ["Left", "Top", "Width", "Height"];

const styles = css`
.crop { max-width: calc(100vw - 16px); padding: 12px; color: var(--text); background: var(--surface); border: 1px solid var(--border); border-radius: 12px; }
.crop::backdrop { background: #0007; }
.crop form { display: grid; justify-items: center; gap: 10px; }
.crop .sight { position: relative; max-width: 100%; overflow: hidden; cursor: crosshair; touch-action: none; outline: 1px solid var(--border); }
.crop canvas { display: block; width: 100%; }
.crop .part { position: absolute; border: 2px solid var(--accent); box-shadow: 0 0 0 100vmax #0008; pointer-events: none; }
.crop .line { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; }
.crop label { display: grid; font-size: 13px; }
.crop input { width: 72px; padding: 0 4px; }
`;

/**
 * @param {Player} player
 * @param {Uint8Array} data a GIF or PNG
 * @param {Guess} guess
 * @returns {Promise<number[] | undefined>} x, y, width and height in pixels, unless it is cancelled
 */
export async function askForCrop(player, data, { crop, size }) {
  const [width, height] = size;
  const fields = FIELDS.map((_, at) =>
    h("input", { type: "number", required: true, min: at >> 1, max: size[at % 2] }),
  );
  const box = () => fields.map((field) => Number(field.value));
  const part = h("div", { class: "part" });
  const outline = () => {
    const [left, top, across, down] = box().map((each, at) => `${(100 * each) / size[at % 2]}%`);
    Object.assign(part.style, { left, top, width: across, height: down });
  };
  /** @param {number[]} numbers */
  const setBox = (numbers) => {
    for (const [at, field] of fields.entries()) field.value = String(numbers[at]);
    outline();
  };

  const sight = h("div", { class: "sight" }, await drawn(data), part);
  sight.style.width = `min(${Math.max(width, 400)}px, ${(60 * width) / height}vh)`;
  onDraggedBox(sight, size, setBox);
  setBox(crop);
  const content = form(
    () => dialog.close("read"),
    "",
    h("p", {}, "Drag a box round the cells, leaving out buttons and numbers."),
    sight,
    h(
      "div",
      { class: "line", oninput: outline },
      ...FIELDS.map((name, at) => h("label", {}, name, fields[at])),
    ),
    h(
      "div",
      { class: "line" },
      h("button", { class: "primary", autofocus: true }, "Read this part"),
      button("All of it", () => setBox([0, 0, width, height])),
      button("Cancel", () => dialog.close()),
    ),
  );
  const dialog = h("dialog", { class: "crop", "aria-label": "Crop the picture" }, content);
  player.addStyles(styles);
  player.controller.frame.append(dialog);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed));
  dialog.remove();
  return dialog.returnValue === "read" ? box() : undefined;
}

/**
 * On a canvas, since a page's security policy may forbid an image from a blob.
 * @param {Uint8Array} data
 */
async function drawn(data) {
  const bitmap = await createImageBitmap(new Blob([data.slice()]));
  const zoom = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * zoom));
  const canvas = h("canvas", { width, height, role: "img", "aria-label": "The picture" });
  const pen = canvas.getContext("2d");
  if (pen)
    Object.assign(pen, { imageSmoothingEnabled: zoom < 1 }).drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}

/**
 * @param {HTMLElement} sight
 * @param {number[]} size of the picture in it
 * @param {(box: number[]) => void} onBox
 */
function onDraggedBox(sight, size, onBox) {
  /** @param {PointerEvent} event */
  const pixelAt = ({ clientX, clientY }) => {
    const { left, top, width, height } = sight.getBoundingClientRect();
    const fractions = [(clientX - left) / width, (clientY - top) / height];
    return fractions.map((each, axis) => Math.round(Math.min(Math.max(each, 0), 1) * size[axis]));
  };
  sight.onpointerdown = (press) => {
    press.preventDefault();
    sight.setPointerCapture(press.pointerId);
    const [x0, y0] = pixelAt(press);
    sight.onpointermove = (move) => {
      const [x, y] = pixelAt(move);
      if (x !== x0 && y !== y0)
        onBox([Math.min(x, x0), Math.min(y, y0), Math.abs(x - x0), Math.abs(y - y0)]);
    };
  };
  sight.onlostpointercapture = () => {
    sight.onpointermove = null;
  };
}
