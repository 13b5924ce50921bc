import { randomInt } from "node:crypto";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureLargeRooms, measureRoomScaling, measureSmallRooms } from "./measures/capacity.ts";
import { measureCpu } from "./measures/cpu.ts";
import { measureMemory } from "./measures/memory.ts";
import { measureOperations } from "./measures/operations.ts";
import { measureSockets } from "./measures/sockets.ts";
import { measureWire } from "./measures/wire.ts";
import { measureFrames } from "./page/frames.ts";
import { measureLoading } from "./page/loading.ts";
import { measurePageMemory } from "./page/memory.ts";
import { measureSmoothness } from "./page/smoothness.ts";
import { type Bench, formatRow, HEADER } from "./report.ts";

const GROUPS: Record<string, (bench: Bench) => Promise<void>> = {
  wire: measureWire,
  cpu: measureCpu,
  operations: measureOperations,
  sockets: measureSockets,
  loading: measureLoading,
  frames: measureFrames,
  smoothness: measureSmoothness,
  memory: measureMemory,
  "page-memory": measurePageMemory,
  "large-rooms": measureLargeRooms,
  "small-rooms": measureSmallRooms,
  "room-scaling": measureRoomScaling,
};

const { values } = parseArgs({
  options: {
    only: { type: "string", default: Object.keys(GROUPS).join() },
    repeats: { type: "string", default: "3" },
    seed: { type: "string", default: String(randomInt(1e6)) },
  },
});
const groups = values.only.split(",");
const [repeats, seed] = [values.repeats, values.seed].map(Number);
if (!groups.every((name) => name in GROUPS) || !(repeats >= 1) || !Number.isInteger(seed)) {
  console.error(`Usage: npm run bench -- [--only ${Object.keys(GROUPS).join()}] [--repeats N] [--seed N]`);
  process.exit(1);
}

const bench: Bench = {
  seed,
  print: (row) => console.log(formatRow(row)),
  async repeat(measure) {
    const results = [];
    for (let run = 0; run < repeats; run++) results.push(await measure(seed + run));
    return results;
  },
};

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, seed ${seed}.`);
console.log(`Each figure is the median of ${repeats} runs, with the least and the most.\n\n${HEADER}`);
for (const name of groups) await GROUPS[name](bench);
process.exit(0);
