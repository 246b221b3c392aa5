// How a picture from elsewhere was read, and the controls to have it read otherwise.

import { button, css, form, h } from "./dom.js";
import { wasStopped } from "./runtime.js";

/** @import { Player } from "./player.js" */
/** @import { Guess, ReadingOptions } from "./types.js" */

const styles = css`
.guess { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.guess input { width: 70px; }
`;

/**
 * @param {Player} player
 * @param {Uint8Array} data the picture
 * @param {Guess} guess
 * @param {(options: ReadingOptions) => Promise<Guess | null>} read does it again
 */
export function offerPictureOptions(player, data, guess, read) {
  const { controller } = player;
  /** @type {ReadingOptions} what the user has set; Python goes on guessing the rest */
  let chosen = {};

  /** @param {string} [failure] */
  const show = (failure) => {
    polarity.value = guess.polarity;
    scale.value = String(Number(guess.scale.toFixed(3)));
    const words = guess.doubt ? `${guess.doubt} It was read as:` : "This picture was read as:";
    controller.notices.show(failure ?? words, { extra, error: Boolean(failure) });
  };
  /**
   * @param {ReadingOptions} options
   * @param {HTMLElement} control keeps the focus, though the notice is a new one
   */
  const reread = async (options, control) => {
    try {
      guess = (await read(options)) ?? guess;
      chosen = options;
      show();
    } catch (error) {
      if (wasStopped(error)) return;
      show(/** @type {Error} */ (error).message);
    }
    control.focus({ preventScroll: true });
  };

  const shades = ["dark", "light"].map((shade) =>
    h("option", { value: shade }, `${shade} is alive`),
  );
  const polarity = h("select", { "aria-label": "Polarity" }, ...shades);
  polarity.onchange = () =>
    reread({ ...chosen, polarity: polarity.value === "dark" ? "dark" : "light" }, polarity);
  const scale = h("input", { type: "number", min: 1, step: "any", required: true });
  scale.onchange = () =>
    scale.reportValidity() && reread({ ...chosen, scale: Number(scale.value) }, scale);
  const crop = button("Crop…", async () => {
    try {
      const { askForCrop } = await import("./crop-dialog.js");
      const box = await askForCrop(player, data, guess);
      if (box) await reread({ ...chosen, crop: box }, crop);
    } catch {
      show("The picture could not be shown for cropping.");
    }
  });
  const extra = form(
    () => scale.blur(),
    "guess",
    polarity,
    h("label", {}, scale, " pixels a cell"),
    crop,
  );

  player.addStyles(styles);
  show();
}
