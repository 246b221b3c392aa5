// HTML that shows what is on the screen on somebody else's page.

import { catalog } from "../applet/sources.js";
import { SCRIPTED_SPEED } from "../applet/speed.js";
import { siteRoot } from "../build.js";

/** @import { Player } from "../applet/player.js" */

/** Given inline, so that the page has its final layout before the script arrives. */
const BOX = "display:block;width:100%;max-width:640px;aspect-ratio:4/3";
const PICTURE = "width:100%;height:100%;object-fit:contain;image-rendering:pixelated";

/**
 * A script tag and the element, with a GIF inside for readers who have no JavaScript.
 * @param {Player} player
 */
export async function scriptEmbed(player) {
  const shown = await whatIsShown(player);
  return [
    `${tag("script", { type: "module", src: new URL("static/life-applet.js", siteRoot).href })}</script>`,
    tag("life-applet", { ...shown, style: BOX }),
    `  ${await content(player, shown.pattern)}`,
    "</life-applet>",
  ].join("\n");
}

/**
 * An iframe, for sites that allow no scripts; or null if the pattern is too large for a link.
 * @param {Player} player
 */
export async function iframeEmbed(player) {
  const shown = await whatIsShown(player);
  const cells = shown.pattern ? "" : await player.send("file.link");
  if (cells === null) return null;
  const fields = Object.entries({ ...shown, view: cells ? undefined : shown.view })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name));
  const src = new URL(`embed.html#${[cells, ...fields].filter(Boolean).join("&")}`, siteRoot);
  const attributes = {
    title: titleOf(player),
    loading: "lazy",
    style: `${BOX};border:0`,
    src: src.href,
  };
  return `${tag("iframe", attributes)}</iframe>`;
}

/**
 * The pattern's picture or, if it is too wide for one, its text.
 * @param {Player} player
 * @param {string | undefined} slug
 */
async function content(player, slug) {
  /** @param {string} src */
  const picture = (src) => tag("img", { alt: titleOf(player), style: PICTURE, src });
  const entry = slug && (await catalog()).find((each) => each.slug === slug);
  if (entry) return picture(new URL(entry.picture, siteRoot).href);
  const gif = await player.ask("file.export", { kind: "gif" }).catch(() => null);
  if (gif) return picture(dataUrl(gif));
  const macrocell = await player.send("file.export", { kind: "mc" });
  return `<pre hidden>${escaped(new TextDecoder().decode(macrocell))}</pre>`;
}

/** @param {Player} player */
async function whatIsShown(player) {
  /** @type {string} */
  const view = await player.send("file.view");
  const { slug, generation, following, script } = player.status ?? {};
  return {
    pattern: slug ?? undefined,
    generation: slug && generation !== "0" ? generation : undefined,
    view:
      (slug && following) || script?.camera === "scripted" ? undefined : view.replaceAll(" ", ","),
    follow: following ? "" : undefined,
    speed: player.clock.speed === SCRIPTED_SPEED ? undefined : player.clock.speed,
    autoplay: player.playing ? "" : undefined,
  };
}

/** @param {Player} player */
function titleOf({ status }) {
  return status?.name ?? "A Life pattern";
}

/**
 * @param {string} name
 * @param {Record<string, string | undefined>} attributes
 */
function tag(name, attributes) {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [value ? `${key}="${escaped(value)}"` : key],
  );
  return `<${name} ${written.join(" ")}>`;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** @param {Uint8Array} gif */
function dataUrl(gif) {
  return `data:image/gif;base64,${btoa(Array.from(gif, (byte) => String.fromCharCode(byte)).join(""))}`;
}
