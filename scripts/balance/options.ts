import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { PLAYER_IDS } from "../../shared/core/players.ts";
import { DIFFICULTIES } from "../../shared/core/settings.ts";
import { MAP_NAMES } from "../../shared/defence/maps/built-in.ts";
import { someOf, whole } from "../flags.ts";
import { STYLE_NAMES } from "./styles.ts";
import type { Trial } from "./trial.ts";

const SIZES = PLAYER_IDS.map((_, index) => String(index + 1));

export const USAGE = `Plays Defence between bots and reports how they fare.

npm run balance -- [flags]

  --seeds N           matches in each cell of the table (default 9)
  --first-seed N      the seed that each cell starts from (default 1)
  --maps A,B          taken in turn by seed (default all): ${MAP_NAMES.join(", ")}
  --difficulties A,B  ${DIFFICULTIES.join(", ")} (default all for the best bot, normal for other styles)
  --sizes A,B         bots in a team, 1 to 8 (default 1,2,4,8)
  --styles A,B        all, or some of these (default best,no-maze,idle-in-waves):
                      ${STYLE_NAMES.join(", ")}
  --workers N         processes (default one a core)`;

interface Options {
  help: boolean;
  workers: number;
  trials: Trial[];
}

/** Throws an error that names the flag at fault. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: "boolean", default: false },
      seeds: { type: "string", default: "9" },
      "first-seed": { type: "string", default: "1" },
      maps: { type: "string", default: "all" },
      difficulties: { type: "string" },
      sizes: { type: "string", default: "1,2,4,8" },
      styles: { type: "string", default: "best,no-maze,idle-in-waves" },
      workers: { type: "string", default: String(availableParallelism()) },
    },
  });
  const seeds = whole("seeds", values.seeds, 1, 10_000);
  const firstSeed = whole("first-seed", values["first-seed"], 0, 2 ** 30);
  const maps = someOf("maps", values.maps, MAP_NAMES);
  const sizes = someOf("sizes", values.sizes, SIZES).map(Number);
  const cells = someOf("styles", values.styles, STYLE_NAMES).flatMap((style) =>
    someOf("difficulties", values.difficulties ?? (style === "best" ? "all" : "normal"), DIFFICULTIES).flatMap(
      (difficulty) => sizes.map((size) => ({ style, difficulty, size })),
    ),
  );
  // Seed by seed, so that the cheap and the dear cells mix and the estimate of the time left holds.
  const trials = Array.from({ length: seeds }, (_, index) => firstSeed + index).flatMap((seed) =>
    cells.map((cell) => ({ ...cell, seed, map: maps[seed % maps.length] })),
  );
  return { help: values.help, workers: whole("workers", values.workers, 1, 256), trials };
}
