// The size that a pattern's script asks for, and whether it starts by itself.
//
// Only Python obeys a script. But a poster needs its box before Python has started, and must know
// whether to start it, so those few commands are looked for here.

/** @param {string} text */
export function settingsOf(text) {
  const blocks = text
    .replace(/^[ \t]*(#.|!)/gm, " ")
    .match(/\s\[\[\s(".{0,1000}?"(?!\S)|.)*?(]]|$)/gs);
  const script = blocks?.join(" ").replace(/\s".{0,1000}?"(?!\S)/gs, "") ?? "";
  /** @type {(name: string) => string[]} the word after each use, from the last */
  const uses = (name) =>
    [...script.matchAll(RegExp(`\\s${name}(?!\\S)(?=\\s*(\\S*))`, "g"))]
      .map((use) => use[1])
      .reverse();
  /** @param {string} name */
  const isOn = (name) => (uses(name)[0] ?? "OFF") !== "OFF";
  /** @type {(name: string, low: number, high?: number) => number | undefined} */
  const number = (name, low, high = 4096) =>
    uses(name)
      .map((word) => Math.trunc(Number(word)))
      .find((value) => value >= low && value <= high);
  const [width, launches] = [number("WIDTH", 480), isOn("THUMBLAUNCH")];
  return {
    autoplay: isOn("AUTOSTART"),
    width: width && Math.max(width & -8, 600),
    height: number("HEIGHT", 240),
    shrink: launches || isOn("THUMBNAIL") ? (number("THUMBSIZE", 2, 4) ?? 4) : 1,
    launches,
  };
}
