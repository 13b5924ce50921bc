// npm run soak -- [--rounds 200] [--seed N]
import { readRun } from "../flags.ts";
import { soak } from "./soak.ts";

const { count, seed } = readRun("rounds", 200);
console.log(`Killing the server ${count} times, with seed ${seed}.`);

const { rounds, acknowledged, midWave, matches } = await soak(count, seed, (report) => {
  if (report.rounds % 20 === 0) console.log(`  round ${report.rounds}: ${report.acknowledged} commands so far`);
});
console.log(`${rounds} kills, ${midWave} of them in mid-wave.`);
console.log(`All ${acknowledged} acknowledged commands and ${matches} matches were there afterwards, once each.`);
