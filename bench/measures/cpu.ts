// Simulation, sync and saving, without sockets: in a warm tight loop, and at the real pace.
import { setTimeout as sleep } from "node:timers/promises";
import { openSqliteStore } from "../../server/store/sqlite.ts";
import { tempFolder } from "../../server/testing/built-server.ts";
import { TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { LOADS, type Load } from "../loads.ts";
import { LocalLoad } from "../local.ts";
import { atMost, type Bench, figure, median, type Runs, ratio, spread } from "../report.ts";

const WARM_UP_SECONDS = 60;
const TIGHT_SECONDS = 60;
const PACED_SECONDS = 10;

export async function measureCpu(bench: Bench): Promise<void> {
  const store = openSqliteStore(tempFolder());

  async function play(contender: "ours" | "stock", load: Load, seed: number) {
    const local = new LocalLoad(load, seed);
    const engine = contender === "ours" ? local.ours(store) : local.stock();
    await local.run(engine, WARM_UP_SECONDS);
    const tight = await local.run(engine, TIGHT_SECONDS);
    const defeats = local.defeats / (WARM_UP_SECONDS + TIGHT_SECONDS);
    const paced =
      load === LOADS.large ? await local.run(engine, PACED_SECONDS, () => sleep(1000 / TICKS_PER_SECOND)) : 0;
    return { tight, paced, defeats };
  }

  const tight = new Map<Load, Runs>();
  for (const load of Object.values(LOADS)) {
    const ours = await bench.repeat((seed) => play("ours", load, seed));
    const stock = await bench.repeat((seed) => play("stock", load, seed));
    const defeats = figure(median(ours.map((run) => run.defeats)));
    tight.set(
      load,
      ours.map((run) => run.tight),
    );
    for (const pace of load === LOADS.large ? (["tight", "paced"] as const) : (["tight"] as const)) {
      const [mine, theirs] = [ours, stock].map((runs) => runs.map((run) => run[pace]));
      const growth = load === LOADS.huge && ratio(mine, tight.get(LOADS.large) as Runs);
      bench.print({
        measure: `CPU a game second, ${load.name} (${defeats} defeats a second), ${pace === "tight" ? "tight loop" : "paced"}`,
        ours: `${spread(mine, "ms")}, ${figure(ratio(mine, theirs))} of Stock${growth ? `, ${figure(growth)} × Large` : ""}`,
        baseline: `Stock ${spread(theirs, "ms")}`,
        budget: growth
          ? atMost(growth, 6, "6 × Large")
          : load === LOADS.large
            ? atMost(ratio(mine, theirs), 1 / 3, "A third of Stock")
            : undefined,
      });
    }
  }

  const [few, many] = [500, 5000].map((monsters) => ({ ...LOADS.large, monsters }));
  const [least, most] = [
    await bench.repeat(async (seed) => (await play("ours", few, seed)).tight),
    await bench.repeat(async (seed) => (await play("ours", many, seed)).tight),
  ];
  bench.print({
    measure: "CPU from 500 to 5,000 monsters, all else as Large",
    ours: `${spread(least, "ms")} to ${spread(most, "ms")}, ${figure(ratio(most, least))} ×`,
    budget: atMost(ratio(most, least), 10, "10 ×"),
  });
  await store.close();
}
