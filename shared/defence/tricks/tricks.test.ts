import { describe, expect, it } from "vitest";
import { seconds } from "../../core/time.ts";
import { BOMB, DIG, FROST, SPLIT } from "../content/monsters.ts";
import { scene } from "../testing/scene.ts";
import { Status } from "../world.ts";

const LANE = `N${".".repeat(40)}H`;
const untilOmen = (game) => {
  game.runUntil(() => game.world.omens.length > 0, 900);
  return game.world.omens[0];
};
const move = (game, { id }, x) => game.send({ type: "move", id: String(id), x, y: 1 });

describe.each([
  ["bomber", "bomb", BOMB.flight, BOMB.stun],
  ["yuki-onna", "frost", FROST.warning, FROST.freeze],
])("%s", (monster, kind, warning, duration) => {
  const marked = () => {
    const game = scene(LANE);
    const santa = game.friend("santa", 10, 1);
    game.monster(monster, 2, 0);
    expect(untilOmen(game)).toMatchObject({ kind, cell: santa.post });
    return { game, santa };
  };

  it("marks the ground, then stuns the friend still on it", () => {
    const { game, santa } = marked();
    expect(game.runUntil(() => santa.stunnedUntil > 0)).toBe(seconds(warning));
    const { shotTick } = santa;
    expect(santa.stunnedUntil - game.world.tick).toBe(seconds(duration));
    game.monster("imp", 10, 0, { still: true });
    game.run(seconds(duration) - 1);
    expect(santa.shotTick).toBe(shotTick);
  });

  it("misses a friend that was moved away", () => {
    const { game, santa } = marked();
    move(game, santa, 30);
    game.run(seconds(warning) + 1);
    expect(santa.stunnedUntil).toBe(0);
  });
});

describe("a Mole", () => {
  const COMB = `
    N.W...W...
    #.W.W.W.W.
    #.W.W.W.W.
    #.W.W.W.W.
    #...W...WH`;

  it("tunnels under one wall, once, after a warning", () => {
    const game = scene(COMB);
    const mole = game.monster("mole", 0, 0);
    expect(untilOmen(game)).toMatchObject({ kind: "dig", from: 1, cell: 3 });
    expect(game.runUntil(() => mole.status === Status.tunnelling)).toBe(seconds(DIG.warning));
    expect(game.track(mole, 600).join(" ")).toMatch(/^1,0 2,0 3,0 4,0 5,0 5,1 5,2 5,3 5,4 6,4 .* 7,0 8,0 .* 9,4$/);
  });

  it("cannot dig through rock or a double wall", () => {
    for (const picture of [COMB.replaceAll("W", "#"), "N.WW.H\n#.WW.#\n#.WW.#\n#.WW.#\n#....#"]) {
      const game = scene(picture);
      const mole = game.monster("mole", 0, 0);
      game.run(900);
      expect([mole.tricks, game.world.lives]).toEqual([0, 19]);
    }
  });

  it("that is Great tunnels at each third of its health", () => {
    const tunnelsAt = (health) => {
      const game = scene(COMB);
      const mole = game.monster("great-mole", 0, 0, { health: 300 });
      mole.health = health;
      game.run(900);
      return mole.tricks;
    };
    expect([201, 200, 101, 100, 1].map(tunnelsAt)).toEqual([0, 1, 1, 2, 2]);
  });
});

it("the Snowball King shows that he is cracking, then splits when defeated", () => {
  const game = scene(LANE);
  const king = game.monster("snowball-king", 5, 0, { health: 200 });
  king.health = 5;
  expect(untilOmen(game).kind).toBe("split");
  game.send({ type: "toss", x: 7, y: 0.5 });
  game.run(seconds(3));
  expect(game.world.omens).toEqual([]);
  expect(game.world.monsters.map(({ kind }) => kind)).toEqual(new Array(SPLIT.count).fill("snowball"));
  expect(Math.min(...game.world.monsters.map((snowball) => game.where(snowball).x))).toBeGreaterThan(8);
});

describe("Krampus", () => {
  const bagged = () => {
    const game = scene(LANE);
    const santa = game.friend("santa", 10, 1);
    const krampus = game.monster("krampus", 2, 0);
    expect(untilOmen(game).kind).toBe("bag");
    game.runUntil(() => santa.bagged === krampus.id, 300);
    return { game, santa, krampus };
  };

  it("carries a sentry, which cannot be moved, until he is home", () => {
    const { game, santa } = bagged();
    expect(move(game, santa, 30)).toEqual({ code: "wave-running" });
    game.runUntil(() => santa.bagged === 0);
    expect(game.events.at(-1).type).toBe("leak");
  });

  it("drops it when defeated", () => {
    const { game, santa, krampus } = bagged();
    krampus.health = 1;
    game.send({ type: "toss", x: game.where(krampus).x + 1, y: 0.5 });
    game.run(seconds(1));
    expect([santa.bagged, game.world.monsters]).toEqual([0, []]);
  });
});
