import { expect, test, vi } from "vitest";
import { MOST_SPARKS, Sparks } from "./sparks.ts";

const STYLE = { size: 1, slowest: 4, fastest: 6, seconds: 0.6 };

function drawn(sparks: Sparks, elapsed: number) {
  const draw = vi.fn();
  sparks.draw({ draw }, elapsed);
  return draw.mock.calls.map(([picture, x, y]) => ({ picture, x, y }));
}

test("a burst is 32 sparks, each flying within the style's speeds", () => {
  const sparks = new Sparks(STYLE);
  sparks.burst(10, 20);
  const flying = drawn(sparks, 500);
  expect(flying).toHaveLength(32);
  for (const { x, y } of flying) expect(Math.abs(Math.hypot(x - 10, y - 20) / 0.5 - 5)).toBeLessThanOrEqual(1.001);
});

test("sparks fly in every direction", () => {
  const sparks = new Sparks(STYLE);
  for (let burst = 0; burst < 12; burst++) sparks.burst(0, 0);
  const octants = new Set(drawn(sparks, 100).map(({ x, y }) => Math.floor(Math.atan2(y, x) / (Math.PI / 4))));
  expect(octants.size).toBe(8);
});

test("a spark plays through six pictures and is gone", () => {
  const sparks = new Sparks(STYLE);
  sparks.burst(0, 0);
  const pictures = new Set();
  while (sparks.count > 0) for (const { picture } of drawn(sparks, 20)) pictures.add(picture);
  expect(pictures.size).toBe(6);
});

test("under load bursts thin out, and never pass the limit", () => {
  const sparks = new Sparks(STYLE);
  const sizes = Array.from({ length: 2000 }, () => sparks.burst(0, 0));
  expect(sizes.slice(0, 12)).toEqual(Array(12).fill(32));
  expect(sizes[30]).toBeLessThan(16);
  expect(sparks.count).toBe(MOST_SPARKS);
});
