// From text as people save it to rows of cells. What the cells mean is the reader's business.
import { marked, Tile } from "../tiles.ts";
import type { Place } from "./problems.ts";

export const VALUE_OF_SYMBOL: ReadonlyMap<string, number> = new Map([
  [".", Tile.floor],
  ["_", Tile.path],
  ["#", Tile.rock],
  ["N", Tile.nest],
  ["H", Tile.hearth],
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit): [string, number] => [`${digit}`, marked(Tile.warp, digit)]),
]);

/** What a Japanese keyboard gives for these keys, where Unicode's own folding does not lead back to them. */
const KEYBOARD_FORMS: Record<string, string> = { "。": ".", "、": ",", "♯": "#" };
/** Separators, a spreadsheet's or a chat's quotes, and invisible marks such as the byte-order mark. */
const NOT_A_CELL = /[\s,;"'`“”‘’\p{Cf}]/u;
const TITLE_LENGTH = 60;

interface Cell extends Place {
  /** As it was typed. */
  character: string;
  /** Folded to half width and upper case. */
  symbol: string;
}

export interface Row {
  text: string;
  /** Never empty. */
  cells: Cell[];
}

export const isStray = (cell: Cell): boolean => !VALUE_OF_SYMBOL.has(cell.symbol);

export const splitLines = (text: string): string[] => text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);

/** The lines that hold anything but separators. */
export function readRows(lines: string[]): Row[] {
  return lines.map((text, index) => ({ text, cells: readCells(text, index + 1) })).filter((row) => row.cells.length);
}

function readCells(text: string, line: number): Cell[] {
  const cells: Cell[] = [];
  let column = 0;
  for (const character of text) {
    column++;
    const folded = character.normalize("NFKC").toUpperCase();
    const symbol = KEYBOARD_FORMS[folded] ?? folded;
    // Autocorrect turns three dots into an ellipsis, which is still three cells.
    if (/^\.+$/.test(symbol)) for (const dot of symbol) cells.push({ line, column, character, symbol: dot });
    else if (!NOT_A_CELL.test(symbol)) cells.push({ line, column, character, symbol });
  }
  return cells;
}

/** The length that most rows have, so that the odd one out gets the blame even when it comes first. */
export function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  let usual = 0;
  for (const { cells } of rows) {
    const count = (counts.get(cells.length) ?? 0) + 1;
    counts.set(cells.length, count);
    if (count > (counts.get(usual) ?? 0)) usual = cells.length;
  }
  return usual;
}

/** A line in doubt counts as a row, so that a mistyped top row is refused instead of dropped. */
export function isTitle({ cells }: Row, width: number): boolean {
  const strays = new Set(cells.filter(isStray).map((cell) => cell.symbol)).size;
  const mostlyGround = cells.filter((cell) => "._#".includes(cell.symbol)).length * 2 > cells.length;
  if (cells.length === width) return !mostlyGround && strays > 1;
  return !mostlyGround ? strays > 0 || cells.length * 2 < width : strays > 2;
}

/** A title without the quotes and empty cells that a spreadsheet puts round it. */
export function titleOf({ text, cells }: Row): string {
  const typed = [...text].slice(cells[0].column - 1, cells[cells.length - 1].column);
  const words = typed
    .join("")
    .replaceAll('""', '"')
    .replace(/[\s\p{Cc}]+/gu, " ");
  return [...words].slice(0, TITLE_LENGTH).join("");
}
