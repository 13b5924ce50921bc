import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsBetween } from "./line.ts";

const cell = fc.record({ x: fc.integer({ min: -5, max: 130 }), y: fc.integer({ min: -5, max: 130 }) });

test("a drag of any speed is an unbroken chain of cells that hugs the straight line", () => {
  const chain = fc.property(cell, cell, (from, to) => {
    const cells = [from, ...cellsBetween(from, to)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    expect(cells.at(-1)).toEqual(to);
    const gaps = cells.slice(1).filter(({ x, y }, at) => Math.abs(x - cells[at].x) + Math.abs(y - cells[at].y) !== 1);
    const strays = cells.filter(({ x, y }) => Math.abs((x - from.x) * dy - (y - from.y) * dx) > Math.hypot(dx, dy));
    expect({ gaps, strays }).toEqual({ gaps: [], strays: [] });
  });
  fc.assert(chain, { seed: 1 });
});
