// One room at its real pace over real sockets: the bytes that each viewer is sent.
import { setTimeout as sleep } from "node:timers/promises";
import { Fleet } from "../fleet.ts";
import { LOADS, type Load } from "../loads.ts";
import { atMost, type Bench, figure, median, ratio, spread } from "../report.ts";
import { sample } from "../sample.ts";
import { type Contender, withServer } from "../servers.ts";

const WARM_UP_MS = 10_000;
const SAMPLE_SECONDS = 10;

function playOneRoom(contender: Contender, load: Load, seed: number) {
  return withServer(contender, async ({ url, metricsUrl }) => {
    const fleet = new Fleet(url, load, seed, contender !== "empty");
    await fleet.growTo(1);
    await sleep(WARM_UP_MS);
    const figures = await sample(metricsUrl, SAMPLE_SECONDS);
    fleet.stop();
    if (contender !== "empty" && fleet.walking < load.monsters * 0.8)
      throw new Error(`${contender} fell short of the load`);
    return { ...figures, walking: fleet.walking };
  });
}

export async function measureWire(bench: Bench): Promise<void> {
  const empty = await playOneRoom("empty", LOADS.small, bench.seed);
  for (const load of Object.values(LOADS)) {
    const runs = await bench.repeat((seed) =>
      Promise.all([playOneRoom("ours", load, seed), playOneRoom("stock", load, seed)]),
    );
    const [ours, stock] = [0, 1].map((side) => runs.map((run) => run[side].kilobytes));
    const share = ratio(ours, stock);
    bench.print({
      measure: `Bytes to each viewer, ${load.name} (${figure(median(runs.map(([run]) => run.walking)))} walking)`,
      ours: `${spread(ours, "kB/s")}, 1/${figure(1 / share)} of Stock`,
      baseline: `Stock ${spread(stock, "kB/s")}; Empty ${figure(empty.kilobytes)}`,
      budget: load === LOADS.small ? undefined : atMost(share, 1 / 20, "1/20 of Stock"),
    });
  }
}
