// `npm run bench:cluster`: what a match in play asks of Redis, and how long it takes to go on after its process dies.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { startRedis } from "../e2e/testing/redis.ts";
import { joinMatch } from "../server/rooms/testing/guests.ts";
import { startBuiltServer } from "../server/testing/built-server.ts";
import type { Identity } from "../shared/match/protocol.ts";
import { Fleet } from "./fleet.ts";
import { LOADS } from "./loads.ts";
import { figure } from "./report.ts";

const ROOMS = 40;
/** For the first monsters to leave their nests, and the friends to start defeating them. */
const WARM_UP_SECONDS = 10;
const SECONDS = 30;

const redis = await startRedis();
const observer = new Redis(redis.url);
const startGame = () => startBuiltServer({ args: ["--redis", redis.url] });
const [doomed, survivor] = await Promise.all([startGame(), startGame()]);

async function readRedis() {
  const info = await observer.info("everything");
  const read = (name: string) => Number(new RegExp(`${name}[:=]([\\d.]+)`).exec(info)?.[1] ?? 0);
  return {
    Writes: read("cmdstat_evalsha:calls") + read("cmdstat_eval:calls"),
    "Bytes in": read("total_net_input_bytes"),
    "Milliseconds of CPU": 1000 * (read("used_cpu_sys") + read("used_cpu_user")),
  };
}

const fleet = new Fleet(doomed.url, LOADS.small, randomInt(1e6));
await fleet.growTo(ROOMS);
await sleep(WARM_UP_SECONDS * 1000);
const before = await readRedis();
await sleep(SECONDS * 1000);
const after = await readRedis();

console.log(`${ROOMS} ${LOADS.small.name} rooms, with ${fleet.walking} monsters walking in the first.`);
for (const name of Object.keys(before) as (keyof typeof before)[]) {
  console.log(`${name}, for each match and second: ${figure((after[name] - before[name]) / ROOMS / SECONDS)}`);
}
console.log(`Bytes saved for each match: ${figure(Number(await observer.get("hearthmaze:bytes")) / ROOMS)}`);

const hosts = await Promise.all(
  fleet.teams.map(async ([host]) => ({ roomId: host.roomId, me: (await host.request("whoami")) as Identity })),
);
fleet.stop();
const killedAt = performance.now();
await doomed.stop("SIGKILL");
const waits = await Promise.all(
  hosts.map(async ({ roomId, me }) => {
    await joinMatch(survivor, roomId, { seat: me.seat });
    return (performance.now() - killedAt) / 1000;
  }),
);
const [first, last] = [Math.min(...waits), Math.max(...waits)].map(figure);
console.log(`Seconds from kill -9 until its host is back in the other process: ${first} to ${last}`);
process.exit(0);
