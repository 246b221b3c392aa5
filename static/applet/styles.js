// The look of an applet before Python runs, and the colours and controls that the rest builds on.

import { css } from "./dom.js";

export const frameStyles = css`
:host {
  display: block; position: relative; box-sizing: border-box; aspect-ratio: 4 / 3;
  border-radius: 10px; contain: size layout style;
}
:host([hidden]), [hidden] { display: none !important; }

/* Nothing is inherited from the page but the --life- properties. The clip is square, and the canvas
   keeps out of the corners, because a round clip doubles the cost of a frame without a GPU. */
.frame {
  all: initial; direction: ltr; position: absolute; inset: 0; box-sizing: border-box;
  display: flex; flex-direction: column; container: applet / size; clip-path: inset(0);
  border: 1px solid var(--border); border-radius: inherit; visibility: inherit;
  background: var(--background); color: var(--text); color-scheme: light dark;
  font: 14px / 1.4 system-ui, sans-serif; -webkit-text-size-adjust: 100%;
  --background: var(--life-background, light-dark(#fdfcf9, #0e1214));
  --cell: var(--life-cell, light-dark(#16302f, #d9f2ec));
  --grid: var(--life-grid, light-dark(#ebe8df, #1c2326));
  --surface: var(--life-surface, light-dark(#ffffff, #1a2023));
  --text: var(--life-text, light-dark(#1d2327, #e6e9e7));
  --muted: var(--life-muted, light-dark(#5a636a, #9aa5a8));
  --border: var(--life-border, light-dark(#dcd8ce, #2f383c));
  --accent: var(--life-accent, light-dark(#0b6e6e, #5fd0c5));
  --danger: light-dark(#a3321f, #ff9d8a);
  --tint: color-mix(in srgb, var(--accent) 10%, var(--surface));
  --target: 44px;
}
:host([theme="light"]) .frame { color-scheme: light; }
:host([theme="dark"]) .frame { color-scheme: dark; }
.frame * { box-sizing: border-box; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
p { margin: 0; }
a { color: var(--accent); }

button, select, input, textarea {
  font: inherit; color: inherit; margin: 0; min-height: var(--target); accent-color: var(--accent);
  border: 1px solid var(--border); border-radius: 8px; background: var(--surface); padding: 0 10px;
}
button {
  display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none;
  min-width: var(--target); cursor: pointer; touch-action: manipulation; user-select: none;
}
button:has(> .icon:only-child)[aria-label] { padding: 0; border-color: transparent; }
button:disabled { opacity: 0.4; cursor: default; }
@media (hover: hover) { button:enabled:hover { background: var(--tint); } }
.frame button.primary:enabled { background: var(--accent); color: var(--surface); border: 0; font-weight: 600; }
.primary:focus-visible { outline-color: var(--surface); outline-offset: -4px; }
.icon {
  width: 22px; height: 22px; flex: none; fill: none; stroke: currentColor;
  stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round;
}
progress { accent-color: var(--accent); width: 100%; height: 10px; }

/* The first row is the board's, and all that is placed absolutely stays within it. */
.stage {
  position: relative; flex: 1; min-width: 0; min-height: 0; border-radius: inherit;
  display: grid; grid-template: minmax(0, 1fr) fit-content(55%) / minmax(0, 1fr);
}
.stage:has(> .poster:not([hidden])) { grid-template-rows: minmax(0, 1fr) fit-content(100%); }
.stage > * { grid-area: 1 / 1 / 2 / 2; }
.poster { position: absolute; inset: 0; display: grid; place-items: center; border-radius: inherit; background: var(--background); overflow: hidden; }
.poster > svg { position: absolute; }
.poster feFlood { flood-color: var(--cell); }
.figure { position: absolute; inset: 5%; display: grid; place-items: center; overflow: hidden; color: var(--cell); }
.figure > * { position: absolute; width: 100%; height: 100%; }
.figure img { object-fit: contain; filter: url(#cell-colour); }
.figure path { fill: var(--cell); stroke: var(--cell); }
.frame button.start, .frame button.start:enabled:hover {
  position: absolute; inset: 0; width: 100%; height: 100%; padding: 10px; border: 0; background: none;
  align-items: end; justify-content: start;
}
.start span {
  display: flex; align-items: center; gap: 4px; height: 44px; padding: 0 18px 0 12px; border-radius: 22px;
  background: var(--accent); color: var(--surface); font-weight: 600;
}
.start .icon, .primary .icon { fill: currentColor; }
.loading {
  position: absolute; bottom: 12px; width: min(220px, 90%); padding: 8px 14px; color: var(--muted);
  background: var(--surface); border: 1px solid var(--border); border-radius: 10px;
}

.stage > .notices { grid-area: 2 / 1; overflow: auto; }
.notice { display: flex; align-items: start; background: var(--surface); border-top: 1px solid var(--border); }
.notice > button { position: sticky; top: 0; }
.notice-body { flex: 1; align-self: center; display: flex; flex-wrap: wrap; align-items: center; gap: 0 8px; min-width: 0; padding-left: 12px; }
.notice-body > * { margin: 4px 0; overflow-wrap: anywhere; }
p.notice { padding: 8px 12px; }
.notice.error { box-shadow: inset 4px 0 var(--danger); }
@container applet (width < 320px) { .notice { font-size: 12px; line-height: 1.2; } }
.controls { position: relative; }
.brief-notices { position: absolute; inset: 0 0 auto; pointer-events: none; }
.brief-notices .notice { padding: 3px 12px; border: 0; background: var(--tint); }
.spoken { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;
