// The look of the Figure dialog: the preview beside the fields or, on a phone, above them.

import { css } from "../../applet/dom.js";

export const figureStyles = css`
.figure-dialog {
  width: 960px; max-width: calc(100vw - 16px); height: 620px; max-height: calc(100dvh - 16px); padding: 4px 16px 16px;
  color: var(--text); background: var(--surface); border: 1px solid var(--border); border-radius: 12px;
}
.figure-dialog[open] {
  display: grid; gap: 8px 16px;
  grid-template: "header header" auto "preview fields" minmax(0, 1fr) "state buttons" auto / minmax(0, 1fr) 320px;
}
.figure-dialog::backdrop { background: #0007; }
.figure-dialog header { grid-area: header; display: flex; align-items: center; justify-content: space-between; margin-right: -12px; }
.figure-dialog h2 { margin: 0; font-size: 18px; }
.figure-dialog .preview { grid-area: preview; position: relative; background: var(--border); border-radius: 6px; }
.figure-dialog canvas { position: absolute; inset: 8px; width: calc(100% - 16px); height: calc(100% - 16px); object-fit: scale-down; }
.figure-dialog .preview.stale canvas { opacity: 0.4; }
.figure-dialog .fields { grid-area: fields; align-content: start; overflow: auto; }
.figure-dialog :is(.pair, .triple) { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 6px 8px; }
.figure-dialog .triple { grid-template-columns: repeat(3, minmax(0, 1fr)); }
.figure-dialog :is(.wide, .check) { grid-column: 1 / -1; }
.figure-dialog label:not(.check) { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; font-size: 13px; }
.figure-dialog label :is(select, input, textarea) { font: 14px / 1.4 system-ui, sans-serif; }
.figure-dialog textarea { height: 58px; }
.figure-dialog .state { grid-area: state; display: grid; align-content: center; gap: 4px; min-height: 2.8em; }
.figure-dialog .row { grid-area: buttons; align-self: center; }
.figure-dialog .row > * { flex-basis: 30%; }

@media (pointer: coarse) {
  /* Below 16px, iOS zooms the page in on a field. */
  .figure-dialog label :is(input, textarea) { font-size: 16px; }
}
@media (width < 700px) {
  .figure-dialog .fields { padding-bottom: 8px; border-bottom: 1px solid var(--border); }
  .figure-dialog { height: 100dvh; padding: 0 12px 12px; }
  .figure-dialog[open] { gap: 6px; grid-template: "header" auto "preview" 28dvh "state" auto "fields" minmax(0, 1fr) "buttons" auto / minmax(0, 1fr); }
}
`;
