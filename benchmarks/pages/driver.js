// Works the applets and times them, from inside their page. Large numbers travel as text.

export * from "./stalls.js";

const PING_GAP_MS = 5;

let assetFolder;
let applet;
let player;
let jump;
const smallApplets = [];

export async function start(assets, controls) {
  assetFolder = assets;
  await import(`${assets}/life-applet.js`);
  const { controllerOf } = await import(`${assets}/applet/controller.js`);
  applet = await add({ controls });
  player = await controllerOf(applet).withPlayer((player) => player);
}

export function status() {
  return player.status;
}

export function canvasSize() {
  return `${player.canvas.width}×${player.canvas.height}`;
}

export function ask(command, args) {
  return player.send(command, args);
}

export function save() {
  return player.backup.flush();
}

/** So that a save does not fall among the frames that are being timed. */
export function postponeSaving() {
  player.backup.cancel();
}

export async function open(url) {
  const data = new Uint8Array(await (await fetch(url)).arrayBuffer());
  return untilPainted(() => applet.load(data));
}

export function timeCommand(command, args) {
  return untilPainted(() => player.send(command, args));
}

export async function timeAnswer(command) {
  const began = performance.now();
  const answer = await player.send(command);
  return [performance.now() - began, answer];
}

/** Asks for batches as the Search panel does. Gives the ms, and the haul's file. */
export async function timeSearch(root, count) {
  let haul = await player.send("soups.start", { root, symmetry: "C1", count });
  const began = performance.now();
  while (haul.soups < Number(count))
    haul = await player.send("soups.count", { count }, new TextEncoder().encode(haul.file));
  return [performance.now() - began, haul.file];
}

/** Makes a PNG of the whole pattern as the Figure dialog does. Gives the ms, and its bytes. */
export async function timeFigure(size) {
  const { paintFrame } = await import(`${assetFolder}/codecs/frames.js`);
  const { encoded } = await import(`${assetFolder}/workbench/figure/encoders.js`);
  const figure = { area: "pattern", size, theme: null, colours: null, grid: null, caption: "" };
  const [began, canvas] = [performance.now(), new OffscreenCanvas(1, 1)];
  paintFrame(canvas, await player.send("figure.still", { figure }));
  const png = await encoded(canvas, "png");
  return [performance.now() - began, [...png]];
}

export function timeJump(generation) {
  return untilPainted(() => applet.goTo(BigInt(generation)));
}

export async function timeSteps(count) {
  let ms = 0;
  for (let step = 0; step < count; step++) {
    postponeSaving();
    ms += await timeCommand("time.step", { generations: "1" });
  }
  return ms;
}

export function play(speed) {
  applet.setAttribute("speed", speed);
  return applet.play();
}

export function pause() {
  return applet.pause();
}

/** Starts a jump, and does not wait for it. */
export function beginJump(generation) {
  const begun = { isRunning: true, at: performance.now() };
  jump = begun;
  begun.ending = applet
    .goTo(BigInt(generation))
    .catch((error) => {
      if (error.name !== "AbortError") throw error;
      return "stopped";
    })
    .finally(() => {
      begun.isRunning = false;
      begun.ms = performance.now() - begun.at;
    });
}

export function isJumping() {
  return jump.isRunning;
}

export async function jumpMs() {
  await jump.ending;
  return jump.ms;
}

/** The milliseconds that a pause takes so far into a jump, or null if that was over by then. */
export async function timePause(generation, afterMs) {
  beginJump(generation);
  await sleep(afterMs);
  const ms = await untilPainted(pause);
  return (await jump.ending) === "stopped" ? ms : null;
}

/** The milliseconds of each of the idle commands that are sent, one after another, in a jump. */
export async function timePings(forMs) {
  const [end, times] = [performance.now() + forMs, []];
  while (jump.isRunning && performance.now() < end) {
    times.push((await timeAnswer("memory.megabytes"))[0]);
    await sleep(PING_GAP_MS);
  }
  return times;
}

export async function addSmall(slugs) {
  const adding = slugs.map((pattern) => add({ pattern, controls: "none", speed: "60" }));
  smallApplets.push(...(await Promise.all(adding)));
  await Promise.all(smallApplets.map((small) => small.play()));
}

export function smallCounts() {
  return smallApplets.map((small) => [String(small.generation), String(small.population)]);
}

/** The new generations that each applet paints in a second; the large one comes first. */
export async function frameRates(forMs) {
  const watching = new AbortController();
  const counts = [applet, ...smallApplets].map((each) => {
    const count = { frames: 0 };
    each.addEventListener("change", () => count.frames++, { signal: watching.signal });
    return count;
  });
  const began = performance.now();
  await sleep(forMs);
  watching.abort();
  const seconds = (performance.now() - began) / 1000;
  return counts.map(({ frames }) => frames / seconds);
}

async function add(attributes) {
  const element = document.createElement("life-applet");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.body.append(element);
  await element.ready;
  return element;
}

async function untilPainted(action) {
  const began = performance.now();
  await action();
  // A canvas puts off its drawing until the pixels are wanted.
  const picture = await createImageBitmap(player.canvas, 0, 0, 1, 1);
  picture.close();
  return performance.now() - began;
}

function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
