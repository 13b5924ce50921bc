// Rooms on one core. The server has a process to itself, and every client is in this one.
import { setTimeout as sleep } from "node:timers/promises";
import { Fleet } from "../fleet.ts";
import { LOADS, type Load } from "../loads.ts";
import { atLeast, atMost, type Bench, figure } from "../report.ts";
import { type Sample, sample } from "../sample.ts";
import { type Contender, withServer } from "../servers.ts";

const SETTLE_MS = 4000;
/** As long as the time between snapshots, so that every room saves once. */
const SAMPLE_SECONDS = 10;
/** The smallest step by which the rooms grow, and so the precision of the result. */
const STEP = 1.12;

/** Adds rooms until fewer than 99% of ticks are on time twice running, or the process needs more than one core. */
function fill(contender: Contender, load: Load, seed: number, first: number) {
  return withServer(contender, async ({ url, metricsUrl }) => {
    const fleet = new Fleet(url, load, seed, contender !== "empty");
    const holds = ({ onTime, cpuMs }: Sample) => onTime >= 0.99 && cpuMs <= 1000;
    let held = { rooms: 0, cpuMs: 0 };
    try {
      for (let rooms = first; ; ) {
        await fleet.growTo(rooms);
        await sleep(SETTLE_MS);
        let figures = await sample(metricsUrl, SAMPLE_SECONDS);
        if (!holds(figures)) figures = await sample(metricsUrl, SAMPLE_SECONDS);
        if (!holds(figures)) return held;
        held = { rooms, cpuMs: figures.cpuMs };
        rooms = Math.ceil(rooms * Math.max(STEP, Math.min(3, 700 / figures.cpuMs)));
      }
    } catch {
      // A server that cannot take one more room in time is full too.
      return held;
    } finally {
      fleet.stop();
    }
  });
}

const describe = ({ rooms, cpuMs }: { rooms: number; cpuMs: number }) =>
  `${rooms} rooms, at ${figure(cpuMs / 10)}% of the core`;

export async function measureCapacity({ seed, print }: Bench): Promise<void> {
  const large = await fill("ours", LOADS.large, seed, 30);
  const stock = await fill("stock", LOADS.large, seed, 10);
  print({
    measure: "Large rooms on one core (one run)",
    ours: `${describe(large)}, ${figure(large.rooms / stock.rooms)} × Stock`,
    baseline: `Stock ${describe(stock)}`,
    budget: atLeast(large.rooms / stock.rooms, 2, "Twice Stock"),
  });

  const small = await fill("ours", LOADS.small, seed, 100);
  const empty = await fill("empty", LOADS.small, seed, 150);
  print({
    measure: "Small rooms on one core (one run)",
    ours: `${describe(small)}, ${figure(small.rooms / empty.rooms)} of Empty`,
    baseline: `Empty ${describe(empty)}`,
    budget: atLeast(small.rooms / empty.rooms, 2 / 3, "Two thirds of Empty"),
  });

  const [few, many] = await withServer("ours", async ({ url, metricsUrl }) => {
    const fleet = new Fleet(url, LOADS.small, seed);
    const costs: number[] = [];
    for (const rooms of [20, 200]) {
      await fleet.growTo(rooms);
      await sleep(2 * SETTLE_MS);
      costs.push((await sample(metricsUrl, SAMPLE_SECONDS)).cpuMs);
    }
    fleet.stop();
    return costs;
  });
  print({
    measure: "CPU from 20 to 200 Small rooms (one run)",
    ours: `${figure(few)} to ${figure(many)} ms/s, ${figure(many / few)} ×`,
    budget: atMost(many / few, 10, "10 ×"),
  });
}
