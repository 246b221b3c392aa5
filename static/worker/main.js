// The worker: boots Python, then carries messages to and from pylife/applet/host.py.

import { bootPython } from "./boot.js";

/** @import { ConsoleDriver } from "./console.js" */
/** @typedef {{ text: string, data?: Uint8Array }} Command */

/** @type {Command[]} */
const inbox = [];
/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {{ host: unknown, receive(text: string, data?: Uint8Array): void, work(): boolean } | undefined} */
let bridge;
/** @type {ConsoleDriver | undefined} */
let pythonConsole;
/** @type {Promise<void> | undefined} */
let openingConsole;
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
  python = pyodide;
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
    pythonConsole?.giveWay();
    for (const command of inbox.splice(0)) deliver(command);
    if (bridge?.work()) requestTurn();
    pythonConsole?.resume();
  } catch (error) {
    // Python answers for a command that fails, so this is the interpreter itself giving up.
    console.error(error);
    bridge = undefined;
    postMessage({ crashed: true });
  }
}

/** @param {Command} message */
function deliver({ text, data }) {
  const { session, request, command } = JSON.parse(text);
  if (!command.startsWith("console.")) bridge?.receive(text, data);
  else if (pythonConsole) pythonConsole.receive(text);
  else {
    openingConsole ??= openConsole().finally(() => {
      openingConsole = undefined;
    });
    openingConsole.then(
      () => {
        inbox.push({ text });
        requestTurn();
      },
      (error) => post(JSON.stringify({ session, request, error: error.message })),
    );
  }
}

async function openConsole() {
  // A slow download is not Python failing to answer.
  const signOfLife = setInterval(() => post("{}"), 5000);
  try {
    const { ConsoleDriver } = await import("./console.js");
    pythonConsole = await ConsoleDriver.open(python, bridge?.host, requestTurn);
  } finally {
    clearInterval(signOfLife);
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
