// The load generator by itself, for sizing a server of your own.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { readFlags, whole } from "../scripts/flags.ts";
import { ask } from "./clients.ts";
import { Fleet } from "./fleet.ts";
import { LOADS } from "./loads.ts";
import { awaited, figure } from "./report.ts";
import { sample } from "./sample.ts";

const REPORT_SECONDS = 5;
const USAGE = `Usage: npm run load -- --url http://127.0.0.1:2567 [--load ${Object.keys(LOADS).join("|")}] [--rooms 10]
         [--seconds 30] [--metrics http://127.0.0.1:9090/metrics]`;

const { url, metrics, load, rooms, seconds } = readFlags(() => {
  const { values } = parseArgs({
    options: {
      url: { type: "string" },
      metrics: { type: "string" },
      load: { type: "string", default: "small" },
      rooms: { type: "string", default: "10" },
      seconds: { type: "string", default: "30" },
    },
  });
  if (!values.url || !Object.hasOwn(LOADS, values.load)) throw new Error(USAGE);
  return {
    url: values.url,
    metrics: values.metrics,
    load: LOADS[values.load as keyof typeof LOADS],
    rooms: whole("rooms", values.rooms, 1, 10_000),
    seconds: whole("seconds", values.seconds, 1, 1e6),
  };
});

const fleet = new Fleet(url, load, randomInt(1e6));
try {
  await fleet.growTo(rooms);
} catch (error) {
  console.error(`Room ${fleet.teams.length + 1} could not be set up: ${(error as Error).message}`);
  process.exit(1);
}
console.log(`${rooms} ${load.name} rooms are running, with four players each.`);
for (let elapsed = 0; elapsed < seconds; elapsed += REPORT_SECONDS) {
  fleet.cursors.recount();
  const figures = metrics ? await sample(metrics, REPORT_SECONDS) : await sleep(REPORT_SECONDS * 1000);
  const answer = await awaited(() => ask(fleet.leader, { type: "ready", ready: false }));
  const parts = [`${fleet.walking} monsters a room`, `a command answered in ${figure(answer)} ms`];
  if (figures) {
    parts.push(`${figure(figures.cpuMs / 10)}% of a core`, `${figure(figures.onTime * 100)}% of ticks on time`);
    parts.push(`${figure(figures.kilobytes)} kB/s a viewer`, `${figure(figures.residentMegabytes)} MB`);
  }
  const { offered } = fleet.cursors;
  if (offered < 0.99)
    parts.push(`but this generator is behind, and sent only ${figure(offered * 100)}% of cursor moves`);
  console.log(parts.join(", "));
}
await fleet.leave();
process.exit(0);
