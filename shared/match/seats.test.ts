import { describe, expect, test } from "vitest";
import { ownerOf, Tile, tileOf } from "../defence/tiles.ts";
import { seatToOffer } from "./seats.ts";
import { sitDown, startPlaying } from "./testing/table.ts";

describe("the longest-seated connected player gets the host's powers", () => {
  test("after the host has been cut off for 15 s, and keeps them", () => {
    const { match, send, wait, beat, drop } = startPlaying(3);
    send("moon", "leave");
    send("moon", "sit", { name: "Latecomer" });
    drop("star");
    wait(15 - 1 / 30);
    expect(match.host).toBe("star");
    beat();
    expect(match.host).toBe("tree");
    send("star", "connect");
    expect(send("star", "speed", { speed: 2 })).toEqual({ code: "not-host" });
    expect(send("tree", "speed", { speed: 2 })).toEqual({});
  });

  test("not if the host is back in time", () => {
    const { match, send, wait, drop } = startPlaying(2);
    drop("star");
    wait(14);
    send("star", "connect");
    wait(30);
    expect(match.host).toBe("star");
  });

  test.each([
    ["leave", {}],
    ["disconnect", { onPurpose: true }],
  ])("at once on %s, passing over bots and those who are cut off", (type, payload) => {
    const { match, send, drop } = sitDown(2);
    send("star", "add-bot");
    send("heart", "sit", { name: "Di" });
    drop("moon");
    send("star", type, payload);
    expect(match.host).toBe("heart");
  });

  test("as soon as one comes back, if nobody was there", () => {
    const { match, send, drop } = sitDown(2);
    drop("moon");
    send("star", "leave");
    expect(match.host).toBeNull();
    send("moon", "connect");
    expect(match.host).toBe("moon");
  });
});

describe("a dropped player's seat", () => {
  test("is kept for two whole waves while their friends fight on; then the friends go and the walls stay", () => {
    const { match, send, beginWave, waitOut, playWave, drop } = startPlaying(2);
    const { world } = match.game;
    send("moon", "place", { kind: "santa", x: 3, y: 1 });
    beginWave();
    drop("moon");
    waitOut("wave");
    const dealt = world.kits.moon.damage.santa;
    playWave();
    expect(world.kits.moon.damage.santa).toBeGreaterThan(dealt);
    beginWave();
    expect(match.seats.moon).toBeDefined();
    waitOut("wave");
    expect(match.seats.moon).toBeUndefined();
    expect(world.friends).toEqual([]);
    expect([tileOf(world.grid[11]), ownerOf(world.grid[11])]).toEqual([Tile.wall, undefined]);
  });

  test("is kept afresh after each return", () => {
    const { match, send, playWave, drop } = startPlaying(2);
    for (let wave = 0; wave < 3; wave++) {
      drop("moon");
      playWave();
      send("moon", "connect");
    }
    expect(match.seats.moon).toBeDefined();
  });

  test("is kept for two minutes in the lobby", () => {
    const { match, wait, drop } = sitDown(2);
    drop("moon");
    wait(119);
    expect(match.seats.moon).toBeDefined();
    wait(1);
    expect(match.seats.moon).toBeUndefined();
  });

  test("is kept for two minutes of a side game, not counting a pause", () => {
    const { match, send, wait, drop } = startPlaying(2, { mode: "sleigh" });
    drop("moon");
    send("star", "speed", { speed: 0 });
    wait(200);
    send("star", "speed", { speed: 1 });
    wait(119);
    expect(match.seats.moon).toBeDefined();
    wait(1);
    expect(match.seats.moon).toBeUndefined();
  });

  test("outlasts any build phase", () => {
    const { match, wait, drop } = startPlaying(2);
    drop("moon");
    wait(300);
    expect(match.seats.moon).toBeDefined();
  });
});

test("a late joiner gets as many presents as the others have had", () => {
  const { match, send, playWave } = startPlaying(1);
  playWave();
  playWave();
  send("moon", "sit", { name: "Bo" });
  const { star, moon } = match.game.world.kits;
  expect([star.presents, moon.presents]).toEqual([3, 3]);
});

test("an invited person takes an empty seat before a bot's, and keeps what the bot built", () => {
  const { match, send } = startPlaying(1);
  send("star", "add-bot");
  expect(seatToOffer(match)).toBe("tree");
  for (let bots = 1; bots < 7; bots++) send("star", "add-bot");
  expect(send("star", "add-bot")).toEqual({ code: "too-many" });

  send("flake", "place", { kind: "santa", x: 3, y: 3 });
  expect(seatToOffer(match)).toBe("flake");
  send("flake", "sit", { name: "Bo" });
  expect(match.seats.flake).toMatchObject({ name: "Bo", bot: false, ready: false });
  expect(match.game.world.friends).toMatchObject([{ owner: "flake" }]);
  expect(send("flake", "sit", { name: "Cy" })).toEqual({ code: "occupied" });
});

test("there is no seat to offer when eight people have one, connected or not", () => {
  const { match, drop } = sitDown(8);
  drop("bell");
  expect(seatToOffer(match)).toBeUndefined();
});
