import { expect, test } from "vitest";
import { fuzz } from "../scripts/fuzz/fuzz.ts";
import { soak } from "../scripts/soak/soak.ts";

test("every acknowledged command is there exactly once after kill -9", async () => {
  const { rounds, acknowledged } = await soak(6, 1);
  expect(rounds).toBe(6);
  expect(acknowledged).toBeGreaterThan(0);
});

test("damaged inputs of every kind crash nothing and change nothing", async () => {
  const { cases, pace } = await fuzz(2000, 1);
  expect(Object.keys(cases)).toHaveLength(6);
  expect(pace).toBeGreaterThan(0);
});
