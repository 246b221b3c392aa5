// Inline text that the HTML parser has damaged.

const DAMAGED =
  'A "<" in this pattern\'s text was read as HTML, and what follows it is lost. Write it as &lt;, ' +
  'or put the text inside <script type="text/plain">.';

/** @param {HTMLElement} element */
export function checkInlineText(element) {
  if (hasSwallowedText(element)) throw new Error(DAMAGED);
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
