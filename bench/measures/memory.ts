import { setTimeout as sleep } from "node:timers/promises";
import { Fleet } from "../fleet.ts";
import { COLLECT, liveMegabytes } from "../live-memory.ts";
import { LOADS } from "../loads.ts";
import { atMost, type Bench, figure, median, spread } from "../report.ts";
import { withServer } from "../servers.ts";

const ROOMS = 50;
const MATCHES = 200;

export async function measureMemory(bench: Bench): Promise<void> {
  const runs = await bench.repeat((seed) =>
    withServer(
      "ours",
      async (server) => {
        const levels: { empty: number; full: number }[] = [];
        for (let played = 0; played <= MATCHES; played += ROOMS) {
          const fleet = new Fleet(server.url, LOADS.small, seed + played);
          await fleet.growTo(ROOMS);
          await sleep(4000);
          const full = await liveMegabytes(server);
          await fleet.leave();
          await sleep(1500);
          levels.push({ full, empty: await liveMegabytes(server) });
        }
        // The first fleet only warms the process up.
        const [first, last] = [levels[0], levels[levels.length - 1]];
        return { room: (last.full - last.empty) / ROOMS, before: first.empty, growth: last.empty - first.empty };
      },
      { NODE_OPTIONS: COLLECT },
    ),
  );
  const rooms = runs.map(({ room }) => room);
  bench.print({
    measure: "Memory of a Small room",
    ours: spread(rooms, "MB"),
    budget: atMost(median(rooms), 1, "1 MB"),
  });
  const growths = runs.map(({ growth }) => growth);
  const before = median(runs.map((run) => run.before));
  bench.print({
    measure: `Server memory gained over ${MATCHES} matches`,
    ours: `${spread(growths, "MB")}, on ${figure(before)} MB`,
    budget: atMost(median(growths) / before, 0.1, "Flat (under 10%)"),
  });
}
