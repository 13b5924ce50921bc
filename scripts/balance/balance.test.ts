import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, DIFFICULTIES } from "../../shared/core/settings.ts";
import { BUILD_SECONDS, LIVES, WAVE_COUNT } from "../../shared/defence/content/waves.ts";
import { defence } from "../../shared/defence/mode.ts";
import { buildSeconds, startWave } from "../../shared/defence/waves.ts";
import { sum } from "./figures.ts";
import { readOptions } from "./options.ts";
import { report } from "./report.ts";
import { judge } from "./targets.ts";
import { runTrial } from "./trial.ts";

const SOLO = { style: "best", difficulty: "easy", size: 1, map: "meadow", seed: 1 };

test("a bot wins all twenty waves on Easy, and the same way each time", () => {
  const verdict = runTrial(SOLO);
  expect(verdict.won).toBe(true);
  expect(verdict.losses).toHaveLength(WAVE_COUNT);
  expect(runTrial(SOLO)).toEqual(verdict);
});

test("an idle player loses on Easy", () => {
  const world = defence.create({ ...DEFAULT_SETTINGS, difficulty: "easy" }, 1);
  defence.apply(world, "star", { type: "joined" }, []);
  while (!defence.result(world)) {
    startWave(world);
    defence.step(world, []);
  }
  expect(defence.result(world).won).toBe(false);
});

test.each(DIFFICULTIES)("the build clock on %s is its own", (difficulty) => {
  const world = defence.create({ ...DEFAULT_SETTINGS, difficulty }, 1);
  const [usual, afterBoss] = [4, 5].map((wave) => buildSeconds({ ...world, wave }));
  expect({ usual, afterBoss }).toEqual(BUILD_SECONDS[difficulty]);
});

test("a lost match accounts for every life", () => {
  const { won, losses } = runTrial({ ...SOLO, style: "no-maze", difficulty: "hard" });
  expect([won, sum(losses)]).toEqual([false, LIVES]);
});

test("every cell plays the same seeds, with the maps in turn", () => {
  const { trials } = readOptions(
    "--seeds 3 --first-seed 4 --maps meadow,lake --sizes 2 --styles best,no-maze".split(" "),
  );
  const cell = (style, difficulty) =>
    trials
      .filter((trial) => trial.style === style && trial.difficulty === difficulty)
      .map(({ seed, map }) => seed + map);
  expect(trials).toHaveLength(3 * 4);
  expect(cell("best", "hard")).toEqual(["4meadow", "5lake", "6meadow"]);
  expect(cell("no-maze", "normal")).toEqual(cell("best", "hard"));
});

test.each(["--seeds=0", "--sizes=9", "--maps=moon", "--styles=brave", "--workers=two"])("%s is refused", (flag) => {
  expect(() => readOptions([flag])).toThrow(flag.split("=")[0]);
});

test("a target is met, missed or not measured according to the verdicts", () => {
  const cell = (size, wins) =>
    Array.from({ length: 10 }, (_, seed) => ({
      ...{ ...SOLO, difficulty: "normal", size, seed, won: seed < wins },
      ...{ losses: [1, 1, 1], minutes: 20, work: { santa: 0.5, elf: 0.04 } },
    }));
  const verdicts = [...cell(1, 5), ...cell(2, 8)];
  const find = (words) => judge(verdicts).find(({ target }) => target.includes(words));
  expect(find("50 to 80")).toMatchObject({ figures: [50, 80], met: true });
  expect(find("Team size")).toMatchObject({ figures: [30], met: false });
  expect(find("of the work").met).toBe(false);
  expect(find("no wave").met).toBe(true);
  expect(report(verdicts)).toMatch(/Hard: .*not measured/);
});
