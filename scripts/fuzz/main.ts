// npm run fuzz -- [--cases 100000] [--seed N]
import { readRun } from "../flags.ts";
import { fuzz } from "./fuzz.ts";

const LEAST_PACE = 0.95;

const { count, seed } = readRun("cases", 100_000);
console.log(`Fuzzing the server with ${count} cases, from seed ${seed}.`);

const { cases, pace } = await fuzz(count, seed, (done) => {
  if (done % 10_000 === 0) console.log(`  ${done} cases`);
});
console.table(cases);
console.log("No crash, hang or change of state.");
console.log(`A second room ran ${(pace * 100).toFixed(1)}% of its ticks, where ${LEAST_PACE * 100}% passes.`);
if (pace < LEAST_PACE) process.exitCode = 1;
