// One room at its real pace over real sockets: bytes to each viewer, and the CPU of the whole server process.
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
  const empty = await bench.repeat((seed) => playOneRoom("empty", LOADS.small, seed));
  const pick = (runs: typeof empty, name: keyof (typeof empty)[number]) => runs.map((run) => run[name]);
  for (const load of Object.values(LOADS)) {
    const ours = await bench.repeat((seed) => playOneRoom("ours", load, seed));
    const stock = await bench.repeat((seed) => playOneRoom("stock", load, seed));
    const baselines = (name: "kilobytes" | "cpuMs", unit: string) =>
      `Stock ${spread(pick(stock, name), unit)}; Empty ${figure(median(pick(empty, name)))}`;
    const share = ratio(pick(ours, "kilobytes"), pick(stock, "kilobytes"));
    bench.print({
      measure: `Bytes to each viewer, ${load.name} (${figure(median(pick(ours, "walking")))} walking)`,
      ours: `${spread(pick(ours, "kilobytes"), "kB/s")}, 1/${figure(1 / share)} of Stock`,
      baseline: baselines("kilobytes", "kB/s"),
      budget: load === LOADS.small ? undefined : atMost(share, 1 / 20, "1/20 of Stock"),
    });
    bench.print({
      measure: `CPU of a whole process with one paced room and its sockets, ${load.name}`,
      ours: spread(pick(ours, "cpuMs"), "ms/s"),
      baseline: baselines("cpuMs", "ms/s"),
    });
  }
}
