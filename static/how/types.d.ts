// What pylife/applet/lessons sends.

export type Cell = number[];
/** x, y, width and height. */
export type Box = number[];

export interface Picture {
  file: number[];
  comment: string;
  box: Box;
  shades: number[];
  cells: Cell[];
}

export interface Entry {
  entry: number;
  x: number;
  y: number;
  accumulator: number;
}

export interface Generation {
  lists: Record<string, Entry[]>;
  table: boolean[];
  corner: Cell;
  xBits: number;
  accumulatorBits: number;
  oneColumn: number;
  oneRow: number;
}

export interface Level {
  side: number;
  /** Column, row and the number of the node that is there. */
  places: number[][];
  nodes: { cells: Cell[]; uses: number; quarters: number[] }[];
}

export interface Question {
  square: Cell[];
  result: Cell[];
  hit: boolean;
}

export interface Leap {
  square: Cell[];
  nine: Question[];
  four: Question[];
  result: Cell[];
}

export interface Counts {
  generation: number;
  population: number;
  window: Box;
  cells: Cell[];
  nodes: number;
  hits: number;
  misses: number;
  collections: number;
  cost: number;
  budget: number;
}

export interface Lane {
  generation: number;
  /** Pairs of a generation and the generations a second that led up to it. */
  rates: number[][];
  milestones: { seconds: number; population: number }[];
}

export interface Course {
  sparse: Lane;
  hashlife: Lane;
}

export interface Race {
  fraction: number;
  milestones: number[];
  soupSettles: number | null;
  gun: Course;
  soup: Course;
}

export interface Histogram {
  entries: number;
  calls: number;
  bars: { least: number; entries: number; calls: number }[];
  topTwenty: number;
  underTwenty: number;
  neverAgain: number;
}

export interface Reuse {
  fraction: number;
  histogram: Histogram | null;
  budgets: {
    divisor: number;
    bytes: number;
    collections: number;
    generation: number;
    seconds: number;
    ranOut: boolean;
    slowdown: number | null;
  }[];
}
