// protocol.d.ts is generated from the commands that pylife/applet declares.

import type { NoticeOptions, Notices } from "./notices.js";
import type { Picture } from "./painting.js";
import type { Poster } from "./poster.js";
import type { Status } from "./protocol.js";

export type * from "./painting.js";

/** What a player and its parts need of the element that they are in. */
export interface PlayerHost {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  /** All that the element shows. */
  readonly frame: HTMLElement;
  /** The part of the frame that holds the board and the notices. */
  readonly stage: HTMLElement;
  readonly notices: Notices;
  readonly poster: Poster;
  readonly isVisible: boolean;
  readonly autoplays: boolean;
  report(error: unknown, options?: NoticeOptions): HTMLElement | undefined;
  retry(atOnce: boolean): void;
}

export interface Frame {
  status: Status;
  /** Absent if it has not changed. */
  picture?: Picture;
}

export interface CatalogEntry {
  slug: string;
  name: string;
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
  /** The help lists the keys for labels apart. */
  isForLabels?: boolean;
  when?: () => boolean;
  action: (key: string) => unknown;
}
