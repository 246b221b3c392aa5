// The look of a running applet. Its own size, not the window's, decides what there is room for.

import { css } from "./dom.js";

export const playerStyles = css`
.board { --inset: 3px; position: absolute; inset: var(--inset); width: calc(100% - 2 * var(--inset)); height: calc(100% - 2 * var(--inset)); }
.board { cursor: grab; user-select: none; -webkit-user-select: none; }
.board { object-fit: contain; object-position: 0 0; image-rendering: pixelated; }
.board:active { cursor: grabbing; }
.board { touch-action: var(--life-touch-action, pan-y); }
.board:focus, .frame.greedy .board { touch-action: none; }
.frame button.exit:enabled { position: absolute; bottom: 0; left: 0; align-items: end; padding: 7px; border: 0; background: none; }
.exit > span { padding: 2px 8px; border-radius: 11px; background: var(--accent); color: var(--surface); font-size: 12px; }
.board:not(:focus) ~ .exit, .greedy .exit { display: none; }
.palette {
  position: absolute; visibility: hidden; transition: all 1ms;
  color: color-mix(in srgb, var(--cell), var(--cell));
  background-color: color-mix(in srgb, var(--background), var(--background));
  border-color: color-mix(in srgb, var(--grid), var(--grid));
  outline-color: color-mix(in srgb, var(--accent), var(--accent));
  text-decoration-color: color-mix(in srgb, var(--muted), var(--muted));
}
:host([theme]) .palette { opacity: 0; } /* a transition, even if the colours stay */

.corner {
  position: absolute; top: 8px; right: 8px; display: flex; border-radius: 10px;
  background: var(--surface); box-shadow: 0 0 0 1px var(--border);
}
.corner button { border-radius: 10px; }
.job-progress { position: absolute; left: 0; bottom: 0; height: 6px; }

.controls {
  flex: none; max-height: 85%; overflow: auto; border-top: 1px solid var(--border); background: var(--surface);
  border-radius: inherit; border-top-left-radius: 0; border-top-right-radius: 0;
}
.readout {
  display: flex; flex-wrap: wrap; gap: 0 16px; padding: 6px 12px 0; white-space: nowrap;
  font-size: 13px; line-height: 20px; color: var(--muted); font-variant-numeric: tabular-nums; contain: content;
}
.readout b { display: inline-block; color: var(--text); font-weight: 600; }
.readout .rule { white-space: normal; overflow-wrap: anywhere; }
/* These give way: they get what room is left, and never make a new line. */
.readout .extras { flex: 1 1 0; display: flex; gap: 16px; height: 20px; margin-left: -16px; contain: strict; }
.readout .extras > * { overflow: hidden; text-overflow: ellipsis; }
.readout :is(.job, .rate) { flex: none; max-width: 100%; padding-left: 16px; }
.readout .job { color: var(--text); }
.readout .job:not([hidden]) ~ .rate { display: none; }
.readout .aside { margin-left: auto; }
.readout .short { display: none; }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; padding: 4px 6px 6px; }
.bar .run { width: 96px; padding: 0 6px 0 0; }
.bar .go { display: flex; gap: 4px; margin-left: auto; }
.bar .go input { width: 150px; min-width: 0; flex: 1; }
.bar .more { display: none; margin-left: auto; }
.bar .more[aria-expanded="true"] { background: var(--tint); }
@media (pointer: coarse) { input, select, textarea { font-size: 16px; } } /* or iOS zooms in */

@container applet (width < 720px) {
  /* Here they reach over a fitted pattern, so its cells show through. */
  .corner { background: color-mix(in srgb, var(--surface) 70%, transparent); }
  .corner button { background: none; }
  .bar .more { display: inline-flex; }
  .controls:not(.open) :is(.go, .engine) { display: none; }
  .bar .go { flex: 1 1 55%; margin: 0; }
  .bar .go input { width: 0; }
}
@container applet (width < 460px) {
  .bar { gap: 4px 0; padding: 2px 3px 4px; }
  .bar .run { width: var(--target); padding: 0; }
  .bar .speed { width: 0; flex: 1 1 90px; padding: 0 2px; }
  .bar .engine { margin-left: 4px; }
  .bar .run span, .long, .readout .aside { display: none; }
  .readout { gap: 0 10px; padding-inline: 8px; }
  .readout .extras { margin-left: -10px; }
  .readout :is(.job, .rate) { padding-left: 10px; }
  .readout .short { display: inline; }
}
@container applet (width < 320px) {
  .controls:not(.open) :is(.back, .speed), .readout .rate, .frame:not(.greedy) .zoom { display: none; }
  /* More trades the usual buttons for the others, so that it needs only one more row. */
  .open .bar > button:not(.back, .more), .open .go button { display: none; }
  .open .bar { display: grid; grid-template-columns: var(--target) 1fr 1fr var(--target); }
  .open .bar :is(.speed, .go, .engine) { grid-column: span 2; width: auto; min-width: 0; }
  .open .bar .engine { padding: 0 2px; }
}
@container applet (height < 240px) { .open .readout { display: none; } }
@container applet (height < 200px) { .corner { display: none; } .frame .bar { padding-block: 0; row-gap: 0; } }

.frame[data-controls="minimal"] :is(.back, .speed, .go, .engine, .more, .corner, .rate, .aside),
.frame[data-controls="none"] :is(.controls, .corner) { display: none; }
@container applet (width >= 320px) {
  .frame[data-controls="minimal"] .controls { display: flex; flex-direction: row-reverse; align-items: center; }
  .frame[data-controls="minimal"] .readout { flex: 1; padding-top: 0; justify-content: end; }
  .frame[data-controls="minimal"] .extras:has(.job[hidden]) { display: none; }
  .frame[data-controls="minimal"] .bar { padding: 4px; flex-wrap: nowrap; }
}
`;
