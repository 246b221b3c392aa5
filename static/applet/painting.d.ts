// What painting needs. The worker paints too, so nothing here is a part of the page.

import type { PackedFrame } from "./protocol.js";

export type * from "./protocol.js";

export interface Picture extends PackedFrame {
  /** The planes of its layers. */
  data: Uint8Array;
}

/** That of a canvas, on the screen or off it. */
export type Context2D = Omit<OffscreenCanvasRenderingContext2D, "canvas">;
