// The patterns of a post, or of several files, to choose from. They stay until the next lot.

import { button, h } from "../applet/dom.js";
import { counted } from "../applet/numbers.js";
import { wasStopped } from "../applet/runtime.js";
import { bytesOf, galleryOf, nameOf } from "./brought.js";
import { card, cardStyles } from "./cards.js";
import { group, row } from "./parts.js";

/** @import { Player } from "../applet/player.js" */
/** @import { PatternCard, ReadingOptions } from "../applet/types.js" */
/** @import { Brought } from "./brought.js" */
/** @import { Workbench } from "./workbench.js" */

/**
 * @param {Workbench} workbench
 * @param {Brought[]} items
 * @param {(item: Brought, options: ReadingOptions) => Promise<void>} onChoice
 * @returns {Promise<boolean>} whether any pattern cannot be opened
 */
export async function showGallery(workbench, items, onChoice) {
  const { player } = workbench;
  /** @type {HTMLButtonElement[]} */
  const cards = [];
  for (const item of items) {
    const previews = await previewsOf(player, item);
    for (const [index, preview] of previews.entries()) {
      const isAlone = previews.length === 1;
      const place = [nameOf(item), isAlone ? "" : `Pattern ${index + 1}`]
        .filter(Boolean)
        .join(": ");
      const choice = cardFor(preview, place);
      choice.onclick = () =>
        onChoice(item, isAlone ? {} : { index }).then(
          () => {
            for (const each of cards) each.ariaCurrent = String(each === choice);
          },
          (error) => player.controller.report(error),
        );
      cards.push(choice);
    }
  }
  const gallery = galleryOf(workbench);
  const close = () => {
    gallery.replaceChildren();
    player.canvas.focus({ preventScroll: true });
  };
  const list = h("ul", { class: "cards gallery" }, ...cards.map((each) => h("li", {}, each)));
  const title = `Choose one of ${counted(String(cards.length), "pattern")}`;
  player.addStyles(cardStyles);
  gallery.replaceChildren(group(title, list, row(button("Close this list", close))));
  await workbench.open("Open");
  gallery.closest(".drawer")?.scrollTo(0, 0);
  cards.find((each) => !each.disabled)?.focus({ preventScroll: true });
  return cards.some((each) => each.disabled);
}

/**
 * @param {Player} player
 * @param {Brought} item
 */
async function previewsOf(player, item) {
  try {
    return await player.ask("open.previews", {}, await bytesOf(item));
  } catch (error) {
    if (wasStopped(error)) throw error;
    return [/** @type {Error} */ (error).message];
  }
}

/**
 * @param {PatternCard | string} preview or why there is none
 * @param {string} place where it was found
 */
function cardFor(preview, place) {
  if (typeof preview === "string") return Object.assign(card(place, preview), { disabled: true });
  const { name, population, rule, thumbnail } = preview;
  return card(name ?? place, `${counted(population, "cell")}, ${rule}`, thumbnail);
}
