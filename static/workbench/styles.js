// The look of the workbench: tabs above the board, and a panel beside it or, on a phone, below.

import { css } from "../applet/dom.js";

export const workbenchStyles = css`
.frame.greedy {
  display: grid; grid-template: "tabs tabs" auto "stage drawer" minmax(0, 1fr) "controls controls" auto / minmax(0, 1fr) auto;
}
.greedy .stage { grid-area: stage; }
.greedy .board { --inset: 0px; }
.greedy .controls { grid-area: controls; max-height: none; }
.board[data-tool]:not([data-tool="pan"]) { cursor: crosshair; }
.corner.history { right: auto; left: 8px; }
[aria-disabled="true"] { opacity: 0.35; cursor: default; }

.tabs {
  grid-area: tabs; display: flex; flex-wrap: wrap; padding: 2px 4px; border-bottom: 1px solid var(--border); background: var(--surface);
  border-radius: inherit; border-bottom-left-radius: 0; border-bottom-right-radius: 0;
}
.tabs button { border: 0; padding: 0 12px; }
.tabs .more { display: none; color: var(--muted); }
.more .icon { stroke-width: 3; }
.aside-tabs { display: flex; margin-left: auto; }
.aside-tabs button { color: var(--muted); }
.frame :is([aria-expanded="true"], [aria-pressed="true"]):enabled { background: var(--tint); color: var(--accent); }
.tabs .icon { width: 20px; height: 20px; }

.drawer { grid-area: drawer; width: 320px; overflow: auto; border-left: 1px solid var(--border); background: var(--surface); overscroll-behavior: contain; }
.panel { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; padding: 12px; }
.panel > .hint { margin-top: -8px; }
.stack, fieldset { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; min-width: 0; }
.stack:empty { display: none; }
fieldset { margin: 0; padding: 0; border: 0; }
legend, .title { padding: 0 0 6px; font-weight: 600; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
.row > * { flex: 1 1 auto; }
.row input:not([type]) { width: 0; flex: 100 1 0; }
.row.thirds > * { flex-basis: 30%; padding: 0; }
.row.moves { gap: 0; }
.row.moves > * { flex-basis: 25%; }
.row.halves > *, .row.states select { flex-basis: 40%; min-width: 0; }
.row > .swatch { flex: none; width: 28px; height: 28px; border: 1px solid var(--border); border-radius: 6px; }
.hint.fault { color: var(--danger); overflow-wrap: anywhere; }
.hint { color: var(--muted); font-size: 13px; }
.advice { min-height: 2.8em; }
code, kbd, textarea { font: 12px / 1.4 ui-monospace, monospace; overflow-wrap: anywhere; }
textarea { width: 100%; height: 72px; padding: 8px; resize: vertical; }
input[type="range"] { width: 100%; padding: 0; border: 0; }
.check { display: flex; align-items: center; gap: 8px; min-height: var(--target); cursor: pointer; }
.check input { width: 20px; height: 20px; min-height: 0; }
.ends { display: flex; justify-content: space-between; margin-top: -12px; }

.toolbox { display: flex; border: 1px solid var(--border); border-radius: 8px; }
.toolbox button { flex: 1; flex-direction: column; gap: 0; height: 52px; padding: 0; border: 0; font-size: 12px; }
.verdict { font-size: 17px; line-height: 1.35; }
:is(.measures, .constructions) summary { min-height: var(--target); align-content: center; cursor: pointer; }
.measures dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 8px 12px; margin: 0 0 8px; }
.measures dt { font-weight: 600; }
.measures dd { margin: 0; overflow-wrap: anywhere; }
.pointed, .constructions { border-top: 1px solid var(--border); }
.highlights:has(> :empty + [hidden]) { position: absolute; }
.pointed { padding-top: 10px; }
.stack > p:empty { position: absolute; }
.constructions .stack { overflow-wrap: anywhere; }
.explained { display: grid; grid-template-columns: 6.5em minmax(0, 1fr); align-items: center; gap: 6px 10px; margin-bottom: 6px; }
.explained label { display: flex; align-items: center; gap: 8px; }
.explained input { flex: none; width: 4em; color: var(--text); }
.row.working { flex-wrap: nowrap; }
.row.working > button { flex: none; }
button.wrapping { height: auto; padding-block: 6px; white-space: normal; }
.census { margin: 0; padding: 0; list-style: none; }
.census li { display: grid; grid-template-columns: minmax(2em, auto) 40px 1fr; align-items: center; gap: 10px; min-height: 48px; }
.census b { text-align: right; font-variant-numeric: tabular-nums; }
.census code { display: block; color: var(--muted); }
.object { width: 40px; height: 40px; fill: var(--cell); background: var(--background); border: 1px solid var(--border); border-radius: 6px; }

.chart { display: block; width: 100%; max-width: 420px; fill: none; font-size: 10.5px; }
.chart text { fill: var(--muted); }
.chart .rule { stroke: var(--border); }
.chart .axes { stroke: var(--muted); }
.chart .now { stroke: var(--muted); stroke-dasharray: 2 3; }
.chart polyline { stroke: var(--accent); stroke-width: 1.2; stroke-linejoin: round; }
.chart polygon { fill: var(--accent); opacity: 0.45; }
.chart .sampled polyline { stroke-dasharray: 4 3; }
.chart .sampled polygon { opacity: 0.2; }

.help { width: 780px; padding: 8px 20px 16px; color: var(--text); background: var(--surface); border: 1px solid var(--border); border-radius: 12px; }
.help[open] { display: flex; flex-direction: column; gap: 8px; }
.help::backdrop { background: #0007; }
.help header { display: flex; align-items: center; justify-content: space-between; margin-right: -12px; }
.help :is(h2, h3) { margin: 0; font-size: 18px; }
.help h3 { font-size: 14px; }
.sheet { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 8px 24px; overflow: auto; }
.sheet dl { display: grid; grid-template-columns: 9.5em 1fr; gap: 4px 8px; margin: 8px 0; }
.sheet dd { margin: 0; }
kbd { display: inline-block; margin: 0 2px 2px 0; padding: 0 5px; border: 1px solid var(--border); border-radius: 4px; background: var(--background); }

@container applet (width < 840px) {
  .tabs { padding: 2px; }
  .tabs button { flex: 1; flex-direction: column; gap: 0; height: 46px; padding: 0; font-size: 11px; }
  .aside-tabs { display: contents; }
}
@container applet (width < 440px) {
  .tabs .more { display: inline-flex; }
  .aside-tabs { display: none; flex-basis: 100%; }
  .more[aria-expanded="true"] + .aside-tabs { display: flex; }
}
@container applet (width < 700px) {
  .drawer { grid-area: 2 / 1 / 3 / 3; align-self: end; width: auto; height: 38cqh; border: 0; border-top: 1px solid var(--border); }
  .drawer:not([hidden]) ~ .stage { margin-bottom: 38cqh; }
  .panel { gap: 10px; padding: 8px; }
  .panel > .hint { margin-top: -4px; }
  .advice { min-height: 0; }
}
`;
