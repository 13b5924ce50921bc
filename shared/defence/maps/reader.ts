import type { TileMap } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { createBoard } from "../board.ts";
import { UNREACHABLE } from "../terrain.ts";
import { markOf, Tile, tileOf } from "../tiles.ts";
import type { Cause, MapProblem, Place } from "./problems.ts";
import { isStray, isTitle, type Row, readRows, splitLines, titleOf, usualWidth, VALUE_OF_SYMBOL } from "./rows.ts";

export { describeProblem, type MapProblem } from "./problems.ts";

/** `title` is empty where the text has none. */
type MapReading = { map: TileMap; title: string } | { problem: MapProblem };

const START: Place = { line: 1, column: 1 };
/** What is left of another encoding after it is read as UTF-8, or of a byte-order mark read as Latin-1. */
const MISDECODED = /[\0\uFFFD]|ï»¿/;

const at = ({ line, column }: Place, cause: Cause): MapProblem => ({ ...cause, line, column });

/** Reads a map as editors and spreadsheets save it, or gives its first problem. */
export function readMap(text: string): MapReading {
  const most = LIMITS.mapTextLength;
  if (text.length > most) return { problem: at(START, { cause: "too-long", most }) };
  const lines = splitLines(text);
  const garbled = lines.findIndex((line) => MISDECODED.test(line));
  if (garbled >= 0) {
    const column = [...lines[garbled].split(MISDECODED, 1)[0]].length + 1;
    return { problem: at({ line: garbled + 1, column }, { cause: "encoding" }) };
  }

  const written = readRows(lines);
  if (written.length === 0) return { problem: at(START, { cause: "empty" }) };
  const width = usualWidth(written);
  // Text with no row at all is read as rows, so that its first stray character is named.
  const top = Math.max(
    0,
    written.findIndex((row) => !isTitle(row, width)),
  );
  const rows = written.slice(top);
  const misshapen = checkRows(rows, width) ?? checkSize(rows, width);
  if (misshapen) return { problem: misshapen };

  const cells = rows.flatMap((row) => row.cells);
  const map = { width, height: rows.length, grid: cells.map((cell) => VALUE_OF_SYMBOL.get(cell.symbol) as number) };
  const problem = checkWarps(map, cells) ?? checkRoutes(map, cells);
  return problem ? { problem } : { map, title: top > 0 ? titleOf(written[0]) : "" };
}

function checkRows(rows: Row[], expected: number): MapProblem | undefined {
  for (const { cells } of rows) {
    const found = cells.length;
    const stray = cells.findIndex(isStray);
    if (stray >= 0) {
      return at(cells[stray], { cause: "stray-character", character: cells[stray].character, cell: stray + 1 });
    }
    if (found > expected) return at(cells[expected], { cause: "long-row", found, expected });
    if (found < expected) {
      const { line, column } = cells[found - 1];
      return at({ line, column: column + 1 }, { cause: "short-row", found, expected });
    }
  }
}

function checkSize(rows: Row[], width: number): MapProblem | undefined {
  const { mapSideLeast: least, mapSideMost: most } = LIMITS;
  const height = rows.length;
  if (width > most) return at(rows[0].cells[most], { cause: "too-large", width, height });
  if (height > most) return at(rows[most].cells[0], { cause: "too-large", width, height });
  if (width < least || height < least) return at(rows[0].cells[0], { cause: "too-small", width, height });
}

function checkWarps({ grid }: TileMap, places: Place[]): MapProblem | undefined {
  const endsByDigit = new Map<number, Place[]>();
  for (const [cell, value] of grid.entries()) {
    if (tileOf(value) !== Tile.warp) continue;
    const digit = markOf(value);
    const ends = endsByDigit.get(digit) ?? [];
    if (ends.length === 2) return at(places[cell], { cause: "extra-warp", digit });
    endsByDigit.set(digit, [...ends, places[cell]]);
  }
  for (const [digit, ends] of endsByDigit) if (ends.length === 1) return at(ends[0], { cause: "lone-warp", digit });
}

function checkRoutes(map: TileMap, places: Place[]): MapProblem | undefined {
  const { nests, hearths, toHearth } = createBoard(map);
  if (nests.length === 0) return at(places[0], { cause: "no-nest" });
  if (hearths.length === 0) return at(places[0], { cause: "no-hearth" });
  const most = LIMITS.nestsPerMap;
  if (nests.length > most) {
    return at(places[nests[most].cells[0]], { cause: "too-many-nests", most });
  }
  const cutOff = nests.find((nest) => toHearth[nest.middle] === UNREACHABLE);
  return cutOff && at(places[cutOff.cells[0]], { cause: "no-route" });
}

/** The plain text of a map, one row a line. Whatever was built on it is left out. */
export function writeMap({ width, height, grid }: TileMap): string {
  const symbols = new Map([...VALUE_OF_SYMBOL].map(([symbol, value]) => [value, symbol]));
  const text = grid.map((value) => symbols.get(value) ?? ".").join("");
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width)).join("\n");
}
