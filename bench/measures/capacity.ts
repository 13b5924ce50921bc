// Rooms on one core. The server has a process to itself, and every client is in this one.
import { setTimeout as sleep } from "node:timers/promises";
import { Fleet } from "../fleet.ts";
import { LOADS, type Load } from "../loads.ts";
import { atLeast, atMost, type Bench, figure, median, spread } from "../report.ts";
import { type Sample, sample } from "../sample.ts";
import { type Contender, withServer } from "../servers.ts";

const SETTLE_MS = 3000;
/** As long as the time between snapshots, so that every room saves once. */
const SAMPLE_SECONDS = 10;
/** The smallest step by which the rooms grow, and so the precision of the result. */
const STEP = 1.06;
/** Milliseconds a second. Until the server is this busy, steps are larger. */
const NEARLY_FULL = 780;

interface Held {
  rooms: number;
  cpuMs: number;
  /** The share of cursor moves that the generator managed to send. */
  offered: number;
}

/** Adds rooms until fewer than 99% of ticks are on time twice running, or the process needs more than one core. */
function fill(contender: Contender, load: Load, seed: number, first: number): Promise<Held> {
  return withServer(contender, async ({ url, metricsUrl }) => {
    const fleet = new Fleet(url, load, seed, contender !== "empty");
    const holds = ({ onTime, cpuMs }: Sample) => onTime >= 0.99 && cpuMs <= 1000;
    const { cursors } = fleet;
    let held = { rooms: 0, cpuMs: 0, offered: 0 };
    try {
      for (let rooms = first; ; ) {
        await fleet.growTo(rooms);
        await sleep(SETTLE_MS);
        cursors.recount();
        let figures = await sample(metricsUrl, SAMPLE_SECONDS);
        if (!holds(figures)) figures = await sample(metricsUrl, SAMPLE_SECONDS);
        if (!holds(figures)) return held;
        held = { rooms, cpuMs: figures.cpuMs, offered: cursors.offered };
        rooms = Math.ceil(rooms * Math.max(STEP, Math.min(3, NEARLY_FULL / figures.cpuMs)));
      }
    } catch {
      // A server that cannot take one more room in time is full too.
      return held;
    } finally {
      fleet.stop();
    }
  });
}

function describe(runs: Held[]): string {
  const rooms = runs.map((run) => run.rooms);
  const core = figure(median(runs.map((run) => run.cpuMs)) / 10);
  const offered = figure(100 * Math.min(...runs.map((run) => run.offered)));
  return `${spread(rooms, "rooms")}, at ${core}% of the core and ${offered}% of cursor moves`;
}

interface Contest {
  load: Load;
  rival: Contender;
  name: string;
  /** How many rooms the game and its rival begin with. */
  first: [number, number];
  least: number;
  budget: string;
}

const contest =
  ({ load, rival, name, first, least, budget }: Contest) =>
  async ({ print, repeat }: Bench): Promise<void> => {
    const runs = await repeat(async (seed) => ({
      ours: await fill("ours", load, seed, first[0]),
      theirs: await fill(rival, load, seed, first[1]),
    }));
    const ratios = runs.map(({ ours, theirs }) => ours.rooms / theirs.rooms);
    print({
      measure: `${load.name} rooms on one core`,
      ours: `${describe(runs.map(({ ours }) => ours))}, ${spread(ratios, `× ${name}`)}`,
      baseline: `${name} ${describe(runs.map(({ theirs }) => theirs))}`,
      budget: atLeast(median(ratios), least, budget),
    });
  };

export const measureLargeRooms = contest({
  load: LOADS.large,
  rival: "stock",
  name: "Stock",
  first: [60, 20],
  least: 2,
  budget: "Twice Stock",
});

export const measureSmallRooms = contest({
  load: LOADS.small,
  rival: "empty",
  name: "Empty",
  first: [150, 250],
  least: 2 / 3,
  budget: "Two thirds of Empty",
});

export async function measureRoomScaling({ seed, print }: Bench): Promise<void> {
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
