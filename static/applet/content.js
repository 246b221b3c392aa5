// Where an element's markup says that its pattern is.

/**
 * The first that the element has of: a share link or a file in `src`, a slug, a picture and text.
 * @param {HTMLElement} element
 * @returns {{ link?: string, url?: URL, slug?: string, text?: string }}
 */
export function sourceOf(element) {
  const [src, slug] = [element.getAttribute("src"), element.getAttribute("pattern")];
  if (slug && !src) return { slug };
  const address = src || element.querySelector("img")?.src;
  if (!address) return { text: linesOf(element) };
  const url = new URL(address, document.baseURI);
  const isLink = address.startsWith("#") || /[#&]cells=/.test(url.hash);
  return isLink ? { link: url.hash.slice(1) } : { url };
}

/**
 * A node's text, with the line breaks that a blog's editor turns into markup.
 * @param {Node} node
 * @returns {string}
 */
export function linesOf(node) {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(linesOf).join("");
  const hasOwnBreak = text.endsWith("\n") || /^\s*\n/.test(node.nextSibling?.nodeValue ?? "");
  return /^(BR|P|DIV)$/.test(node.nodeName) && !hasOwnBreak ? `${text}\n` : text;
}
