// Where an element's markup says that its pattern is.

const DAMAGED =
  'A "<" in this pattern\'s text was read as HTML, and what follows it is lost. Write it as &lt;, ' +
  'or put the text inside <script type="text/plain">.';

/**
 * The first that the element has of: a share link or a file in `src`, a slug, a picture and text.
 * @param {HTMLElement} element
 * @returns {{ link?: string, url?: URL, slug?: string, text?: string }}
 */
export function sourceOf(element) {
  const [src, slug] = [element.getAttribute("src"), element.getAttribute("pattern")];
  if (slug && !src) return { slug };
  if (!src && hasSwallowedText(element)) throw new Error(DAMAGED);
  const address = src || element.querySelector("img")?.src;
  if (!address) return { text: linesOf(element) };
  const url = new URL(address, document.baseURI);
  const isLink = address.startsWith("#") || /[#&]cells=/.test(url.hash);
  return isLink ? { link: url.hash.slice(1) } : { url };
}

/**
 * After a "<", the HTML parser takes all up to the next ">" for a tag or a comment. That does no
 * harm within one line of a pattern's comment, but does if it takes in the header or the cells.
 * @param {Node} node
 * @returns {boolean}
 */
function hasSwallowedText(node) {
  if (node instanceof Comment) return /<\/life-applet|^\?[^>]*\n/i.test(node.data);
  if (node instanceof Element && node.localName !== "life-applet") {
    const names = node.getAttributeNames();
    const hasHeader = names.includes("x") && names.includes("y") && node instanceof HTMLElement;
    if (hasHeader || /[<!]/.test(node.localName + names.join(""))) return true;
  }
  return [...node.childNodes].some(hasSwallowedText);
}

/**
 * A node's text, with the line breaks that a blog's editor turns into markup.
 * @param {Node} node
 * @returns {string}
 */
function linesOf(node) {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(linesOf).join("");
  const hasOwnBreak = text.endsWith("\n") || /^\s*\n/.test(node.nextSibling?.nodeValue ?? "");
  return /^(BR|P|DIV)$/.test(node.nodeName) && !hasOwnBreak ? `${text}\n` : text;
}
