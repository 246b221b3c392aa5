// The worker: boots Python, then carries messages to and from pylife/applet/host.py.

import { codec, loadFramePainter, loadPngDecoder, mayHoldPng } from "../codecs/index.js";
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
/** Commands keep their order, though one may have to wait for a decoder. */
let admissions = Promise.resolve();

// Unlike a promise, a message lets other messages in first; unlike a timer, it has no delay.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

self.onmessage = ({ data }) => {
  if (data.lock) holdWhileAlive(data.lock);
  else admissions = admissions.then(() => admit(data));
};

start().catch((error) => postMessage({ failed: error.message }));

async function start() {
  python = await bootPython((fraction) => postMessage({ loaded: fraction }));
  bridge = python.pyimport("pylife.applet.browser").Bridge(post, codec);
  postMessage({ started: true });
  takeTurn();
}

/** @param {Command} command */
async function admit(command) {
  try {
    if (mayHoldPng(command.data)) await loadPngDecoder();
    if (JSON.parse(command.text).command === "figure.plan") await loadFramePainter();
    inbox.push(command);
    requestTurn();
  } catch (error) {
    refuse(command.text, /** @type {Error} */ (error));
  }
}

/**
 * @param {string} command
 * @param {Error} error
 */
function refuse(command, error) {
  const { session, request } = JSON.parse(command);
  post(JSON.stringify({ session, request, error: error.message }));
}

function requestTurn() {
  if (turnIsDue || !bridge) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

function takeTurn() {
  turnIsDue = false;
  try {
    pythonConsole?.beforeTurn();
    for (const command of inbox.splice(0)) deliver(command);
    if (bridge?.work()) requestTurn();
    pythonConsole?.afterTurn();
  } catch (error) {
    // Python answers for a command that fails, so this is the interpreter itself giving up.
    console.error(error);
    bridge = undefined;
    postMessage({ crashed: true });
  }
}

/** @param {Command} message */
function deliver({ text, data }) {
  if (!JSON.parse(text).command.startsWith("console.")) bridge?.receive(text, data);
  else if (pythonConsole) pythonConsole.receive(text);
  else {
    openingConsole ??= openConsole().finally(() => {
      openingConsole = undefined;
    });
    openingConsole.then(
      () => admit({ text }),
      (error) => refuse(text, error),
    );
  }
}

async function openConsole() {
  // A slow download is not Python failing to answer.
  const signOfLife = setInterval(() => post("{}"), 5000);
  try {
    const [{ ConsoleDriver }] = await Promise.all([
      import("./console.js"),
      loadPngDecoder(),
      loadFramePainter(),
    ]);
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
