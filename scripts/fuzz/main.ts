// npm run fuzz -- [--cases 100000] [--seed N]
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { fuzz } from "./fuzz.ts";

const LEAST_PACE = 0.95;

const { values } = parseArgs({
  options: { cases: { type: "string", default: "100000" }, seed: { type: "string", default: `${randomInt(1e6)}` } },
});
console.log(`Fuzzing the server with ${values.cases} cases, from seed ${values.seed}.`);

const { cases, pace } = await fuzz(Number(values.cases), Number(values.seed), (done) => {
  if (done % 10_000 === 0) console.log(`  ${done} cases`);
});
console.table(cases);
console.log("No crash, hang or change of state.");
console.log(`A second room ran ${(pace * 100).toFixed(1)}% of its ticks, where ${LEAST_PACE * 100}% passes.`);
if (pace < LEAST_PACE) process.exitCode = 1;
