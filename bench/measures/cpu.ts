// Simulation, sync and saving, without sockets: in a warm tight loop, and at the real pace.
import { openSqliteStore } from "../../server/store/sqlite.ts";
import type { Store } from "../../server/store/store.ts";
import { tempFolder } from "../../server/testing/built-server.ts";
import { LOADS, type Load } from "../loads.ts";
import { LocalLoad, type Pace } from "../local.ts";
import { atMost, type Bench, figure, median, type Runs, ratio, spread } from "../report.ts";

const WARM_UP_SECONDS = 60;
const TIGHT_SECONDS = 60;
const PACED_SECONDS = 20;

/** The two take turns, a slice each, so that whatever else the machine is doing falls on both alike. */
async function compare(store: Store, load: Load, seed: number) {
  const [ours, stock] = [new LocalLoad(load, seed), new LocalLoad(load, seed)];
  const [ourEngine, stockEngine] = [ours.ours(store), stock.stock()];
  async function alternate(pace: Pace, seconds: number, slices: number) {
    const spent = { ours: 0, stock: 0 };
    for (let slice = 0; slice < slices; slice++) {
      spent.ours += (await ours.run(ourEngine, seconds / slices, pace)) / slices;
      spent.stock += (await stock.run(stockEngine, seconds / slices, pace)) / slices;
    }
    return spent;
  }
  await alternate("tight", WARM_UP_SECONDS, 1);
  const tight = await alternate("tight", TIGHT_SECONDS, 4);
  const defeats = ours.defeats / (WARM_UP_SECONDS + TIGHT_SECONDS);
  const paced = await alternate("paced", PACED_SECONDS, load === LOADS.large ? PACED_SECONDS : 0);
  return { tight, paced, defeats };
}

/** In a tight loop, with all else as Large. */
async function alone(store: Store, monsters: number, seed: number): Promise<number> {
  const load = new LocalLoad({ ...LOADS.large, monsters }, seed);
  const engine = load.ours(store);
  await load.run(engine, WARM_UP_SECONDS, "tight");
  return load.run(engine, TIGHT_SECONDS, "tight");
}

export async function measureCpu(bench: Bench): Promise<void> {
  const store = openSqliteStore(tempFolder());
  const play = (load: Load) => bench.repeat((seed) => compare(store, load, seed));

  function print(load: Load, runs: Awaited<ReturnType<typeof play>>, pace: Pace, large?: Runs): Runs {
    const ours = runs.map((run) => run[pace].ours);
    const stock = runs.map((run) => run[pace].stock);
    const share = median(runs.map((run) => run[pace].ours / run[pace].stock));
    const defeats = figure(median(runs.map((run) => run.defeats)));
    const growth = large && ratio(ours, large);
    const budget = load === LOADS.large ? atMost(share, 1 / 3, "A third of Stock") : undefined;
    bench.print({
      measure: `CPU a game second, ${load.name} (${defeats} defeats a second), ${pace === "tight" ? "tight loop" : pace}`,
      ours: `${spread(ours, "ms")}, ${figure(share)} of Stock${growth ? `, ${figure(growth)} × Large` : ""}`,
      baseline: `Stock ${spread(stock, "ms")}`,
      budget: growth ? atMost(growth, 6, "6 × Large") : budget,
    });
    return ours;
  }

  print(LOADS.small, await play(LOADS.small), "tight");
  const large = await play(LOADS.large);
  const largeTimes = print(LOADS.large, large, "tight");
  print(LOADS.large, large, "paced");
  print(LOADS.huge, await play(LOADS.huge), "tight", largeTimes);

  const scaled = await bench.repeat(async (seed) => [await alone(store, 500, seed), await alone(store, 5000, seed)]);
  const [least, most] = [0, 1].map((side) => scaled.map((run) => run[side]));
  bench.print({
    measure: "CPU from 500 to 5,000 monsters, all else as Large",
    ours: `${spread(least, "ms")} to ${spread(most, "ms")}, ${figure(ratio(most, least))} ×`,
    budget: atMost(ratio(most, least), 10, "10 ×"),
  });
  await store.close();
}
