// An element's life: a poster at first, and a player once it is wanted.
//
// Only this file and what it imports are loaded before that, so it stays small.

import { h } from "./dom.js";
import { Notices } from "./notices.js";
import { Poster } from "./poster.js";
import { handled, startPython, stopped, wasStopped } from "./runtime.js";
import { frameStyles } from "./styles.js";

/** @import { NoticeOptions } from "./notices.js" */
/** @import { Player } from "./player.js" */
/** @typedef {(player: Player, play: boolean) => Promise<unknown>} Opener */

/** @type {WeakMap<HTMLElement, Controller>} */
const controllers = new WeakMap();

/**
 * The inside of a <life-applet>, which the site's own pages use too.
 * @param {HTMLElement} element
 */
export function controllerOf(element) {
  const controller = controllers.get(element) ?? new Controller(element);
  controllers.set(element, controller);
  return controller;
}

export class Controller {
  /** @type {Player | undefined} */
  #player;
  /** @type {Promise<Player> | undefined} */
  #starting;
  /** @type {Promise<void> | undefined} the latest opening of the element's own pattern */
  #opening;
  /** @type {Opener | undefined} */
  #opener;
  #isOpening = false;
  #startsPaused = false;
  #watcher = new IntersectionObserver((changes) => this.#seen(changes.at(-1)?.isIntersecting));
  isInSight = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.notices = new Notices();
    this.poster = new Poster(element, () => this.#startByHand());
    this.stage = h("div", { class: "stage" }, this.poster.element, this.notices.element);
    this.frame = h("div", { class: "frame" }, this.stage);
    this.root = element.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [frameStyles];
    this.root.append(this.frame);
  }

  get status() {
    return this.#player?.status;
  }

  get playing() {
    return this.#player?.playing ?? false;
  }

  get autoplays() {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return this.element.hasAttribute("autoplay") && !calm && !this.#startsPaused;
  }

  connect() {
    this.poster.update();
    this.#watcher.observe(this.element);
  }

  disconnect() {
    this.#watcher.disconnect();
    this.#player?.close();
    this.#player = this.#starting = this.#opening = undefined;
    this.#isOpening = this.isInSight = false;
    this.notices.clear({ lasting: true });
    this.poster.invite();
  }

  /** @param {string} name */
  attributeChanged(name) {
    if (name === "pattern" || name === "src") this.setOpener(undefined);
    else if (name === "autoplay" && this.status) {
      this.#startsPaused = false;
      if (this.autoplays) this.withPattern((player) => player.play());
    } else if (name === "autoplay") this.#seen(this.isInSight);
    else if (this.#starting) this.withPlayer((player) => player.applyAttribute(name));
  }

  /**
   * Says where the pattern comes from; with no opener, the element's attributes and content do.
   * @param {Opener | undefined} opener
   */
  setOpener(opener) {
    this.#opener = opener;
    this.#startsPaused = false;
    this.poster.update({ blank: Boolean(opener) });
    if (this.#opening) this.#open();
  }

  /** @returns {Promise<void>} */
  async ready() {
    const opening = this.#opening ?? this.#open();
    await opening.catch((error) => {
      if (!wasStopped(error) || !this.#opening) throw error;
    });
    if (opening !== this.#opening && this.#opening) await this.ready();
  }

  /** Pausing is no reason to start Python. */
  pause() {
    this.#startsPaused ||= !this.status;
    return this.#opening ? this.withPlayer((player) => player.pause()) : Promise.resolve();
  }

  /**
   * Does something after the opening, however that went; at once, if it is over.
   * @template T
   * @param {(player: Player) => T | Promise<T>} action
   * @returns {Promise<T>}
   */
  withPlayer(action) {
    const act = async () => {
      if (!this.#player || this.#isOpening) await this.ready().catch(() => {});
      if (!this.#player) await this.ready();
      if (!this.#player) throw stopped();
      return action(this.#player);
    };
    return handled(act());
  }

  /**
   * The same, but fails as the opening did if there is no pattern.
   * @template T
   * @param {(player: Player) => T | Promise<T>} action
   * @returns {Promise<T>}
   */
  withPattern(action) {
    return this.withPlayer(async (player) => {
      if (!player.status) await this.ready();
      return action(player);
    });
  }

  /**
   * Shows a failure to the user and tells the page, once.
   * @param {unknown} error
   * @param {NoticeOptions} options
   * @returns {HTMLElement | undefined} the notice; remove it to withdraw it
   */
  report(error, options = {}) {
    if (wasStopped(error) || !(error instanceof Error) || "reported" in error) return;
    Object.assign(error, { reported: true });
    const retry = { label: "Try again", action: () => this.#open() };
    const actions = this.status ? [] : [retry];
    const notice = this.notices.show(error.message, { error: true, actions, ...options });
    // It does not bubble, or the window would take it for a script's error.
    this.element.dispatchEvent(new CustomEvent("error", { detail: { message: error.message } }));
    return notice;
  }

  /** @param {boolean} atOnce else the user is asked first */
  retry(atOnce) {
    if (atOnce) this.#open();
    else {
      this.poster.stopProgress();
      this.report(new Error("Python keeps stopping before it can show this pattern."));
    }
  }

  /** @param {boolean} isInSight */
  #seen(isInSight = false) {
    this.isInSight = isInSight;
    this.#player?.wake();
    if (isInSight && !this.#opening && this.element.hasAttribute("autoplay")) this.#open();
  }

  async #startByHand() {
    this.ready().catch(() => {});
    this.stage.tabIndex = -1;
    this.stage.focus({ preventScroll: true });
    await this.withPattern((player) => {
      if (this.root.activeElement === this.stage) player.canvas.focus({ preventScroll: true });
      return player.play();
    }).catch(() => {});
    this.stage.removeAttribute("tabindex");
  }

  #open() {
    this.#isOpening = true;
    this.notices.clear();
    if (!this.status) this.poster.showProgress(0);
    /** @type {Promise<void>} */
    const opening = this.#openPattern(() => opening === this.#opening)
      .catch((error) => {
        if (opening !== this.#opening) throw stopped();
        this.poster.stopProgress();
        this.report(error);
        throw error;
      })
      .finally(() => {
        if (opening === this.#opening) this.#isOpening = false;
      });
    this.#opening = handled(opening);
    return opening;
  }

  /** @param {() => boolean} isLatest */
  async #openPattern(isLatest) {
    this.#starting ??= this.#start();
    const player = await this.#starting;
    if (!isLatest()) throw stopped();
    await (this.#opener?.(player, this.autoplays) ?? player.openOwnPattern());
    this.element.dispatchEvent(new Event("ready", { bubbles: true, composed: true }));
  }

  #start() {
    /** @type {Promise<Player>} */
    const starting = import("./player.js").then(
      async ({ Player }) => {
        if (starting !== this.#starting) throw stopped();
        this.#player = new Player(this);
        await this.#player.applyAttribute("controls");
        return this.#player;
      },
      () => {
        this.#starting = undefined;
        throw new Error("The applet's scripts could not be loaded. Reload the page.");
      },
    );
    startPython();
    return starting;
  }
}
