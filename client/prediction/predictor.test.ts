import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { COUNTDOWN_TICKS } from "../../shared/core/inputs.ts";
import { between, createRandom } from "../../shared/core/random.ts";
import { seat } from "../../shared/core/testing/table.ts";
import { paint } from "../../shared/paint/mode.ts";
import { BARE, cellAhead } from "../../shared/paint/painter.ts";
import { sleigh } from "../../shared/sleigh/mode.ts";
import { keyBits, runnerOf } from "../../shared/sleigh/santa.ts";
import { foresee as foreseeBrush, PAINT_LEAD } from "../paint/foresight.ts";
import { foresee as foreseeSanta, SLEIGH_LEAD } from "../sleigh/foresight.ts";
import { Predictor } from "./predictor.ts";

/** A server and one player, 150 ± 50 ms apart each way, in made-up time. */
function connect(mode, lead, seed: number, frameMs = 16) {
  const server = seat(mode, 1, seed);
  const random = createRandom(seed);
  const link = { state: { phase: "playing", speed: 1, tick: 0 }, me: signal({ player: "star" }), roundTrip: 300 };
  const line = {
    server,
    link,
    predictor: new Predictor(link, lead),
    /** The world as the player last heard of it. */
    heard: structuredClone(server.world),
    now: 0,
    stalledUntil: 0,
    send: (command) => post(up, () => server.send(command)),
    run(milliseconds: number, eachFrame = () => {}) {
      for (const end = line.now + milliseconds; line.now < end; line.now++) {
        for (const wire of [up, down]) while (wire[0]?.due <= line.now) wire.shift().arrive();
        if (link.state.speed > 0 && (line.now * 30) % 1000 < 30) patch();
        if (line.now % frameMs !== 0) continue;
        line.predictor.advance(line.now);
        eachFrame();
      }
    },
  };
  const [up, down] = [[], []];
  function post(wire, arrive) {
    wire.push({ due: Math.max(line.now + between(random, 100, 200), line.stalledUntil), arrive });
  }
  function patch() {
    server.step();
    const world = structuredClone(server.world);
    post(down, () => {
      line.heard = world;
      link.state.tick = world.tick;
      line.predictor.notePatch(line.now);
    });
  }
  return line;
}

test.each([16, 50, 90])("a spiral clicked as each corner shows makes 196, at %d ms a frame", (frameMs) => {
  for (let seed = 0; seed < 5; seed++) {
    const line = connect(paint, PAINT_LEAD, seed, frameMs);
    const { predictor } = line;
    line.run(25_000, () => {
      const { heard } = line;
      const sent = heard.painters.star;
      const inputs = predictor.queueAfter(sent.inputs.heard);
      const { brush, cells, isTurning } = foreseeBrush(heard, sent, inputs, heard.tick, predictor.tick);
      const ahead = cellAhead(heard, brush);
      const isCorner = heard.grid[ahead] !== BARE || cells.includes(ahead);
      if (isCorner && !isTurning && !brush.stopped) line.send({ type: "steer", tick: predictor.stamp({}) });
    });
    expect(line.server.world.painters.star.score).toBe(196);
  }
});

function startRun(seed: number) {
  const line = connect(sleigh, SLEIGH_LEAD, seed);
  const { predictor } = line;
  line.server.world.santas.star.safeUntil = 1e9;
  line.run((COUNTDOWN_TICKS * 1000) / 30 + 500);
  const hold = (...held) => line.send({ type: "keys", tick: predictor.stamp({ held: keyBits(held) }), held });
  const shownAt = (tick: number) => {
    const santa = line.heard.santas.star;
    const inputs = predictor.queueAfter(santa.inputs.heard);
    return foreseeSanta({ ...runnerOf(santa), tick: line.heard.tick }, inputs, [], predictor.tick).at(tick);
  };
  /** Ticks between the one that a key was meant for and the one that took it. */
  function lateness() {
    const { inputs } = line.server.world.santas.star;
    const before = inputs.heard;
    hold();
    while (inputs.heard === before) line.run(1);
    return line.server.world.tick - inputs.heard;
  }
  return { line, hold, shownAt, lateness };
}

test("a key moves Santa on the next frame, and the server then has him where the player saw him", () => {
  const { line, hold, shownAt } = startRun(1);
  const { x } = shownAt(line.predictor.tick);
  hold("right");
  line.run(16);
  expect(shownAt(line.predictor.tick).x).toBeGreaterThan(x);

  const random = createRandom(2);
  const shown = new Map();
  const truth = new Map();
  line.run(20_000, () => {
    const tick = Math.floor(line.predictor.tick);
    if (between(random, 0, 9) === 0) hold(...["left", "right", "jump"].filter(() => between(random, 0, 1)));
    shown.set(tick, [shownAt(tick).x, shownAt(tick).height]);
    const { tick: now, santas } = line.server.world;
    if (shown.has(now)) truth.set(now, [santas.star.x, santas.star.height]);
  });
  expect(truth.size).toBeGreaterThan(550);
  expect([...truth].filter(([tick, place]) => `${place}` !== `${shown.get(tick)}`)).toEqual([]);
});

test.each([1, 2, 3])("a stall of 400 ms makes a key late, and a second later all is as it was (%d)", (seed) => {
  const { line, lateness } = startRun(seed);
  const lead = () => line.predictor.tick - line.server.world.tick;
  const usual = lead();
  expect(lateness()).toBe(0);
  line.stalledUntil = line.now + 150 + 400;
  expect(lateness()).toBeGreaterThan(0);
  line.run(1000);
  expect(Math.abs(lead() - usual)).toBeLessThan(2);
  expect(lateness()).toBe(0);
});

test("the clock stands in a pause, and stops a second ahead of a server that has gone quiet", () => {
  const { line } = startRun(1);
  const { predictor, link } = line;
  link.state.speed = 0;
  const paused = predictor.tick;
  line.run(3000);
  expect(predictor.tick).toBe(paused);
  link.state.speed = 1;
  line.stalledUntil = line.now + 10_000;
  line.run(5000);
  expect(predictor.tick).toBeLessThanOrEqual(link.state.tick + 30);
  line.run(6000);
  expect(predictor.tick).toBeGreaterThan(line.server.world.tick);
});

test("an input that the server never took is given up", () => {
  const { line } = startRun(1);
  line.predictor.stamp({ held: 1 });
  expect(line.predictor.queueAfter(0).waiting.length).toBe(1);
  line.run(3000);
  expect(line.predictor.queueAfter(0).waiting).toEqual([]);
});

test("a page that opens in a pause shows the server's tick, though no patch comes", () => {
  const predictor = new Predictor({ state: { phase: "playing", speed: 0, tick: 500 }, me: signal({}) }, SLEIGH_LEAD);
  predictor.advance(0);
  expect(predictor.tick).toBe(500);
});
