// Loads an element's controller when it is first needed, and passes calls on to it in order.
//
// Only this file and what it imports are loaded before that, so they stay small.

import { h } from "./dom.js";
import { shellOf } from "./shell.js";
import { watchVisibility } from "./visibility.js";

/** @import { Controller } from "./controller.js" */

export class Launcher {
  #element;
  /** @type {Promise<Controller> | undefined} */
  #loading;
  #failure = h("p", { class: "notices notice error", role: "alert" });
  #stopWatching = () => {};

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.shell = shellOf(element);
    this.shell.poster.button.onclick = () => {
      // The button is about to go, and the focus waits on the stage for the controls.
      this.shell.stage.tabIndex = -1;
      this.shell.stage.focus({ preventScroll: true });
      this.call((controller) => controller.startByHand());
    };
  }

  /**
   * @template T
   * @param {(controller: Controller) => T | Promise<T>} action
   * @returns {Promise<T>}
   */
  call(action) {
    const { controller } = this.shell;
    if (controller && !this.#loading) return Promise.resolve(action(controller));
    this.#loading ??= this.#load();
    const result = this.#loading.then(action);
    result.catch(() => {}); // The user is shown any failure.
    return result;
  }

  /** Pausing is no reason to start Python. */
  pause() {
    if (this.#isLaunched) return this.call((controller) => controller.pause());
    this.shell.startsPaused = true;
    return Promise.resolve();
  }

  connect() {
    this.shell.poster.update();
    this.#stopWatching();
    this.#stopWatching = watchVisibility(this.#element, (isVisible) => this.#setVisible(isVisible));
  }

  disconnect() {
    this.#stopWatching();
    this.#setVisible(false);
    if (this.#isLaunched) this.call((controller) => controller.disconnect());
  }

  /** @param {string} name */
  attributeChanged(name) {
    if (this.#isLaunched) this.call((controller) => controller.attributeChanged(name));
    else if (name === "autoplay") this.#setVisible(this.shell.isVisible);
    else if (name === "pattern" || name === "src") {
      this.shell.startsPaused = false;
      this.shell.poster.update();
    }
  }

  get #isLaunched() {
    return Boolean(this.shell.controller ?? this.#loading);
  }

  /** @param {boolean} isVisible */
  #setVisible(isVisible) {
    this.shell.isVisible = isVisible;
    this.shell.poster.setSeen(isVisible);
    if (isVisible && (this.#isLaunched || this.#element.hasAttribute("autoplay"))) {
      this.call((controller) => controller.wake());
    }
  }

  #load() {
    this.#failure.remove();
    this.shell.poster.showProgress(0);
    // Python starts while the other scripts are on their way.
    const python = import("./runtime.js").then(({ startPython }) => startPython());
    python.catch(() => {});
    const loading = import("./controller.js").then(
      ({ controllerOf }) => controllerOf(this.#element),
      () => this.#fail("The applet's scripts could not be loaded. Reload the page."),
    );
    const done = () => {
      this.#loading = undefined;
    };
    loading.then(done, done);
    return loading;
  }

  /**
   * @param {string} message
   * @returns {never}
   */
  #fail(message) {
    this.shell.poster.stopProgress();
    this.#failure.textContent = message;
    this.shell.stage.append(this.#failure);
    this.#element.dispatchEvent(new CustomEvent("error", { detail: { message } }));
    throw new Error(message);
  }
}
