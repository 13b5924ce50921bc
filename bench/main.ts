import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { readFlags, seedFrom, someOf, whole } from "../scripts/flags.ts";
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

const { groups, repeats, seed } = readFlags(() => {
  const { values } = parseArgs({
    options: {
      only: { type: "string", default: "all" },
      repeats: { type: "string", default: "3" },
      seed: { type: "string" },
    },
  });
  return {
    groups: someOf("only", values.only, Object.keys(GROUPS)),
    repeats: whole("repeats", values.repeats, 1, 100),
    seed: seedFrom(values.seed),
  };
});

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
