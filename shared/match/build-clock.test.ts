import { describe, expect, test } from "vitest";
import { seconds } from "../core/time.ts";
import { BUILD_SECONDS } from "../defence/content/waves.ts";
import { buildDeadline } from "./build-clock.ts";
import { startPlaying } from "./testing/table.ts";

const secondsLeft = (match) => (buildDeadline(match) - match.game.world.tick) / seconds(1);

test("a wave starts as soon as every connected player is ready, and readiness is asked afresh", () => {
  const { match, send, beat } = startPlaying(2);
  send("star", "ready", { ready: true });
  beat();
  expect(match.phase).toBe("build");
  send("moon", "ready", { ready: true });
  beat();
  expect(match.phase).toBe("wave");
  expect([match.seats.star.ready, match.seats.moon.ready]).toEqual([false, false]);
  expect(send("star", "ready", { ready: true })).toEqual({ code: "wrong-phase" });
});

test("later build phases have a clock, which is longer after a boss", () => {
  const { match, playWave, wait, beat } = startPlaying(2);
  playWave();
  expect(secondsLeft(match)).toBe(BUILD_SECONDS.normal.usual);
  for (let wave = 2; wave <= 5; wave++) playWave();
  expect(secondsLeft(match)).toBe(BUILD_SECONDS.normal.afterBoss);
  wait(BUILD_SECONDS.normal.afterBoss - 1 / 30);
  expect(match.phase).toBe("build");
  beat();
  expect(match.phase).toBe("wave");
});

test("one person never has a clock, with or without bots", () => {
  const { match, send, playWave, wait } = startPlaying(1);
  send("star", "add-bot");
  playWave();
  wait(200);
  expect([match.phase, buildDeadline(match)]).toEqual(["build", 0]);
});

test("the clock stands in a pause", () => {
  const { match, send, playWave, wait } = startPlaying(2);
  playWave();
  send("star", "speed", { speed: 0 });
  wait(50);
  expect(secondsLeft(match)).toBe(BUILD_SECONDS.normal.usual);
});

describe("an idle or absent player never stalls the team", () => {
  test("the first clock starts at 90 s once a person is ready, and a bot does not start it", () => {
    const { match, send, wait, beat } = startPlaying(2);
    send("star", "add-bot");
    wait(120);
    expect([match.phase, buildDeadline(match)]).toEqual(["build", 0]);
    send("moon", "ready", { ready: true });
    wait(1);
    expect(secondsLeft(match)).toBe(89);
    send("moon", "ready", { ready: false });
    wait(89 - 1 / 30);
    expect(match.phase).toBe("build");
    beat();
    expect(match.phase).toBe("wave");
  });

  test("nobody waits for a dropped player or a bot", () => {
    const { match, send, beat, drop } = startPlaying(2);
    send("star", "add-bot");
    send("star", "ready", { ready: true });
    drop("moon");
    beat();
    expect(match.phase).toBe("wave");
  });

  test("dropping and coming back does not wind the clock back", () => {
    const { match, send, playWave, wait, drop } = startPlaying(2);
    playWave();
    wait(BUILD_SECONDS.normal.usual - 10);
    drop("moon");
    wait(5);
    send("moon", "connect");
    expect(secondsLeft(match)).toBe(10);
  });

  test("after 60 s of a pause anyone may resume, though no faster than before", () => {
    const { match, send, wait } = startPlaying(2);
    send("star", "speed", { speed: 2 });
    send("star", "speed", { speed: 0 });
    wait(59);
    send("star", "speed", { speed: 0 });
    expect(send("moon", "speed", { speed: 1 })).toEqual({ code: "not-host" });
    wait(1);
    expect(send("moon", "speed", { speed: 3 })).toEqual({});
    wait(1);
    expect(match.game.world.tick).toBe(60);
    expect(send("moon", "speed", { speed: 0 })).toEqual({ code: "not-host" });
  });
});
