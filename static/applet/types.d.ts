// protocol.d.ts is generated from the commands that pylife/applet declares.

import type { Layout, Status } from "./protocol.js";

export type * from "./protocol.js";

export interface Picture {
  layout: Layout;
  cells: Uint8Array;
  ghost: Uint8Array;
}

export interface Frame {
  status: Status;
  /** Absent if it has not changed. */
  picture?: Picture;
}

export interface CatalogEntry {
  slug: string;
  name: string;
  category: string;
  picture: string;
  data: string;
  view: (number | string)[] | null;
  speed: string | null;
  follow: boolean;
  aliases: string[];
}

export interface KeyBinding {
  /** Values of KeyboardEvent.key, with letters in lower case, after "Ctrl+" and "Shift+". */
  keys: string[];
  label: string;
  /** How the help shows the keys, if not as they are. */
  shown?: string;
  when?: () => boolean;
  action: (key: string) => unknown;
}
