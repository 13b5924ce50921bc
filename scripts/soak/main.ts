// npm run soak -- [--rounds 200] [--seed N]
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { soak } from "./soak.ts";

const { values } = parseArgs({
  options: { rounds: { type: "string", default: "200" }, seed: { type: "string", default: `${randomInt(1e6)}` } },
});
console.log(`Killing the server ${values.rounds} times, with seed ${values.seed}.`);

const { rounds, acknowledged, midWave, matches } = await soak(Number(values.rounds), Number(values.seed), (report) => {
  if (report.rounds % 20 === 0) console.log(`  round ${report.rounds}: ${report.acknowledged} commands so far`);
});
console.log(`${rounds} kills, ${midWave} of them in mid-wave.`);
console.log(`All ${acknowledged} acknowledged commands and ${matches} matches were there afterwards, once each.`);
