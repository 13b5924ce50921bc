import { setFlagsFromString } from "node:v8";
import { expect, test } from "vitest";
import { boardOf } from "../../shared/defence/arena.ts";
import { applyToMatch, createMatch } from "../../shared/match/match.ts";
import { restore, sealSnapshot } from "./format.ts";

setFlagsFromString("--allow-natives-syntax");
const haveOneClass = new Function("a", "b", "return %HaveSameMap(a, b)");

function startMatch() {
  const match = createMatch({ sandbox: true }, 1);
  for (const command of [{ type: "sit", name: "Ada" }, { type: "start" }, { type: "summon", kind: "imp", count: 1 }]) {
    applyToMatch(match, "star", command, []);
  }
  return match;
}

// Rooms share their compiled code, so one kind of object with a class for each room slows every room's tick.
test("what a tick reads has one hidden class in every match, and a revived monster has it too", () => {
  // V8 shares classes at first, until the code that makes them is warm.
  const [first, second] = Array.from({ length: 50 }, startMatch).slice(-2);
  const parts = ({ seats, game: { world } }) => ({
    seat: seats.star,
    world,
    board: boardOf(world),
    damage: world.kits.star.damage,
    monster: world.monsters[0],
  });
  for (const [name, part] of Object.entries(parts(first)))
    expect(haveOneClass(part, parts(second)[name]), name).toBe(true);
  const revived = restore({ snapshot: sealSnapshot({ match: first, keys: {} }), journal: [] }).match;
  expect(haveOneClass(parts(revived).monster, parts(second).monster)).toBe(true);
});
