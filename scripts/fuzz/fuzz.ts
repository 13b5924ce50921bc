import { deepEqual, equal } from "node:assert/strict";
import { hostMatch } from "../../server/rooms/testing/guests.ts";
import { type BuiltServer, startBuiltServer, UNLIMITED } from "../../server/testing/built-server.ts";
import { statusOf } from "../../server/testing/probes.ts";
import { createRandom, type Random } from "../../shared/core/random.ts";
import { TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { fuzzHttp, fuzzJoins, fuzzSaves } from "./requests.ts";
import { fuzzCommands, fuzzFrames, fuzzMaps } from "./sockets.ts";

/** Runs `count` cases of one kind, and throws at the first that goes wrong. */
export type Batch = (target: { server: BuiltServer; random: Random }, count: number) => Promise<void>;

/** Each kind's cases in every 500. No batch is large enough to meet a connection's rate limit. */
const MIX: [name: string, batch: Batch, count: number][] = [
  ["commands", fuzzCommands, 90],
  ["commands", fuzzCommands, 90],
  ["commands", fuzzCommands, 90],
  ["maps", fuzzMaps, 50],
  ["frames", fuzzFrames, 90],
  ["join options", fuzzJoins, 30],
  ["HTTP requests", fuzzHttp, 40],
  ["saves", fuzzSaves, 20],
];

const HANG_MS = 60_000;
const LOGGED_FAULT = /a command failed|a match broke|a request failed|unhandled rejection/;

interface FuzzReport {
  cases: Record<string, number>;
  /** The ticks that a second room ran meanwhile, as a share of those due. */
  pace: number;
}

/** Feeds the built server damaged inputs of every kind. Throws at a crash, a hang, a logged fault or a change of state. */
export async function fuzz(total: number, seed: number, onProgress = (_done: number) => {}): Promise<FuzzReport> {
  const server = await startBuiltServer({ args: UNLIMITED });
  try {
    const bystander = await hostMatch(server);
    await bystander.ask("start");
    const began = performance.now();
    const target = { server, random: createRandom(seed) };
    const cases: FuzzReport["cases"] = {};
    for (let done = 0; done < total; onProgress(done)) {
      for (const [name, batch, count] of MIX) {
        await unlessHung(batch(target, count), name);
        const faults = server.output.splice(0).filter((line) => LOGGED_FAULT.test(line));
        deepEqual(faults, []);
        cases[name] = (cases[name] ?? 0) + count;
        done += count;
      }
    }
    equal(await statusOf(`${server.url}/healthz`), 200);
    await bystander.catchUp();
    return { cases, pace: bystander.state.tick / (((performance.now() - began) / 1000) * TICKS_PER_SECOND) };
  } finally {
    await server.stop("SIGKILL");
  }
}

function unlessHung(work: Promise<void>, name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`A batch of ${name} hangs`)), HANG_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
