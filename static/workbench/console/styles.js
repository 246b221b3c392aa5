// The look of the Python console. Only its log scrolls, so that the prompt stays in reach.

import { css } from "../../applet/dom.js";

export const consoleStyles = css`
.drawer:has(.console) { width: clamp(320px, 48cqw, 600px); }
.console {
  display: flex; flex-direction: column; height: 100%; position: relative;
  --code: 13px / 20px ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
.console .screen { flex: 1; min-height: 48px; position: relative; border-bottom: 1px solid var(--border); }
.console .log { position: absolute; inset: 0; padding: 12px; overflow: auto; overscroll-behavior: contain; }
.console .log .hint { padding-right: 32px; }
.console .log code { color: var(--text); font-weight: 600; }
.console pre { margin: 0; font: var(--code); white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
.console .command { position: relative; margin: 10px 0 2px; padding: 0 32px 0 2ch; font-weight: 600; }
.console .command::before, .console .prompt::before {
  content: "›" / ""; position: absolute; left: 0; color: var(--accent); font: var(--code); font-weight: 700;
}
.console figure { display: flex; flex-wrap: wrap; align-items: end; gap: 6px; margin: 6px 0; }
.console canvas { min-width: 0; max-width: 100%; max-height: 45cqh; outline: 1px solid var(--border); }
.console .value { color: var(--accent); }
.console :is(.error, .traceback) { color: var(--danger); }
/* Several lines may be a table or a picture, so the log scrolls sideways for them. */
.console :is(.output, .value)[data-multiline], .console .traceback { white-space: pre; }
.console .note { color: var(--muted); font: inherit; font-size: 13px; }
.console .clear { position: absolute; top: 2px; right: 6px; color: var(--muted); background: var(--surface); }
.console .clear .icon { width: 18px; height: 18px; }
.console .screen:not(:has(pre)) .clear { display: none; }
.console .state { position: absolute; right: 12px; bottom: 6px; padding: 0 8px; border-radius: 6px; background: var(--tint); color: var(--text); }

.console .entry {
  display: grid; grid-template: "prompt earlier run" "strip strip strip" / minmax(0, 1fr) auto 52px;
  align-items: end; gap: 8px 2px; padding: 8px 12px;
}
.console .entry:has(.tall) { grid-template-areas: "prompt prompt prompt" "strip earlier run"; }
.console .earlier { grid-area: earlier; }
.console :is(.primary, .stop) { grid-area: run; padding: 0; }
.console .primary .icon { fill: none; stroke-width: 2.2; }
.console .stop { border-color: var(--danger); color: var(--danger); font-weight: 600; }
.console .prompt { grid-area: prompt; position: relative; }
.console .prompt::before { left: 2px; top: 12px; padding: 0 4px 0 8px; background: var(--background); }
.console textarea {
  display: block; height: var(--target); max-height: 34cqh; padding: 11px 8px 11px 24px; resize: none;
  font: var(--code); tab-size: 4; overflow-wrap: normal; scrollbar-width: thin; background: var(--background);
}
.console textarea::placeholder { color: var(--muted); opacity: 1; }

.console .suggestions { grid-area: strip; display: flex; flex-wrap: wrap; align-content: start; gap: 4px; height: calc(2 * var(--target) + 4px); overflow: auto; }
.console .suggestions button { font-size: 13px; white-space: nowrap; }
.console [aria-label="Completions"] button { font: var(--code); }

/* What the rest of the workbench shows while code runs. */
.frame .tabs .stop-code { color: var(--danger); font-weight: 600; }
.tabs .stop-code .icon { fill: currentColor; }
.tabs:has(.stop-code) [aria-haspopup] { display: none; }
.drawer-note { position: sticky; top: 0; z-index: 1; padding: 8px 12px; background: var(--tint); font-size: 13px; }

@media (pointer: coarse) {
  /* Below 16px, iOS zooms the page in on a field. */
  .console textarea { font-size: 16px; }
  .console .suggestions { flex-wrap: nowrap; height: var(--target); }
}
@container applet (width < 700px) {
  .drawer:has(.console) { width: auto; height: 48cqh; }
  .drawer:has(.console) ~ .stage { margin-bottom: 48cqh; }
  .console .log { padding: 8px; }
  .console pre { font-size: 12px; line-height: 18px; }
  .console .entry { row-gap: 6px; padding: 6px 8px; }
  .console :is(textarea, canvas) { max-height: 20cqh; }
  .console .suggestions { flex-wrap: nowrap; height: var(--target); }
}
`;
