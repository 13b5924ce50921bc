import { Room } from "@colyseus/sdk";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../shared/core/limits.ts";
import { Cursors } from "./cursors.ts";
import { cursorAt, LOADS } from "./loads.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function createSeat() {
  const frames = [];
  const connection = { isOpen: true, send: (bytes) => frames.push({ bytes: [...bytes], at: performance.now() }) };
  return Object.assign(new Room("match"), { connection, frames });
}

function moveTeams(count: number) {
  const cursors = new Cursors(LOADS.small);
  const teams = Array.from({ length: count }, () => Array.from({ length: 4 }, createSeat));
  for (const team of teams) cursors.add(team);
  return { cursors, teams };
}

test("every seat moves as often as the page's cursor", () => {
  const { cursors, teams } = moveTeams(10);
  vi.advanceTimersByTime(20_000);
  for (const { frames } of teams.flat()) {
    expect(Math.abs(frames.length - 20 * LIMITS.cursorsPerSecond)).toBeLessThanOrEqual(1);
  }
  expect(cursors.offered).toBe(1);
});

test("a move has the very bytes that the SDK would send", () => {
  const [team] = moveTeams(1).teams;
  vi.advanceTimersByTime(200);
  for (const [player, seat] of team.entries()) {
    const { bytes, at } = seat.frames.at(-1);
    seat.send("cursor", cursorAt(LOADS.small, player, at / 1000));
    expect(bytes).toEqual(seat.frames.at(-1).bytes);
  }
});

test("moves that a stalled generator cannot make are counted, and not sent in a burst", () => {
  const { cursors, teams } = moveTeams(1);
  const stalled = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 2000);
  vi.runOnlyPendingTimers();
  stalled.mockRestore();
  expect(teams[0].map(({ frames }) => frames.length)).toEqual([1, 1, 1, 1]);
  expect(cursors.offered).toBeCloseTo(1 / (2 * LIMITS.cursorsPerSecond), 2);
});
