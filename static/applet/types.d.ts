// What pylife/applet/session.py sends. Numbers that can be of any size are decimal text.

export interface Marked {
  /** x, y, width and height, in cells. */
  box: string[];
  /** Left, top, right and bottom, in the canvas's pixels. */
  rectangle: number[];
}

export interface Status {
  generation: string;
  population: string;
  rule: string;
  name: string | null;
  engine: string;
  playing: boolean;
  following: boolean;
  job: { label: string; generation: string; fraction: number | null } | null;
  /** Counts the changes other than the passing of time. */
  revision: number;
  key: string;
  slug: string | null;
  isWork: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** The ends of the timeline, and the place on it from 0 to 1. */
  start: string;
  furthest: string;
  position: number;
  hasStamp: boolean;
  selection: Marked | null;
  cursor: (Marked & { alive: boolean }) | null;
}

/** The canvas as `columns` × `rows` square blocks, of which the first is at (x, y). */
export interface Layout {
  width: number;
  height: number;
  density: number;
  block: number;
  shrink: number;
  columns: number;
  rows: number;
  x: number;
  y: number;
  firstColumn: string;
  firstRow: string;
}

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

export interface Saved {
  text: string;
  key: string;
  isWork: boolean;
  name: string | null;
  population: string;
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
