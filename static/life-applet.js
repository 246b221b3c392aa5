// The <life-applet> element: all that a page may rely on. docs/embedding.md describes it.

import { Launcher } from "./applet/launcher.js";

const SWITCHES = ["autoplay", "follow"];
const SETTINGS = ["pattern", "src", "speed", "view", "rule", "generation", "theme", "controls"];

class LifeApplet extends HTMLElement {
  static observedAttributes = [...SWITCHES, ...SETTINGS];

  // React and Vue assign to a property where there is one, in place of setting the attribute.
  static {
    for (const name of LifeApplet.observedAttributes) {
      const isSwitch = SWITCHES.includes(name);
      Object.defineProperty(LifeApplet.prototype, name, {
        configurable: true,
        get() {
          return isSwitch ? this.hasAttribute(name) : this.getAttribute(name);
        },
        // `generation` reads what is painted.
        ...Object.getOwnPropertyDescriptor(LifeApplet.prototype, name),
        set(value) {
          if (isSwitch) this.toggleAttribute(name, value === "" || Boolean(value));
          else if (value == null) this.removeAttribute(name);
          else this.setAttribute(name, digits(value));
        },
      });
    }
  }

  #launcher = new Launcher(this);

  constructor() {
    super();
    // A value that was assigned before this class was defined would hide its property.
    for (const [name, value] of Object.entries(this)) {
      if (!LifeApplet.observedAttributes.includes(name)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Starts Python if need be, and resolves when the pattern is on the screen. */
  get ready() {
    return this.#launcher.call((controller) => controller.ready());
  }

  get generation() {
    return BigInt(this.#launcher.shell.controller?.status?.generation ?? 0);
  }

  get population() {
    return BigInt(this.#launcher.shell.controller?.status?.population ?? 0);
  }

  get playing() {
    return this.#launcher.shell.controller?.playing ?? false;
  }

  play() {
    return this.#launcher.call((controller) => controller.play());
  }

  pause() {
    return this.#launcher.pause();
  }

  /** @param {string | Uint8Array | ArrayBuffer | Blob} file a pattern file of any format */
  load(file) {
    return this.#launcher.call((controller) => controller.load(file));
  }

  /** @param {number | bigint} generations negative to go back */
  step(generations = 1) {
    return this.#launcher.call((controller) =>
      controller.withPattern((player) => player.step(digits(generations))),
    );
  }

  /** @param {number | bigint} generation */
  goTo(generation) {
    return this.#launcher.call((controller) => controller.goTo(digits(generation)));
  }

  /** @returns {Promise<string>} */
  toRLE() {
    return this.#launcher.call((controller) =>
      controller.withPattern((player) => player.send("file.text")),
    );
  }

  connectedCallback() {
    this.#launcher.connect();
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.isConnected || this.#launcher.disconnect());
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name !== "theme") this.#launcher.attributeChanged(name);
  }
}

/**
 * Python gets numbers as text, and explains what is wrong with any that are not whole.
 * @param {number | bigint | string} number
 */
function digits(number) {
  return String(Number.isInteger(number) ? BigInt(number) : number);
}

if (!customElements.get("life-applet")) customElements.define("life-applet", LifeApplet);
