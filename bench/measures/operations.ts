// Single pieces of work that could make a tick or a frame late.

import { restore, sealSnapshot } from "../../server/store/format.ts";
import { openSqliteStore } from "../../server/store/sqlite.ts";
import { syncMatch } from "../../server/sync/match.ts";
import { tempFolder } from "../../server/testing/built-server.ts";
import { cellAt, type Point, pointOf } from "../../shared/core/grid.ts";
import { LIMITS } from "../../shared/core/limits.ts";
import { below, createRandom, oneOf } from "../../shared/core/random.ts";
import { arenaOf } from "../../shared/defence/arena.ts";
import { startFright } from "../../shared/defence/fright.ts";
import { writeMap } from "../../shared/defence/maps/reader.ts";
import { traceRoute } from "../../shared/defence/route.ts";
import { Tile, tileOf } from "../../shared/defence/tiles.ts";
import { applyToMatch, createMatch, type Match } from "../../shared/match/match.ts";
import { forecast } from "../../shared/state/forecast.ts";
import { MatchState } from "../../shared/state/match.ts";
import { LOADS, type Load } from "../loads.ts";
import { LocalLoad } from "../local.ts";
import { atMost, awaited, type Bench, median, spread, timed } from "../report.ts";

const TRIES = 200;
const edit = (match: Match, tile: "wall" | "floor", cells: Point[]) =>
  applyToMatch(match, "star", { type: "edit", tile, cells }, []);

/** A sandbox on the largest map, with nothing on it. */
function openField(): Match {
  const side = LIMITS.mapSideMost;
  const map = { width: side, height: side, grid: new Array<number>(side * side).fill(Tile.floor) };
  map.grid[cellAt(map, 0, side / 2)] = Tile.nest;
  map.grid[cellAt(map, side - 1, side / 2)] = Tile.hearth;
  const match = createMatch({ mapText: writeMap(map), sandbox: true }, 0);
  applyToMatch(match, "star", { type: "sit", name: "Bench" }, []);
  applyToMatch(match, "star", { type: "start" }, []);
  return match;
}

export async function measureOperations(bench: Bench): Promise<void> {
  const store = openSqliteStore(tempFolder());
  async function running(load: Load, seed: number) {
    const local = new LocalLoad(load, seed);
    const engine = local.ours(store);
    await local.run(engine, 20);
    return { local, engine, random: createRandom(seed) };
  }

  /** Opens a short cut, lets monsters take it, and walls it up again, which sends them the long way. */
  async function wallTimes(load: Load, seed: number) {
    const { local, engine, random } = await running(load, seed);
    const { world, match } = local;
    const times: number[] = [];
    while (times.length < TRIES) {
      const cell = below(random, world.grid.length);
      if (tileOf(world.grid[cell]) !== Tile.wall || world.friends.some(({ post }) => post === cell)) continue;
      edit(match, "floor", [pointOf(world, cell)]);
      const time = timed(() => edit(match, "wall", [pointOf(world, cell)]));
      if (world.grid[cell] !== Tile.floor) times.push(time);
      await local.run(engine, 0.1);
    }
    return median(times);
  }
  const walls = await bench.repeat((seed) => wallTimes(LOADS.large, seed));
  bench.print({
    measure: "Checking and applying one wall, 80×50, among 1,000 monsters",
    ours: spread(walls, "ms"),
    budget: atMost(median(walls), 0.2, "0.2 ms"),
  });
  const reroutes = await bench.repeat((seed) => wallTimes(LOADS.huge, seed));
  bench.print({ measure: "The same, rerouting among 5,000", ours: spread(reroutes, "ms") });

  const huge = await bench.repeat(async (seed) => {
    const { local, engine, random } = await running(LOADS.huge, seed);
    const { world } = local;
    const frights: number[] = [];
    const saves: number[] = [];
    const revivals: number[] = [];
    for (let turn = 0; turn < 15; turn++) {
      const { cell } = oneOf(random, world.monsters);
      frights.push(timed(() => startFright(arenaOf(world), { owner: "star", cell }, [])));
      engine.live.saver.forgetJournal();
      saves.push(await awaited(engine.settle));
      const snapshot = sealSnapshot({ match: local.match, keys: engine.live.keys });
      revivals.push(
        timed(() => syncMatch(restore({ snapshot, journal: [] }).match, new MatchState()).update([], true)),
      );
      await local.run(engine, 1);
    }
    return [frights, saves, revivals].map(median);
  });
  ["A fright among 5,000 monsters", "Saving a Huge match", "Reviving it, up to its synced state"].forEach(
    (measure, index) => {
      bench.print({
        measure,
        ours: spread(
          huge.map((times) => times[index]),
          "ms",
        ),
      });
    },
  );

  const field = await bench.repeat((seed) => {
    const match = openField();
    const random = createRandom(seed);
    const state = new MatchState();
    syncMatch(match, state).update([], true);
    const drags: number[] = [];
    const hovers: number[] = [];
    for (let turn = 0; turn < TRIES; turn++) {
      const x = 2 + below(random, 120);
      const cells = Array.from({ length: LIMITS.cellsPerEdit }, (_, index) => ({ x, y: 32 + index }));
      drags.push(timed(() => edit(match, "wall", cells)));
      edit(match, "floor", cells);
      const hover = { type: "edit" as const, tile: "wall" as const, cells: [{ x, y: 64 }] };
      hovers.push(timed(() => traceRoute(forecast(state, "star", [hover]).board)));
    }
    return [drags, hovers].map(median);
  });
  ["A 64-cell drag, 128×128", "A hover preview's rules and route, 128×128"].forEach((measure, index) => {
    bench.print({
      measure,
      ours: spread(
        field.map((times) => times[index]),
        "ms",
      ),
    });
  });
  await store.close();
}
