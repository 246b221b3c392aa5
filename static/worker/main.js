// The worker: boots Python, then carries messages to and from pylife/applet/host.py.

import { bootPython } from "./boot.js";

/** @typedef {{ text: string, data?: Uint8Array }} Command */

/** @type {Command[]} */
const inbox = [];
/** @type {{ receive(text: string, data?: Uint8Array): void, work(): boolean } | undefined} */
let bridge;
let turnIsDue = false;

// Unlike a promise, a message lets other messages in first; unlike a timer, it has no delay.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

self.onmessage = ({ data }) => {
  if (data.lock) holdWhileAlive(data.lock);
  else inbox.push(data);
  requestTurn();
};

start().catch((error) => postMessage({ failed: error.message }));

async function start() {
  const [pyodide, { codec }] = await Promise.all([
    bootPython((fraction) => postMessage({ loaded: fraction })),
    import("../codecs/index.js"),
  ]);
  bridge = pyodide.pyimport("pylife.applet.browser").Bridge(post, codec);
  postMessage({ started: true });
  takeTurn();
}

function requestTurn() {
  if (turnIsDue || !bridge) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

function takeTurn() {
  turnIsDue = false;
  try {
    for (const { text, data } of inbox.splice(0)) bridge?.receive(text, data);
    if (bridge?.work()) requestTurn();
  } catch (error) {
    // Python answers for a command that fails, so this is the interpreter itself giving up.
    console.error(error);
    bridge = undefined;
    postMessage({ crashed: true });
  }
}

/**
 * @param {string} text
 * @param {Uint8Array} [data]
 */
function post(text, data) {
  postMessage({ text, data }, data ? [data.buffer] : []);
}

/**
 * A browser does not tell a page that its worker has died, but it does release the worker's locks.
 * @param {string} lock
 */
function holdWhileAlive(lock) {
  const forEver = () => new Promise(() => postMessage({ holding: lock }));
  navigator.locks?.request(lock, forEver).catch(() => {});
}
