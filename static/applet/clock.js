// Paces a running board: at most one tick at a time, in step with the display.

import { DEFAULT_SPEED, paceOf } from "./speed.js";

/** @import { Pace } from "./speed.js" */

const EARLY_MS = 4; // A display's frames are not evenly spaced, so a tick may come this early.
const RATE_WINDOW_MS = 500;
const MOST_FRAMES_A_TICK = 4;

/**
 * What each running clock does at a frame of the display. They share one request for it.
 * @type {Set<() => void>}
 */
const running = new Set();

function onDisplayFrame() {
  for (const onFrame of running) onFrame();
  if (running.size) requestAnimationFrame(onDisplayFrame);
}

export class Clock {
  #speed = DEFAULT_SPEED;
  #pace = paceOf(DEFAULT_SPEED);
  #due = 0;
  #lastTick = 0;
  #hasRun = false;
  #isTicking = false;
  #missedFrame = false;
  /** @type {{ time: number, generation: bigint } | undefined} */
  #mark;
  #shouldRun;
  #tick;
  /** Generations a second, lately. */
  rate = 0;

  /**
   * @param {() => boolean} shouldRun
   * @param {(pace: Pace, frames: number) => Promise<unknown>} tick `frames` have passed since the last
   */
  constructor(shouldRun, tick) {
    this.#shouldRun = shouldRun;
    this.#tick = tick;
  }

  get speed() {
    return this.#speed;
  }

  set speed(speed) {
    this.#pace = paceOf(speed);
    this.#speed = speed;
    this.#due = this.rate = 0;
    this.#mark = undefined;
  }

  /** Starts if it should run; it stops by itself. A hidden tab gets no frames, and so rests. */
  wake() {
    if (running.has(this.#onFrame) || !this.#shouldRun()) return;
    this.#mark = undefined;
    // At first a poster has stood for the board, so there is no need to dwell on it.
    this.#due = this.#hasRun ? performance.now() + this.#pace.interval : 0;
    this.#hasRun = true;
    this.#lastTick = performance.now();
    if (!running.size) requestAnimationFrame(onDisplayFrame);
    running.add(this.#onFrame);
  }

  /** @param {bigint} generation the one that has just been painted */
  measure(generation) {
    const time = performance.now();
    const mark = this.#mark;
    if (!mark || generation < mark.generation) this.#mark = { time, generation };
    else if (time - mark.time >= RATE_WINDOW_MS && generation > mark.generation) {
      this.rate = (Number(generation - mark.generation) * 1000) / (time - mark.time);
      this.#mark = { time, generation };
    }
  }

  #onFrame = () => {
    if (this.#shouldRun()) this.#tickIfDue();
    else {
      running.delete(this.#onFrame);
      this.rate = 0;
    }
  };

  async #tickIfDue() {
    const now = performance.now();
    if (now < this.#due - EARLY_MS) return;
    this.#missedFrame = this.#isTicking;
    if (this.#isTicking) return;
    this.#isTicking = true;
    this.#due = Math.max(this.#due, now - this.#pace.interval / 2) + this.#pace.interval;
    const frames = Math.round((now - this.#lastTick) / this.#pace.interval);
    this.#lastTick = now;
    await this.#tick(this.#pace, Math.min(Math.max(frames, 1), MOST_FRAMES_A_TICK)).catch(() => {});
    this.#isTicking = false;
    // A tick that overran its frame does not wait for yet another one.
    if (this.#missedFrame && this.#shouldRun()) this.#tickIfDue();
  }
}
