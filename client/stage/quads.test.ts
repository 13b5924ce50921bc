import { expect, test } from "vitest";
import { CORNER, QUAD, Quads } from "./quads.ts";

const SLOT = { x: 100, y: 200, width: 400, height: 300, left: 100, top: 250, unzoomed: false, density: 1 };

const cornersOf = ({ numbers }: Quads, index: number) =>
  [0, 1, 2, 3].map((corner) => [...numbers.slice(index * QUAD + corner * CORNER).slice(0, CORNER)]);

test("a picture is mirrored and scaled about its anchor", () => {
  const quads = new Quads();
  quads.add(SLOT, 1000, 2000, -1, 2, 0.5, 0);
  expect(cornersOf(quads, 0)).toEqual([
    [1100, 1500, 100, 200, 0.5],
    [700, 1500, 500, 200, 0.5],
    [700, 2100, 500, 500, 0.5],
    [1100, 2100, 100, 500, 0.5],
  ]);
});

test.each([-0.099, 0.03, 0.1, Math.PI / 2, -3])("it turns clockwise by %f, to a tenth of a pixel", (rotation) => {
  const quads = new Quads();
  quads.add(SLOT, 0, 0, 1, 1, 1, rotation);
  const [x, y] = cornersOf(quads, 0)[2];
  const [angle, reach] = [Math.atan2(50, 300) + rotation, Math.hypot(300, 50)];
  expect(Math.hypot(x - reach * Math.cos(angle), y - reach * Math.sin(angle))).toBeLessThan(0.1);
});

test("a frame that outgrows its buffer keeps every picture", () => {
  const quads = new Quads();
  for (let index = 0; index < 5000; index++) quads.add(SLOT, index + 100, 0, 1, 1, 1, 0);
  const lefts = Array.from({ length: quads.count }, (_, index) => quads.numbers[index * QUAD]);
  expect(lefts).toEqual([...Array(5000).keys()]);
});
