import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../core/limits.ts";
import { createBoard } from "../board.ts";
import { MAP_NAMES, MAPS } from "./built-in.ts";
import { describeProblem, readMap, writeMap } from "./reader.ts";

const ROWS = ["#.......#", "N...1....", ".........", "..___....", "....#....", ".........", "....1...H", "#.......#"];
const CLEAN = ROWS.join("\n");
const { map: MAP } = readMap(CLEAN);

const cells = (separator, dress = (cell) => cell) => ROWS.map((row) => [...row].map(dress).join(separator));
const fullWidth = (text) => text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0));
const withRow = (index, row) => ROWS.with(index, row).join("\n");

describe("a map reads the same", () => {
  test.each([
    ["in lower case", CLEAN.toLowerCase()],
    ["from Windows Notepad", `\uFEFF${ROWS.join("\r\n")}\r\n`],
    ["with old Mac line ends", ROWS.join("\r")],
    ["with blank lines and indents", `\n\n  ${ROWS.join("\n \t\n  ")}\n\n`],
    ["spaced out", cells(" ").join("\n")],
    ["pasted from a spreadsheet", cells("\t").join("\r\n")],
    ["copied from a chat", ["```", ...ROWS, "```"].join("\n")],
    ["with semicolons", cells(";").join("\n")],
    ["with every cell quoted", cells(",", (cell) => `"${cell}"`).join("\r\n")],
    [
      "with empty rows and columns round it",
      [",,,,,,,,,,,", ...cells(",").map((row) => `,${row},,`), ",,,"].join("\n"),
    ],
    ["in full width, with ideographic spaces", fullWidth(cells("\u3000").join("\n"))],
    ["typed in Japanese input mode", fullWidth(cells("、").join("\n")).replaceAll("．", "。").replaceAll("＃", "♯")],
    ["after autocorrect made ellipses", CLEAN.replaceAll("...", "…")],
    ["with invisible spaces from a web page", cells("\u00a0\u200b").join("\n")],
  ])("%s", (_, text) => {
    expect(readMap(text)).toEqual({ map: MAP, title: "" });
  });
});

describe("a line above the map", () => {
  test.each([
    ["Frozen pond", "Frozen pond"],
    ["Snowfield", "Snowfield"],
    ["雪の迷路　その１", "雪の迷路 その１"],
    ['"Pond, frozen",,,,,,,,', "Pond, frozen"],
    ["# Map no. 2", "# Map no. 2"],
    ["2027-01-04", "2027-01-04"],
    ["12", "12"],
    ["Hannah's\nby Ann, for two players", "Hannah's"],
  ])("%j is a title", (above, title) => {
    expect(readMap(`${above}\n${CLEAN}`)).toEqual({ map: MAP, title });
  });

  test.each(["#...x...#", "xxxxxxxxx", "#..x..#", "#...."])("%j is a mistyped row, and is not dropped", (above) => {
    expect(readMap(`${above}\n${CLEAN}`).problem).toMatchObject({ line: 1 });
  });
});

describe("a refusal gives line, column and cause", () => {
  const field = (width, height) => [
    "N".padEnd(width - 1, ".").concat("H"),
    ...Array(height - 1).fill(".".repeat(width)),
  ];
  const nests = ["N.".repeat(LIMITS.nestsPerMap + 1), ...field(2 * LIMITS.nestsPerMap + 2, 8)];
  const utf16 = new TextDecoder().decode(Buffer.from(`\uFEFF${CLEAN}`, "utf16le"));
  const shiftJis = new TextDecoder().decode(Buffer.concat([Buffer.from([0x31, 0x90, 0xe1, 10]), Buffer.from(CLEAN)]));

  test.each([
    ["empty", " \n,,,\n", { line: 1, column: 1 }],
    ["too-long", ".".repeat(LIMITS.mapTextLength + 1), { line: 1, column: 1 }],
    ["encoding", utf16, { line: 1, column: 1 }],
    ["encoding", shiftJis, { line: 1, column: 2 }],
    ["stray-character", withRow(2, "...🎄....."), { line: 3, column: 4, character: "🎄" }],
    ["stray-character", `\uFEFFTitle\r\n\r\n${withRow(1, "N,.,ｘ,.,1,.,.,.,.")}`, { line: 4, column: 5, cell: 3 }],
    ["stray-character", "Dear Santa", { line: 1, column: 1 }],
    ["short-row", withRow(0, "#......#"), { line: 1, column: 9, found: 8, expected: 9 }],
    ["long-row", withRow(4, "....#......"), { line: 5, column: 10, found: 11, expected: 9 }],
    ["too-small", field(8, 7).join("\n"), { line: 1, column: 1, width: 8, height: 7 }],
    ["too-large", field(129, 8).join("\n"), { line: 1, column: 129 }],
    ["too-large", field(8, 129).join("\n"), { line: 129, column: 1 }],
    ["lone-warp", withRow(5, "..7......"), { line: 6, column: 3, digit: 7 }],
    ["extra-warp", withRow(7, "#.1.....#"), { line: 8, column: 3, digit: 1 }],
    ["no-nest", CLEAN.replace("N", "."), { line: 1, column: 1 }],
    ["no-hearth", CLEAN.replace("H", "."), { line: 1, column: 1 }],
    ["no-route", withRow(4, "#########").replaceAll("1", "."), { line: 2, column: 1 }],
    ["too-many-nests", nests.join("\n"), { line: 1, column: 2 * LIMITS.nestsPerMap + 1 }],
  ])("%s", (cause, text, details) => {
    const { problem } = readMap(text);
    expect(problem).toMatchObject({ cause, ...details });
    expect(describeProblem(problem)).toMatch(`Line ${details.line}, column ${details.column}: `);
  });
});

test("a warp is a route", () => {
  expect(readMap(withRow(4, "#########")).map.height).toBe(8);
});

test("the largest map fits the limit with every cell quoted", () => {
  const row = (first) => [first, ...Array(127).fill(".")].map((cell) => `"${cell}"`).join(",");
  const { map } = readMap(Array.from({ length: 128 }, (_, y) => row("NH"[y] ?? ".")).join("\r\n"));
  expect([map.width, map.height]).toEqual([128, 128]);
});

test("any damage to a map gives a map that writes and reads back, or a place inside the text", () => {
  const splice = fc.tuple(fc.nat(CLEAN.length), fc.nat(3), fc.string({ unit: "binary", maxLength: 3 }));
  const damage = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
  const property = fc.property(fc.array(splice, { maxLength: 3 }), (splices) => {
    const text = splices.reduce(damage, CLEAN);
    const { map, problem } = readMap(text);
    if (map) expect(readMap(writeMap(map)).map).toEqual(map);
    else expect(problem.column).toBeLessThanOrEqual([...text.split(/\r\n|\r|\n/)[problem.line - 1]].length + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(MAP_NAMES)("the built-in map %s is clean, with room to draw its nests", (name) => {
  const { map } = readMap(MAPS[name]);
  expect(writeMap(map)).toBe(MAPS[name].trim());
  const { nests, hearths } = createBoard(map);
  expect(Math.min(hearths.length, ...nests.map((nest) => nest.cells.length))).toBeGreaterThanOrEqual(4);
});
