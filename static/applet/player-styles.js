// The look of a running applet. Its own size, not the window's, decides what there is room for.

import { css } from "./dom.js";

export const playerStyles = css`
.board { --inset: 3px; position: absolute; inset: var(--inset); width: calc(100% - 2 * var(--inset)); height: calc(100% - 2 * var(--inset)); }
.board { cursor: grab; user-select: none; -webkit-user-select: none; }
.board { object-fit: contain; object-position: 0 0; image-rendering: pixelated; }
.board:active { cursor: grabbing; }
.frame:focus-within .board, .frame.greedy .board { touch-action: none; }
.palette {
  position: absolute; visibility: hidden; transition: all 1ms;
  color: color-mix(in srgb, var(--cell), var(--cell));
  background-color: color-mix(in srgb, var(--background), var(--background));
  caret-color: color-mix(in srgb, var(--accent) 70%, var(--background));
  border-color: var(--grid); outline-color: var(--accent); text-decoration-color: var(--muted);
}

.corner {
  position: absolute; top: 8px; right: 8px; display: flex; border-radius: 10px;
  background: var(--surface); box-shadow: 0 0 0 1px var(--border);
}
.corner button { border-radius: 10px; }
.job {
  position: absolute; z-index: 1; bottom: 10px; left: 50%; translate: -50%; width: min(380px, 94%);
  display: flex; align-items: center; gap: 10px; padding: 4px 4px 4px 14px;
  background: var(--surface); border: 1px solid var(--border); border-radius: 10px; box-shadow: 0 2px 12px #0002;
}
.job > div { flex: 1; min-width: 0; }
.job p { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; font-variant-numeric: tabular-nums; }
.job progress { display: block; }

.controls {
  flex: none; max-height: 85%; overflow: auto; border-top: 1px solid var(--border); background: var(--surface);
  border-radius: inherit; border-top-left-radius: 0; border-top-right-radius: 0;
}
.readout {
  display: flex; gap: 0 16px; height: 26px; padding: 6px 12px 0; overflow: hidden; white-space: nowrap;
  font-size: 13px; color: var(--muted); font-variant-numeric: tabular-nums; contain: strict;
}
.readout b { color: var(--text); font-weight: 600; }
.readout .aside { margin-left: auto; min-width: 0; overflow: hidden; text-overflow: ellipsis; }
.readout .short { display: none; }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; padding: 4px 6px 6px; }
.bar .run { width: 92px; padding: 0 6px 0 0; }
.bar .go { display: flex; gap: 4px; margin-left: auto; }
.bar .go input { width: 150px; min-width: 0; flex: 1; }
.bar .more { display: none; margin-left: auto; }
.bar .more[aria-expanded="true"] { background: var(--tint); }
@media (pointer: coarse) { input, select, textarea { font-size: 16px; } } /* or iOS zooms in */

@container applet (width < 720px) {
  .bar .more { display: inline-flex; }
  .bar:not(.open) :is(.go, .engine) { display: none; }
  .bar .go { flex: 1 1 55%; margin: 0; }
  .bar .go input { width: 0; }
}
@container applet (width < 460px) {
  .bar { gap: 4px 0; padding: 2px 3px 4px; }
  .bar .run { width: var(--target); padding: 0; }
  .bar .speed { width: 0; flex: 1 1 90px; padding: 0 2px; }
  .bar .engine { margin-left: 4px; }
  .bar .run span, .readout :is(.long, .aside), .frame:not(.greedy) .zoom { display: none; }
  .readout { gap: 0 12px; padding-inline: 8px; }
  .readout .short { display: inline; }
}
@container applet (width < 320px) {
  .bar:not(.open) :is(.back, .speed), .readout .rate { display: none; }
}
@container applet (height < 200px) { .corner { display: none; } .bar { padding-block: 0; } }

.frame[data-controls="minimal"] :is(.back, .speed, .go, .engine, .more, .corner, .rate, .aside),
.frame[data-controls="none"] :is(.controls, .corner) { display: none; }
@container applet (width >= 320px) {
  .frame[data-controls="minimal"] .controls { display: flex; flex-direction: row-reverse; align-items: center; }
  .frame[data-controls="minimal"] .readout { flex: 1; padding-top: 3px; justify-content: end; }
  .frame[data-controls="minimal"] .bar { padding: 4px; flex-wrap: nowrap; }
}
.guess { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.guess input { width: 70px; }
`;
