"""A browser profile whose Python outlives its tabs, so that a test need not wait for a boot.

A hidden page runs the site's real worker. Each test gets a new tab, in which `Worker` is a line to
that one. Pages, scripts, boards and storage are new; the interpreter is not, so the engines' caches
and the console's variables carry over. Tests of the boot itself, of crashes, of downloads and of
security policies need `new_page`.
"""

from tests.browser.applet import CLIPBOARD

_IN_EVERY_TAB = """if (top.opener) {
  const owner = top.opener;
  self.Worker = class extends EventTarget {
    #port;
    constructor() {
      super();
      const { port1, port2 } = new MessageChannel();
      this.#port = port1;
      port1.onmessage = ({ data }) => {
        this.onmessage?.({ data });
        this.dispatchEvent(new MessageEvent("message", { data }));
      };
      owner.postMessage(null, "*", [port2]);
      addEventListener("pagehide", () => this.terminate());
    }
    postMessage(message) {
      this.#port.postMessage(message);
    }
    terminate() {
      this.#port.postMessage(null);
      this.#port.onmessage = null;
    }
  };
}"""

# Every page counts its sessions from 1, so they are renumbered on their way to Python and back.
_START_PYTHON = """(url) => new Promise((resolve, reject) => {
  const worker = new Worker(url, { type: "module" });
  const sessionsOf = new Map();
  const routes = new Map();
  let lastSession = 0;
  let started;
  const renumbered = (message, session) =>
    ({ ...message, text: JSON.stringify({ ...JSON.parse(message.text), session }) });

  const hangUp = (port) => {
    for (const session of sessionsOf.get(port)?.values() ?? []) {
      worker.postMessage({ text: JSON.stringify({ session, command: "close" }) });
      routes.delete(session);
    }
    sessionsOf.delete(port);
    port.close();
  };
  self.hangUpAll = () => [...sessionsOf.keys()].forEach(hangUp);

  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    const sessions = new Map();
    sessionsOf.set(port, sessions);
    port.postMessage(started);
    port.onmessage = ({ data }) => {
      if (data === null) return hangUp(port);
      if (!data.text) return;
      const { session } = JSON.parse(data.text);
      if (!sessions.has(session)) {
        sessions.set(session, ++lastSession);
        routes.set(lastSession, { port, session });
      }
      worker.postMessage(renumbered(data, sessions.get(session)));
    };
  };

  worker.onerror = (event) => reject(new Error(event.message));
  worker.onmessage = ({ data }) => {
    if (data.started) resolve((started = data));
    if (data.failed) reject(new Error(data.failed));
    if (data.crashed) reportError(new Error("The shared Python crashed."));
    const session = data.text && JSON.parse(data.text).session;
    const route = routes.get(session);
    if (route) route.port.postMessage(renumbered(data, route.session));
    else if (!session) for (const port of sessionsOf.keys()) port.postMessage(data);
  };
})"""


class WarmProfile:
    def __init__(self, context, site):
        self.context, self._origin = context, site.origin
        context.grant_permissions(CLIPBOARD)
        context.add_init_script(_IN_EVERY_TAB)
        self._owner = context.new_page()
        with site.override("warm.html", body="<!doctype html>", type="text/html"):
            self._owner.goto(f"{site.url}warm.html")
        self._owner.evaluate(_START_PYTHON, f"{site.url}{site.assets}/worker/main.js")
        self._devtools = context.new_cdp_session(self._owner)

    def open_tab(self):
        with self._owner.expect_popup() as popup:
            self._owner.evaluate("void open()")
        return popup.value

    def clear_cache(self):
        self._devtools.send("Network.clearBrowserCache")

    def reset(self):
        for page in self.context.pages:
            if page != self._owner:
                page.close()
        self._owner.evaluate("hangUpAll(), localStorage.clear()")
        everything = {"origin": self._origin, "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self.context.errors.clear()
