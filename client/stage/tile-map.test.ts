import { expect, test } from "vitest";
import { visitTiles } from "./tile-map.ts";

function visited(size, area, loops = false) {
  const tiles = [];
  visitTiles(size, area, (column, row, cell) => tiles.push([column, row, cell]), loops);
  return tiles;
}

test("only the tiles that touch the view are visited", () => {
  expect(visited({ width: 128, height: 128 }, { left: 10.5, top: 2.9, right: 12, bottom: 3.1 })).toEqual([
    [10, 2, 266],
    [11, 2, 267],
    [10, 3, 394],
    [11, 3, 395],
  ]);
});

test("a view past the edges visits each tile once", () => {
  expect(visited({ width: 3, height: 2 }, { left: -9, top: -9, right: 9, bottom: 9 })).toHaveLength(6);
});

test("a looping map comes round on both sides", () => {
  const tiles = visited({ width: 3, height: 1 }, { left: -1.5, top: 0, right: 4.5, bottom: 1 }, true);
  expect(tiles.map(([column]) => column)).toEqual([-2, -1, 0, 1, 2, 3, 4]);
  expect(tiles.map(([, , cell]) => cell)).toEqual([1, 2, 0, 1, 2, 0, 1]);
});
