// What anywidget runs. It links the modules that pylife/notebook/modules.py sends, and starts the last.
//
// Each view gets its own copy of them, because runtime.js talks to one Python.

/** @import { WidgetModel } from "./kernel.js" */

/** @param {{ model: WidgetModel, el: HTMLElement }} widget */
async function render({ model, el }) {
  /** @type {Map<string, string>} */
  const urls = new Map();
  for (const [name, source] of model.get("_modules")) {
    const linked = source.replace(/"pylife:([^"]+)"/g, (_, other) => `"${urls.get(other)}"`);
    urls.set(name, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
  }
  /** @type {typeof import("./view.js")} */
  const { showViewer } = await import([...urls.values()][urls.size - 1]);
  const close = showViewer(model, el);
  return () => {
    close();
    for (const url of urls.values()) URL.revokeObjectURL(url);
  };
}

export default { render };
