// The <life-applet> element: all that a page may rely on. docs/embedding.md describes it.

import { controllerOf } from "./applet/controller.js";

class LifeApplet extends HTMLElement {
  static observedAttributes = [
    "pattern",
    "src",
    "autoplay",
    "speed",
    "view",
    "rule",
    "generation",
    "controls",
  ];

  #controller = controllerOf(this);

  /** Starts Python if need be, and resolves when the pattern is on the screen. */
  get ready() {
    return this.#controller.ready();
  }

  get generation() {
    return BigInt(this.#controller.status?.generation ?? 0);
  }

  get population() {
    return BigInt(this.#controller.status?.population ?? 0);
  }

  get playing() {
    return this.#controller.playing;
  }

  play() {
    return this.#controller.withPattern((player) => player.play());
  }

  pause() {
    return this.#controller.pause();
  }

  /** @param {string | Uint8Array | ArrayBuffer} text a pattern file of any format */
  load(text) {
    return this.#controller.withPlayer((player) => player.openData(text));
  }

  /** @param {number | bigint} generations negative to go back */
  step(generations = 1) {
    return this.#controller.withPattern((player) => player.step(digits(generations)));
  }

  /** @param {number | bigint} generation */
  goTo(generation) {
    return this.#controller.withPattern((player) => player.goTo(digits(generation)));
  }

  /** @returns {Promise<string>} */
  toRLE() {
    return this.#controller.withPattern((player) => player.send("file.text"));
  }

  connectedCallback() {
    this.#controller.connect();
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.isConnected || this.#controller.disconnect());
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    this.#controller.attributeChanged(name);
  }
}

/**
 * Python gets numbers as text, and explains what is wrong with any that are not whole.
 * @param {number | bigint} number
 */
function digits(number) {
  return String(Number.isInteger(number) ? BigInt(number) : number);
}

if (!customElements.get("life-applet")) customElements.define("life-applet", LifeApplet);
