import { createRandom } from "../core/random.ts";
import type { Settings } from "../core/settings.ts";
import { LIVES } from "./content/waves.ts";
import { isMapName, MAPS } from "./maps/built-in.ts";
import { describeProblem, readMap } from "./maps/reader.ts";
import type { World } from "./world.ts";

/** Throws on a map that cannot be played: check the settings first. */
export function createWorld(settings: Settings, seed: number): World {
  const { map, mapText, difficulty, sandbox, ownWallsOnly } = settings;
  const reading = readMap(mapText || (isMapName(map) ? MAPS[map] : ""));
  if ("problem" in reading) throw new Error(describeProblem(reading.problem));
  const { width, height, grid } = reading.map;
  return {
    width,
    height,
    grid,
    tick: 0,
    seed,
    random: createRandom(seed),
    difficulty,
    sandbox,
    ownWallsOnly,
    arcade: !mapText && map === "arcade",
    stage: "build",
    wave: 0,
    waveSize: 0,
    endless: false,
    lives: LIVES,
    livesByWave: [],
    presentsGiven: 1,
    kits: {},
    monsters: [],
    friends: [],
    omens: [],
    shots: [],
    arrivals: [],
    frights: [],
    nextId: 1,
    revision: 0,
    gridRevision: 0,
    teamRevision: 0,
  };
}
