import { expect, test } from "vitest";
import { CELL, createSpot, locate } from "../../../../shared/core/legs.ts";
import { between, createRandom } from "../../../../shared/core/random.ts";
import { boardOf } from "../../../../shared/defence/arena.ts";
import { localMatch } from "../testing/local-match.ts";
import { Replay } from "./replay.ts";

const FRAME = 1000 / 60;

function watchedMatch() {
  const match = localMatch();
  const happenings = [];
  const replay = new Replay(match.link, match.link.state.defence, (happening) => happenings.push(happening));
  const count = (type: string) => happenings.filter((happening) => happening.type === type).length;
  /** Two ticks a patch, and four frames to each if the tab is `shown`. */
  const run = (ticks: number, shown = true) => {
    for (let tick = 0; tick < ticks; tick += 2) {
      match.step();
      match.step();
      match.patch();
      for (let frame = 0; shown && frame < 4; frame++) replay.advance(FRAME);
    }
  };
  return { ...match, replay, happenings, count, run };
}

test("with 150 ± 50 ms of delay, monsters are drawn within 1/8 cell of where the server had them", () => {
  const { world, send, step, cutPatch, replay } = watchedMatch();
  const board = boardOf(world);
  const random = createRandom(3);
  send({ type: "place", kind: "snowman", x: 8, y: 4 });
  send({ type: "place", kind: "muncher", x: 12, y: 5 });
  send({ type: "edit", tile: "pellet", cells: [{ x: 11, y: 5 }] });
  for (const kind of ["imp", "ghost", "hare", "yeti", "mole"]) send({ type: "summon", kind, count: 20 });
  const history = new Map();
  const inFlight = [];
  const errors = [];

  for (let frame = 0; frame < 1200; frame++) {
    if (frame % 2 === 0) {
      step();
      if (frame % 50 === 0) send({ type: "edit", tile: "wall", cells: [{ x: 15, y: between(random, 1, 12) }] });
      history.set(world.tick, new Map(world.monsters.map((m) => [m.id, locate(board, m, world.tick, createSpot())])));
    }
    if (frame % 4 === 0) inFlight.push({ due: frame * FRAME + between(random, 100, 200), deliver: cutPatch() });
    while (inFlight[0]?.due <= frame * FRAME) inFlight.shift().deliver();
    const tick = Math.floor(replay.advance(FRAME));
    for (const monster of replay.monsters) {
      const truth = history.get(tick)?.get(monster.id);
      const { x, y } = locate(board, monster, tick, createSpot());
      if (truth) errors.push(Math.hypot(x - truth.x, y - truth.y) / CELL);
    }
  }
  expect(errors.length).toBeGreaterThan(10_000);
  expect(errors.filter((error) => error > 1 / 8).length / errors.length).toBeLessThan(0.001);
});

test("a monster that reaches the hearth is a leak, and any other that goes is a defeat", () => {
  const { send, run, count, replay } = watchedMatch();
  send({ type: "summon", kind: "hare", count: 2 });
  run(600);
  expect([count("leak"), count("defeat")]).toEqual([2, 0]);

  for (const x of [5, 7, 9, 11]) send({ type: "place", kind: "santa", x, y: 1 });
  for (const x of [5, 7, 9, 11]) send({ type: "place", kind: "santa", x, y: 4 });
  run(90);
  send({ type: "summon", kind: "imp", count: 1 });
  run(600);
  expect([count("leak"), count("defeat")]).toEqual([2, 1]);
  expect(count("attack")).toBeGreaterThan(0);
  expect(replay.monsters).toEqual([]);
});

test("two minutes with no frames pile nothing up, and the next frame is the present with nothing to report", () => {
  const { world, send, run, happenings, replay } = watchedMatch();
  send({ type: "place", kind: "santa", x: 6, y: 4 });
  run(10);
  happenings.length = 0;
  for (let round = 0; round < 24; round++) {
    send({ type: "summon", kind: "imp", count: 5 });
    run(150, false);
    expect(replay.backlog).toBeLessThan(200);
  }
  expect(replay.advance(120_000)).toBeCloseTo(world.tick - 3.6);
  expect(happenings).toEqual([]);
  expect(replay.monsters.length).toBeGreaterThan(0);
});

test("friends come, move and go at once, even in a pause", () => {
  const { sent, send, patch, replay } = watchedMatch();
  const posts = () => [...replay.friends.values()].map(({ post, cell }) => [post, cell]);
  sent.speed = 0;
  const { id } = send({ type: "place", kind: "santa", x: 6, y: 0 });
  patch();
  expect(posts()).toEqual([[6, 6]]);
  send({ type: "move", id, x: 9, y: 0 });
  patch();
  expect(posts()).toEqual([[9, 9]]);
  send({ type: "recall", id });
  patch();
  expect(posts()).toEqual([]);
});

test("a stopped replay leaves no listener on the state", () => {
  const { send, run, replay, decoder } = watchedMatch();
  send({ type: "summon", kind: "imp", count: 9 });
  run(20);
  const listeners = () => Object.values(decoder.root.callbacks).flatMap((byField) => Object.values(byField).flat());
  expect(listeners().length).toBeGreaterThan(9);
  replay.stop();
  expect(listeners()).toEqual([]);
});
