// Which entries of the catalog a search finds, and in what order.

import { formsOf, isOneSlipApart, withoutFiller, wordsOf } from "./words.js";

/**
 * @typedef {object} SearchEntry One object of catalog/index.json, as far as searching goes.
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

/**
 * @typedef {object} IndexedEntry
 * @property {SearchEntry} entry
 * @property {string[]} titles each of its names, as one word
 * @property {string[]} names the words of those
 * @property {string[]} facts these, and the words of all else that is known about it
 * @property {string[]} prose the words of its description
 */

/** @typedef {(term: string) => (word: string) => boolean} Spelling which words a term stands for */

const MEASURE = /^(p\d+|\S*c\/\d+)$/;
const SHORTEST_MISSPELLING = 4;

/**
 * @param {SearchEntry} entry
 * @returns {IndexedEntry}
 */
export function indexed(entry) {
  const { name, aliases, slug, category, discoverer, year, kind, period, rule, apgcode } = entry;
  const phrases = [name, ...aliases, slug];
  const titles = phrases.map((title) => withoutFiller(wordsOf(title)).join(""));
  const names = [...titles, ...phrases.flatMap(keywords)];
  const decade = year && `${year - (year % 10)}s`;
  const measures = [period && `p${period}`, ...motion(entry), apgcode, rule];
  const facts = [category, discoverer, year, decade, kind, ...measures].filter(Boolean);
  return {
    entry,
    titles,
    names,
    facts: [...names, ...facts.map(String).flatMap(keywords)],
    prose: wordsOf(entry.description).flatMap(formsOf),
  };
}

/**
 * Its words in all their forms, and neighbours run together, as in "stilllife".
 * @param {string} phrase
 */
function keywords(phrase) {
  const words = wordsOf(phrase);
  return [...words, ...words.map((word, i) => joined(word, words[i + 1]))].flatMap(formsOf);
}

/** Two words as one, or nothing. Numbers stay apart: "p4 6" is not p46. */
function joined(first = "", second = "") {
  return /\p{L}$/u.test(first) && second ? first + second : "";
}

/** @param {SearchEntry} entry */
function motion({ velocity }) {
  if (!velocity) return [];
  if (velocity.endsWith("diagonal")) return [velocity];
  return [velocity === "c" ? "c/1" : velocity, velocity.startsWith("(") ? "oblique" : "orthogonal"];
}

/** @type {Spelling} */
function strictly(term) {
  const forms = formsOf(term);
  return (word) => forms.includes(word);
}

/** @type {Spelling} */
function leniently(term) {
  if (term.length < SHORTEST_MISSPELLING || /\d/.test(term)) return strictly(term);
  return (word) => isOneSlipApart(word, term);
}

/**
 * Whether the term stands for or begins one of the words. A number must be whole: p4 does not find p46.
 * @param {string[]} words
 * @param {string} term
 */
function has(words, term, spelling = strictly) {
  const isNumber = /\d$/.test(term);
  const isMeant = spelling(term);
  return words.some(
    (word) =>
      isMeant(word) ||
      (word.startsWith(term) && !(isNumber && /\d/.test(word.charAt(term.length)))),
  );
}

/**
 * The entries that match every word of the query, best first, and those that only mention some.
 * If there are none, `isGuess` is set, and they are those that a typing error would explain.
 * @param {IndexedEntry[]} catalog
 * @param {string} query a blank one matches everything
 */
export function search(catalog, query) {
  const terms = withoutFiller(wordsOf(query));
  const candidates = terms.length || !query.trim() ? catalog : [];
  const found = ranked(candidates, terms, strictly);
  if (found.matches.length || found.mentions.length) return { ...found, isGuess: false };
  return { matches: ranked(candidates, terms, leniently).matches, mentions: [], isGuess: true };
}

/**
 * @param {IndexedEntry[]} catalog
 * @param {string[]} terms
 * @param {Spelling} spelling
 */
function ranked(catalog, terms, spelling) {
  const isWholeQuery = spelling(terms.join(""));
  /** @type {SearchEntry[][]} */
  const [exact, named, described, mentions] = [[], [], [], []];
  for (const { entry, titles, names, facts, prose } of catalog) {
    const missing = unmatched(terms, facts, spelling);
    if (terms.length && titles.some(isWholeQuery)) exact.push(entry);
    else if (!unmatched(terms, names, spelling).length) named.push(entry);
    else if (!missing.length) described.push(entry);
    // Somebody who asks for a period or a speed wants the patterns that have it.
    else if (missing.every((term) => !MEASURE.test(term) && has(prose, term))) mentions.push(entry);
  }
  return { matches: [...exact, ...named, ...described], mentions };
}

/**
 * The terms that are not among the words, alone or joined to a neighbour, as in "space ship".
 * @param {string[]} terms
 * @param {string[]} words
 * @param {Spelling} spelling
 */
function unmatched(terms, words, spelling) {
  return terms.filter((term, i) => {
    const compounds = [joined(terms[i - 1], term), joined(term, terms[i + 1])];
    return !has(words, term, spelling) && !compounds.some((each) => each && has(words, each));
  });
}
