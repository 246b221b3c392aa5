// Numbers of any size, as people read them.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {string | bigint | number} whole */
export function grouped(whole) {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * All the digits while there are few enough, and after that the first three and a power of ten.
 * @param {string | bigint | number} whole
 */
export function brief(whole, mostDigits = 15) {
  const [, sign, digits] = /^(-?)(.*)/.exec(String(whole)) ?? [];
  if (digits.length <= mostDigits) return grouped(whole);
  const decimals = `.${digits.slice(1, 3)}`.replace(/\.?0*$/, "");
  return `${sign}${digits[0]}${decimals}×10${superscript(digits.length - 1)}`;
}

/** @param {number} exponent */
export function superscript(exponent) {
  return String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
}

/**
 * @param {string} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${brief(count)} ${noun}${count === "1" ? "" : "s"}`;
}
