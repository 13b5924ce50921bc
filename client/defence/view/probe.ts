import type { Point } from "../../../shared/core/grid.ts";

/** What the page shows, as plain data. */
export interface ShownBoard {
  width: number;
  height: number;
  grid: number[];
  friends: { kind: string; owner: string; post: number }[];
  /** Each at its board point. */
  monsters: ({ id: number; kind: string; status: number } & Point)[];
  tick: number;
  turned: boolean;
  cellSize: number;
  /** Counts for the last frame. */
  monstersDrawn: number;
  sparks: number;
  /** Counts since the view began. */
  frames: number;
  cellsPainted: number;
}

/**
 * A canvas is opaque to scripts, so tests and benchmarks read the board here. It is the property `board` of the
 * element that has the attribute `data-board`, which is set once the first whole frame is drawn. It changes nothing.
 */
export interface BoardProbe {
  toClient(board: Point): Point;
  shown(): ShownBoard;
}
