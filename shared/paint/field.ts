import { cellAt, EAST, type Heading, neighbour, type Point, type TileMap, turnLeft } from "../core/grid.ts";
import { BARE, BORDER, cellAhead } from "./painter.ts";

interface Entrance extends Point {
  heading: Heading;
}

/** 16×16 for one, and about 140 cells for each with more. */
export function createField(players: number): TileMap {
  const side = 16 + 3 * Math.max(0, players - 1);
  const isEdge = (line: number) => line === 0 || line === side - 1;
  const grid = Array.from({ length: side * side }, (_, cell) =>
    isEdge(cell % side) || isEdge(Math.floor(cell / side)) ? BORDER : BARE,
  );
  return { width: side, height: side, grid };
}

export const paintableCells = (field: Pick<TileMap, "width" | "height">): number =>
  (field.width - 2) * (field.height - 2);

/** Every border cell that faces the field, anticlockwise from (0, 1). */
export function entrancesOf(field: TileMap): Entrance[] {
  const last = field.width - 1;
  let side: Entrance[] = Array.from({ length: last - 1 }, (_, along) => ({ x: 0, y: along + 1, heading: EAST }));
  const entrances: Entrance[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    entrances.push(...side);
    side = side.map(({ x, y, heading }) => ({ x: y, y: last - x, heading: turnLeft(heading) }));
  }
  return entrances;
}

/** For a latecomer: the entrance with the most bare cells straight ahead, other than those where someone waits. */
export function clearestEntrance(field: TileMap, others: readonly Point[]): Entrance {
  const taken = others.map(({ x, y }) => cellAt(field, x, y));
  const clearance = (entrance: Entrance) => {
    if (taken.includes(cellAt(field, entrance.x, entrance.y))) return -1;
    let cells = 0;
    let cell = cellAhead(field, entrance);
    for (; field.grid[cell] === BARE; cell = neighbour(field, cell, entrance.heading)) cells++;
    return cells;
  };
  return entrancesOf(field).reduce((best, each) => (clearance(each) > clearance(best) ? each : best));
}
