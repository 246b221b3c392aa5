// A link to a pattern's page in the catalog.

import { h } from "../applet/dom.js";
import { catalog } from "../applet/sources.js";
import { siteRoot } from "../build.js";
import { ignore } from "./parts.js";

/**
 * @param {string} slug
 * @param {string} text
 */
export function entryLink(slug, text) {
  // Somebody else's catalog may not have the entry that the built-in names know.
  const link = h("a", {}, text);
  catalog().then((entries) => {
    if (entries.some((entry) => entry.slug === slug))
      link.href = new URL(`catalog/${slug}.html`, siteRoot).href;
  }, ignore);
  return link;
}
