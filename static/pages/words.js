// Text as the words that a search compares, so that different ways of writing one thing agree.

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const PERIOD = new RegExp(
  `\\b(?:period(?: of)?|p)[\\s:=-]*(?=\\d)|\\bperiod(?: of)?[\\s-]+(${NUMBERS.join("|")})\\b`,
  "g",
);
// Such as c/4, 2c/4, (2,1)c/6, and c/4d for a diagonal one.
const SPEED = /(?:\(\s*(\d+)\s*,\s*(\d+)\s*\)\s*|\b(\d*))c\s*\/\s*(\d+)([od]?)\b/g;
// A slash does not end a speed or a rule: c/5 is not 2c/5.
const WORD = /(?:\(\d+,\d+\)|\d*)c\/\d+|b\d*\/s\d*|[\p{L}\p{N}][\p{L}\p{N}_]*/gu;
const FILLER = new Set(
  `a all an and any are at by discovered find for found from in is me of on pattern patterns period
   rle rule show speed that the to what which with year`.split(/\s+/),
);
/** @type {[plural: RegExp, singular: string][]} */
const ENDINGS = [
  [/s$/, ""],
  [/(?<=[sxzh])es$/, ""],
  [/ses$/, "sis"],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
];

/** @param {string} text */
export function wordsOf(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(PERIOD, (_, number) => (number ? `p${NUMBERS.indexOf(number)}` : "p"))
    .replace(SPEED, (_, x, y, cells, generations, direction) =>
      x ? velocity(+x, +y, +generations) : speed(+(cells || 1), +generations, direction),
    )
    .replace(/\bb(\d+)\s*\/?\s*s(\d*)\b/g, "b$1/s$2")
    .replace(/\bs?([0-8]+)\/b?([0-8]+)\b/g, "b$2/s$1");
  return [...(plain.match(WORD) ?? [])];
}

/**
 * The words but for "the", "with" and the like, unless there are no others.
 * @param {string[]} words
 */
export function withoutFiller(words) {
  const rest = words.filter((word) => !FILLER.has(word));
  return rest.length ? rest : words;
}

/**
 * The word, what its singular might be, and the digits of a number's name.
 * @param {string} word
 */
export function formsOf(word) {
  if (NUMBERS.includes(word)) return [word, String(NUMBERS.indexOf(word))];
  if (!/\D{3}s$/.test(word)) return [word];
  return [...new Set([word, ...ENDINGS.map(([plural, ending]) => word.replace(plural, ending))])];
}

/**
 * Whether they differ by at most a letter added, dropped, changed or swapped with the next.
 * @param {string} a
 * @param {string} b
 */
export function isOneSlipApart(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const swapped = x.charAt(1) + x.charAt(0) + x.slice(2);
  return [x.slice(1), swapped].includes(y) || [x, x.slice(1)].includes(y.slice(1));
}

/**
 * In lowest terms: 2c/4 is c/2.
 * @param {number} cells
 * @param {number} generations
 * @param {string} direction "o" for orthogonal, "d" for diagonal, or nothing
 */
function speed(cells, generations, direction) {
  const divisor = gcd(cells, generations) || 1;
  const words = { o: " orthogonal", d: " diagonal" }[direction] ?? "";
  return `${cells === divisor ? "" : cells / divisor}c/${generations / divisor}${words}`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} generations
 */
function velocity(x, y, generations) {
  const [far, near] = [Math.max(x, y), Math.min(x, y)];
  if (near === 0 || near === far) return speed(far, generations, near ? "d" : "o");
  const divisor = gcd(gcd(far, near), generations);
  return `(${far / divisor},${near / divisor})c/${generations / divisor}`;
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function gcd(a, b) {
  return b ? gcd(b, a % b) : a;
}
