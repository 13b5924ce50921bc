// Seeded matches of arbitrary commands, for property tests.
import fc from "fast-check";
import { HEADING_NAMES, pointOf } from "../../core/grid.ts";
import { DEFAULT_SETTINGS } from "../../core/settings.ts";
import { boardOf } from "../arena.ts";
import { FRIEND_KINDS } from "../content/friends.ts";
import { MONSTER_KINDS } from "../content/monsters.ts";
import { defence } from "../mode.ts";
import { givePresent } from "../presents.ts";
import { traceRoute } from "../route.ts";
import { startWave } from "../waves.ts";

const PLAYERS = ["star", "moon", "tree"];
/** Cramped, with every kind of tile, so that rules collide often. */
const KNOT = `
  NN..1...#2
  NN.#..._..
  ....#.....
  2......#..
  ..#...H...
  ...._.H...
  N...#....1
  ..........`;

const number = fc.nat(9999);
const weighted = (types) =>
  fc.constantFrom(...Object.entries(types).flatMap(([type, weight]) => new Array(weight).fill(type)));
const action = fc.record({
  type: weighted({
    wall: 6,
    floor: 1,
    pellet: 3,
    place: 5,
    move: 2,
    recall: 1,
    turn: 1,
    toss: 1,
    pick: 2,
    summon: 2,
    wave: 1,
    seat: 1,
  }),
  by: fc.constantFrom(...PLAYERS),
  where: number,
  which: number,
  wait: fc.nat(25),
});

export const matches = fc.record({
  seed: fc.nat(),
  board: fc.constantFrom(
    { mapText: KNOT },
    { mapText: KNOT },
    { map: "meadow" },
    { map: "arcade" },
    { map: "burrows" },
  ),
  sandbox: fc.boolean(),
  wave: fc.nat(19),
  actions: fc.array(action, { minLength: 60, maxLength: 140 }),
});

export function begin({ seed, board, sandbox, wave }) {
  const world = defence.create({ ...DEFAULT_SETTINGS, ...board, sandbox }, seed);
  world.wave = wave;
  world.lives = 250;
  for (const player of PLAYERS) defence.apply(world, player, { type: "joined" }, []);
  for (let present = 0; present < wave; present++) givePresent(world);
  for (const player of PLAYERS.slice(1)) defence.apply(world, player, { type: "pick-for-me" }, []);
  return world;
}

/** The command that an action stands for in this world. Most are aimed at the route or at a monster. */
export function commandFor(world, { type, by, where, which }) {
  const route = traceRoute(boardOf(world));
  const marks = [
    where % world.grid.length,
    route[where % route.length].cell,
    world.monsters[where % world.monsters.length]?.to,
  ];
  const { x, y } = pointOf(world, marks[which % 3] ?? marks[0]);
  const id = String(world.friends[which % world.friends.length]?.id);
  if (type === "seat") return { type: world.kits[by] && which % 4 === 0 ? "left" : "joined" };
  if (type === "place") return { type, kind: FRIEND_KINDS[which % 7], x, y, heading: HEADING_NAMES[where % 4] };
  if (type === "summon") return { type, kind: MONSTER_KINDS[which % MONSTER_KINDS.length], count: 1 + (where % 6) };
  if (!["wall", "floor", "pellet"].includes(type)) return { type, id, x, y, card: which % 3 };
  const cells = Array.from({ length: 1 + (where % 5) }, (_, index) =>
    which & 4 ? { x: x + index + 1, y } : { x, y: y + index - 2 },
  );
  return { type: "edit", tile: type, cells };
}

export function act(world, action, out = []) {
  if (action.type === "wave") return startWave(world) ?? {};
  return defence.apply(world, action.by, commandFor(world, action), out);
}
