// Mouse, pen, wheel and fingers on the canvas.

/** @import { Player } from "./player.js" */
/** @typedef {{ x: number, y: number }} Point in the canvas's own pixels */

/**
 * What the main button, or one finger, does in place of panning.
 * @typedef {object} Tool
 * @property {(point: Point, event: PointerEvent) => void} press
 * @property {(point: Point) => void} drag
 * @property {(retract: boolean, event: PointerEvent) => void} release
 */

const WHEEL_PIXELS_A_DOUBLING = 200;
const PINCH_PIXELS_A_DOUBLING = 70; // A trackpad's pinch arrives as a wheel with Ctrl.
const PIXELS_A_LINE = 33;

export class Gestures {
  /** @type {() => Tool | undefined} */
  currentTool = () => undefined;
  /** Whether the view has been dragged since the last press. */
  hasDragged = false;
  #player;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Tool | undefined} */
  #pressed;
  /** Whether the browser may yet take the one finger for scrolling, as it does an upright swipe. */
  #mayScroll = false;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const { canvas } = player;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("click", () => this.#click());
    canvas.addEventListener("contextmenu", (event) => this.currentTool() && event.preventDefault());
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { canvas } = this.#player;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) * canvas.width) / width,
      y: ((clientY - top) * canvas.height) / height,
    };
  }

  get isPressed() {
    return this.#pointers.size > 0;
  }

  /** An embedded board leaves scrolling to the page, until it is clicked or tabbed to. */
  get takesScrolling() {
    return this.#player.canvas.matches(":focus, .greedy .board");
  }

  #click() {
    const { canvas, controller, controls } = this.#player;
    canvas.focus({ preventScroll: true });
    // With no buttons, the board itself is the way to make it stand still.
    if (controller.frame.dataset.controls === "none" && !this.hasDragged) controls.runOrStop();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.hasDragged = false;
    this.#mayScroll =
      event.pointerType === "touch" &&
      !this.isPressed &&
      getComputedStyle(this.#player.canvas).touchAction !== "none";
    if (event.button === 2 && !this.currentTool()) return;
    const point = this.pointOf(event);
    this.#player.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, point);
    this.#pressed?.release(true, event);
    this.#pressed =
      this.#pointers.size === 1 && event.button === 0 ? this.currentTool() : undefined;
    this.#pressed?.press(point, event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#pointers.has(event.pointerId)) return;
    const point = this.pointOf(event);
    const before = spread([...this.#pointers.values()]);
    this.#mayScroll &&= Math.abs(point.x - before.x) <= Math.abs(point.y - before.y);
    if (this.#mayScroll) return;
    this.#pointers.set(event.pointerId, point);
    if (this.#pressed) {
      this.#pressed.drag(point);
      return;
    }
    this.hasDragged ||= Math.hypot(event.movementX, event.movementY) > 1;
    const { x, y, size } = spread([...this.#pointers.values()]);
    if (x !== before.x || y !== before.y)
      this.#player.send("view.pan", { dx: x - before.x, dy: y - before.y });
    if (size && before.size)
      this.#player.send("view.zoom", { by: Math.log2(size / before.size), x, y });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    this.#pressed?.release(event.type === "pointercancel", event);
    this.#pressed = undefined;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.takesScrolling && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    const by = -pixels / (event.ctrlKey ? PINCH_PIXELS_A_DOUBLING : WHEEL_PIXELS_A_DOUBLING);
    this.#player.send("view.zoom", { by, ...this.pointOf(event) });
  }
}

/**
 * The middle of the first two pointers, and how far apart they are.
 * @param {Point[]} points
 */
function spread([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, size: Math.hypot(a.x - b.x, a.y - b.y) };
}
