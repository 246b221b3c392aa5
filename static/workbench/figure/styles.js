// The look of the Figure dialog: the preview beside the fields or, on a phone, above them.

import { css } from "../../applet/dom.js";

export const figureStyles = css`
.figure {
  width: 960px; max-width: calc(100vw - 16px); max-height: calc(100dvh - 16px); padding: 4px 16px 16px;
  color: var(--text); background: var(--surface); border: 1px solid var(--border); border-radius: 12px;
}
.figure[open] {
  display: grid; gap: 8px 16px;
  grid-template: "header header" auto "preview fields" minmax(0, 1fr) "state buttons" auto / minmax(0, 1fr) 320px;
}
.figure::backdrop { background: #0007; }
.figure header { grid-area: header; display: flex; align-items: center; justify-content: space-between; margin-right: -12px; }
.figure h2 { margin: 0; font-size: 18px; }
.figure .preview { grid-area: preview; position: relative; min-height: min(440px, 40dvh); background: var(--border); border-radius: 6px; }
.figure canvas { position: absolute; inset: 8px; width: calc(100% - 16px); height: calc(100% - 16px); object-fit: scale-down; }
.figure .preview.stale canvas { opacity: 0.4; }
.figure .fields { grid-area: fields; align-content: start; height: 440px; max-height: 100%; overflow: auto; }
.figure :is(.pair, .triple) { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 6px 8px; }
.figure .triple { grid-template-columns: repeat(3, minmax(0, 1fr)); }
.figure :is(.wide, .check) { grid-column: 1 / -1; }
.figure label:not(.check) { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; font-size: 13px; }
.figure label :is(select, input, textarea) { font: 14px / 1.4 system-ui, sans-serif; }
.figure textarea { height: 58px; }
.figure .state { grid-area: state; display: grid; align-content: center; gap: 4px; min-height: 2.8em; }
.figure .row { grid-area: buttons; align-self: center; }
.figure .row > * { flex-basis: 30%; }

@media (pointer: coarse) {
  /* Below 16px, iOS zooms the page in on a field. */
  .figure label :is(input, textarea) { font-size: 16px; }
}
@media (width < 700px) {
  .figure { padding: 0 12px 12px; }
  .figure[open] { gap: 6px; grid-template: "header" auto "preview" 28dvh "state" auto "fields" minmax(0, 1fr) "buttons" auto / minmax(0, 1fr); }
  .figure .preview { min-height: 0; }
  .figure .fields { height: auto; }
}
`;
