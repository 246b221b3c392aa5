// Which entries of the catalog a search finds, and in what order.

/**
 * @typedef {object} Entry One object of catalog/index.json, as far as searching goes.
 * @property {string} slug
 * @property {string} name
 * @property {string} category
 * @property {string} description
 * @property {string} rule
 * @property {string[]} aliases
 * @property {string | null} discoverer
 * @property {number | null} year
 * @property {string} [kind]
 * @property {number} [period]
 * @property {string} [velocity]
 * @property {string} [apgcode]
 */

/** @typedef {{entry: Entry, titles: string[], names: string[], facts: string[], prose: string[]}} Indexed */

// A word, or an oblique speed such as (2,1)c/6. A slash does not end one: c/5 is not 2c/5.
const WORD = /\(\d+,\d+\)c\/\d+|[\p{L}\p{N}/_]+/gu;
const MEASURE = /^(p\d+|\S*c\/\d+)$/;

/** @param {string} text */
function wordsOf(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/\b(?:period|p)[\s-]*(?=\d)/g, "p")
    .replace(/(?<=\d,)\s+|(?<=\d\))\s+(?=c)/g, "");
  return [...(plain.match(WORD) ?? [])];
}

/**
 * @param {Entry} entry
 * @returns {Indexed}
 */
export function indexed(entry) {
  const { name, aliases, slug, category, discoverer, year, kind, period, rule } = entry;
  const titles = [name, ...aliases, slug].map((title) => wordsOf(title).join(""));
  const names = [...wordsOf([name, ...aliases, slug].join(" ; ")), ...titles];
  const decade = year && `${year - (year % 10)}s`;
  const measures = [period && `p${period}`, entry.velocity, entry.apgcode, rule];
  const facts = [category, discoverer, year, decade, kind, ...directions(entry), ...measures];
  return {
    entry,
    titles,
    names,
    facts: [...names, ...wordsOf(facts.filter(Boolean).join(" ; "))],
    prose: wordsOf(entry.description),
  };
}

/** @param {Entry} entry */
function directions({ velocity }) {
  if (!velocity || velocity.endsWith("diagonal")) return [];
  return velocity.startsWith("(") ? ["oblique"] : ["orthogonal"];
}

/**
 * Whether one of the words begins with the term. A number must be whole: p4 does not find p46.
 * @param {string[]} words
 * @param {string} term
 */
function has(words, term) {
  const isNumber = /\d$/.test(term);
  const singular = term.length > 3 ? term.replace(/(?<=\D)s$/, "") : term;
  return words.some(
    (word) =>
      word === singular ||
      (word.startsWith(term) && !(isNumber && /\d/.test(word.charAt(term.length)))),
  );
}

/**
 * The entries that match every word of the query, best first, and those that only mention some.
 * @param {Indexed[]} catalog
 * @param {string} query
 */
export function search(catalog, query) {
  const terms = wordsOf(query);
  /** @type {Entry[][]} */
  const [exact, named, described, mentions] = [[], [], [], []];
  for (const { entry, titles, names, facts, prose } of catalog) {
    const missing = terms.filter((term) => !has(facts, term));
    if (terms.length && titles.includes(terms.join(""))) exact.push(entry);
    else if (terms.every((term) => has(names, term))) named.push(entry);
    else if (!missing.length) described.push(entry);
    // Somebody who asks for a period or a speed wants the patterns that have it.
    else if (missing.every((term) => !MEASURE.test(term) && has(prose, term))) mentions.push(entry);
  }
  return { matches: [...exact, ...named, ...described], mentions };
}
