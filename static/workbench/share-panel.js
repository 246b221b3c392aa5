// Share: a link, files to download, a figure, and code for another page.

import { button, h } from "../applet/dom.js";
import { siteRoot } from "../build.js";
import { iframeEmbed, scriptEmbed } from "./embed-code.js";
import { download, group, hint, ignore, panel, row } from "./parts.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

const KINDS = { RLE: "rle", Macrocell: "mc", PNG: "png", GIF: "gif" };
const TOO_LARGE =
  "This pattern is too large for a link, which holds up to 8,000 characters. Send a file instead.";

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function sharePanel({ player, clipboard, signal }) {
  const { notices } = player.controller;
  /** @param {string} kind of a file, or a link, that the user has just been given */
  const warnAbout = (kind) =>
    player.send("file.warning", { kind }).then((text) => text && notices.show(text), ignore);
  /** @param {string} kind */
  const save = (kind) =>
    player.send("file.export", { kind }).then((data) => {
      download(data, player.status?.name, `.${kind}`);
      warnAbout(kind);
    }, ignore);
  const animate = () =>
    player
      .send("file.animate")
      .then((data) => download(data, player.status?.name, "-animated.gif"), ignore);

  /** @type {import("./figure/dialog.js").FigureDialog | undefined} */
  let figureDialog;
  const makeFigure = async () => {
    try {
      const { FigureDialog } = await import("./figure/dialog.js");
      const menus = await player.ask("display.menus");
      figureDialog ??= new FigureDialog(player, menus);
      await figureDialog.open();
    } catch (error) {
      player.controller.report(error);
    }
  };

  const copied = h("textarea", {
    readonly: true,
    hidden: true,
    "aria-label": "What was copied",
    onfocus: () => copied.select(),
  });
  let isCurrent = () => false;
  const dropIfStale = () => {
    if (copied.value && !isCurrent()) Object.assign(copied, { value: "", hidden: true });
  };
  player.addEventListener("speed", dropIfStale, { signal });
  /**
   * @param {Promise<string | null>} pending null if it would be too long
   * @param {string} confirmation
   * @param {(player: Player) => string} stateOf all that the text depends on
   * @returns {Promise<boolean>} whether there was a text
   */
  const copy = async (pending, confirmation, stateOf = screenState) => {
    let state = "";
    const text = pending.then((text) => {
      state = stateOf(player);
      if (text !== null) return text;
      const actions = [
        { label: "Download RLE", action: () => save(KINDS.RLE) },
        { label: "Download Macrocell", action: () => save(KINDS.Macrocell) },
      ];
      notices.show(TOO_LARGE, { actions });
      throw new Error(TOO_LARGE);
    });
    const written = await clipboard.write(text, confirmation).catch(() => "");
    isCurrent = () => !player.playing && stateOf(player) === state;
    // A field with megabytes in it would stall the page.
    copied.value = written.length < 50_000 && isCurrent() ? written : "";
    copied.hidden = !copied.value;
    return Boolean(written);
  };
  const copyRle = async () => {
    if (await copy(player.send("file.text"), "RLE copied.", boardState)) warnAbout(KINDS.RLE);
  };
  const link = async () => {
    const fragment = await player.send("file.link");
    return fragment && new URL(`index.html#${fragment}`, siteRoot).href;
  };
  const copyLink = async () => {
    if (await copy(link(), "Link copied.")) warnAbout("link");
  };
  const copyIframe = async () => {
    const isCopied = await copy(iframeEmbed(player), "Iframe code copied.");
    if (isCopied && !player.status?.slug) warnAbout("link");
  };

  const element = panel(
    row(button("Copy link", copyLink, "primary"), button("Copy RLE", copyRle)),
    hint("The link holds the cells, the rule, the generation and the view. Nothing is uploaded."),
    copied,
    group(
      "Figure",
      row(button("Picture or video…", makeFigure)),
      hint("What you see, with its colours and labels, at any size and with a caption."),
    ),
    group(
      "Download",
      row(...Object.entries(KINDS).map(([label, kind]) => button(label, () => save(kind)))),
      hint("Each of these, the pictures too, opens again as this pattern."),
      row(button("Animated GIF", animate)),
    ),
    group(
      "Embed in your own page",
      row(
        button("Copy embed code", () => copy(scriptEmbed(player), "Embed code copied.")),
        button("Copy as iframe", copyIframe),
      ),
      hint("The iframe is for sites that allow no scripts."),
    ),
  );
  return { element, onFrame: dropIfStale };
}

/** @param {Player} player */
function boardState({ status }) {
  return `${status?.revision} ${status?.generation}`;
}

/** @param {Player} player */
function screenState(player) {
  const { status, picture, clock } = player;
  return JSON.stringify([boardState(player), status?.following, picture?.layout, clock.speed]);
}
