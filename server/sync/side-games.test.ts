import { Encoder, Reflection } from "@colyseus/schema";
import { expect, test } from "vitest";
import { createPaintBot } from "../../shared/bots/paint.ts";
import { createSleighBot } from "../../shared/bots/sleigh.ts";
import { seatBots } from "../../shared/bots/testing/side-games.ts";
import { createQueue } from "../../shared/core/inputs.ts";
import { PLAYER_IDS } from "../../shared/core/players.ts";
import { paint } from "../../shared/paint/mode.ts";
import { brushOf } from "../../shared/paint/painter.ts";
import { sleigh } from "../../shared/sleigh/mode.ts";
import { runnerOf, stepRunner } from "../../shared/sleigh/santa.ts";
import { syncPaint } from "./paint.ts";
import { syncSleigh } from "./sleigh.ts";

/** Eight bots play, and a viewer with no schema classes decodes each patch. Returns the bytes a second. */
function watch(mode, createBot, createSync, check) {
  const { world, send, play } = seatBots(mode, createBot, 8, 3);
  const sync = createSync(world);
  const encoder = new Encoder(sync.state);
  const viewer = Reflection.decode(Reflection.encode(encoder));
  viewer.decode(encoder.encodeAll());
  encoder.discardChanges();
  let bytes = 0;
  while (world.tick < 1200 && !mode.result(world)) {
    if (world.tick % 500 === 20) send({ type: "left" }, "flake");
    if (world.tick % 500 === 40) send({ type: "joined" }, "flake");
    play();
    sync.update([]);
    const patch = encoder.encode();
    bytes += patch.length;
    if (patch.length > 0) viewer.decode(patch);
    encoder.discardChanges();
    check(viewer.state.toJSON(), world);
  }
  return (bytes * 30) / world.tick;
}

test("a viewer of eight Santas can work out the whole world at every tick, from under 4 kB a second", () => {
  const bytes = watch(sleigh, createSleighBot, syncSleigh, (seen, world) => {
    expect(Object.keys(seen.santas).sort()).toEqual(Object.keys(world.santas).sort());
    for (const player of PLAYER_IDS.filter((id) => world.santas[id])) {
      const { tick: sentAt, lives, score } = seen.santas[player];
      const runner = runnerOf(seen.santas[player]);
      for (let tick = sentAt + 1; tick <= world.tick; tick++) stepRunner(runner, createQueue(), seen.holes, tick);
      expect(world.santas[player]).toMatchObject({ ...runner, lives, score });
    }
    for (const kind of ["monsters", "bombs", "presents"]) {
      expect(seen[kind]).toEqual(Object.fromEntries(world[kind].map(({ id, ...rest }) => [id, rest])));
    }
    expect([seen.holes, seen.score]).toEqual([world.holes, world.score]);
  });
  expect(bytes).toBeLessThan(4000);
});

test("a viewer of eight painters has the field, through its changes of size, from under 4 kB a second", () => {
  const bytes = watch(paint, createPaintBot, syncPaint, (seen, world) => {
    expect([seen.width, seen.grid.join("")]).toEqual([world.width, world.grid.join("")]);
    expect(PLAYER_IDS.map((id) => seen.painters[id] && brushOf(seen.painters[id]))).toEqual(
      PLAYER_IDS.map((id) => world.painters[id] && brushOf(world.painters[id])),
    );
  });
  expect(bytes).toBeLessThan(4000);
});
