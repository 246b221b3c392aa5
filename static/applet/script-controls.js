// What a board with a script has besides: its warning, its list of omissions, and its camera.

import { button, css, h, iconButton, update } from "./dom.js";

/** @import { Player } from "./player.js" */

const ICONS = {
  notes: "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zM12 11v5M12 8v.1",
  bookmark: "M7 5h10v14l-5-4l-5 4z",
};

const styles = css`
.rejoin { position: absolute; top: 60px; right: 8px; color: var(--accent); }
:is([data-controls="none"], [data-controls="minimal"]) .rejoin { top: 8px; }
.script-notes { flex-basis: 100%; margin: 0; padding-left: 18px; }
`;

/** @param {Player} player */
export function addScriptControls(player) {
  const { controller, controls, signal } = player;
  const { notices } = controller;
  const showNotes = async () => {
    const items = (await player.send("script.notes")).map((note) => h("li", {}, note));
    const extra = h("ul", { class: "script-notes" }, ...items);
    notices.show("Parts of this pattern's script are left out.", { extra });
  };
  const visit = async () => {
    const caption = await player.send("view.next_bookmark");
    if (caption) notices.show(caption, { brief: true });
  };
  const rejoin = button(
    "Follow the script",
    () => {
      controls.takeFocus(); // the button is about to go
      player.send("view.rejoin");
    },
    "rejoin",
  );
  const notes = iconButton("What the script leaves out", ICONS.notes, () =>
    showNotes().catch(() => {}),
  );
  const bookmark = iconButton("Next point of interest", ICONS.bookmark, () =>
    visit().catch(() => {}),
  );
  /** @type {{ about: string, notice?: HTMLElement }} */
  let warned = { about: "" };

  const show = () => {
    const { script, key } = player.status ?? {};
    update(rejoin, { hidden: script?.camera !== "taken" });
    update(notes, { hidden: !script?.hasOmissions });
    update(bookmark, { hidden: !script?.hasBookmarks });
    const about = script?.warning ? `${key} ${script.warning}` : "";
    if (about === warned.about) return;
    warned.notice?.remove();
    warned = { about };
    if (script?.warning) warned.notice = notices.show(script.warning, { lasting: true });
  };

  player.addStyles(styles);
  controls.corner.prepend(notes, bookmark);
  controller.stage.append(rejoin);
  player.addEventListener("frame", show, { signal });
  signal.addEventListener("abort", () => rejoin.remove());
  show();
}
