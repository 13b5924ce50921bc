import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../../shared/core/limits.ts";
import { createOutbox } from "./outbox.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const sent = [];
  const request = async (command) => {
    sent.push(command);
    return {};
  };
  return { sent, outbox: createOutbox({ request }, () => {}) };
}

test("a frantic drag keeps every cell in order, inside the limits on size and rate", async () => {
  const { sent, outbox } = setUp();
  const cells = Array.from({ length: 1000 }, (_, index) => ({ x: index % 100, y: Math.floor(index / 100) }));
  for (const cell of cells) {
    outbox.add({ type: "edit", tile: "wall", cells: [cell] });
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(sent.length).toBeLessThan(LIMITS.messagesPerSecond - LIMITS.cursorsPerSecond);
  outbox.add({ type: "edit", tile: "wall", cells });
  await vi.runAllTimersAsync();
  expect(sent.flatMap((command) => command.cells)).toEqual([...cells, ...cells]);
  expect(Math.max(...sent.map((command) => command.cells.length))).toBe(LIMITS.cellsPerEdit);
  expect(outbox.pending()).toEqual([]);
});

test("the first command goes at once, and nothing overtakes another", async () => {
  const { sent, outbox } = setUp();
  const cells = [{ x: 1, y: 1 }];
  const commands = [
    { type: "edit", tile: "wall", cells },
    { type: "edit", tile: "floor", cells },
    { type: "place", kind: "santa", x: 1, y: 1 },
    { type: "edit", tile: "floor", cells },
  ] as const;
  for (const command of commands) outbox.add(command);
  expect(sent).toEqual([commands[0]]);
  expect(outbox.pending()).toEqual(commands);
  await vi.runAllTimersAsync();
  expect(sent).toEqual(commands);
});
