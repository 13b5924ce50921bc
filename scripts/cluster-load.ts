// `npm run bench:cluster`: what a match in play asks of Redis, and how long it takes to go on after its process dies.
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { Redis } from "ioredis";
import { startRedis } from "../e2e/testing/redis.ts";
import { startBuiltServer } from "../server/testing/built-server.ts";
import { type Identity, ROOM_NAME } from "../shared/match/protocol.ts";

const ROOMS = 40;
const SECONDS = 30;
const MONSTERS = 100;
const FRIENDS = 24;

const redis = await startRedis();
const observer = new Redis(redis.url);
const startGame = () => startBuiltServer({ args: ["--redis", redis.url] });
const [doomed, survivor] = await Promise.all([startGame(), startGame()]);

/** A wave under way, with the friends in a far corner. */
async function startMatch(seed: number) {
  const room = await new Client(doomed.url).create(ROOM_NAME, { settings: { map: "tundra", sandbox: true, seed } });
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  await room.request("start");
  const floor = [...room.state.defence.grid.entries()].filter(([, tile]) => tile === 0).slice(-FRIENDS);
  const { width } = room.state.defence;
  for (const [cell] of floor)
    await room.request("place", { kind: "snowman", x: cell % width, y: Math.floor(cell / width) });
  await room.request("summon", { kind: "yeti", count: MONSTERS });
  const cell = room.state.defence.grid.indexOf(0);
  return {
    room,
    me: (await room.request("whoami")) as Identity,
    spare: { x: cell % width, y: Math.floor(cell / width) },
  };
}

async function readRedis() {
  const info = await observer.info("everything");
  const figure = (name: string) => Number(new RegExp(`${name}[:=]([\\d.]+)`).exec(info)?.[1] ?? 0);
  return {
    writes: figure("cmdstat_evalsha:calls") + figure("cmdstat_eval:calls"),
    "bytes in": figure("total_net_input_bytes"),
    "ms of CPU": 1000 * (figure("used_cpu_sys") + figure("used_cpu_user")),
  };
}

const matches = await Promise.all(Array.from({ length: ROOMS }, (_, seed) => startMatch(seed)));
const before = await readRedis();
await Promise.all(
  matches.map(async ({ room, spare }, index) => {
    for (let second = 0; second < SECONDS; second++) {
      const due = sleep(1000);
      await sleep((index * 900) / ROOMS);
      // Either way it is one command.
      const missing = MONSTERS - room.state.defence.enemies.size;
      if (missing > 0) await room.request("summon", { kind: "yeti", count: missing });
      else await room.request("edit", { tile: second % 2 ? "floor" : "wall", cells: [spare] });
      await due;
    }
  }),
);
const after = await readRedis();

const [{ room }] = matches;
console.log(
  `${ROOMS} matches of ${room.state.defence.enemies.size} monsters and ${room.state.defence.friends.size} friends`,
);
for (const name of Object.keys(before) as (keyof typeof before)[]) {
  console.log(`${name}, for each match and second: ${((after[name] - before[name]) / ROOMS / SECONDS).toFixed(2)}`);
}
console.log(`bytes saved for each match: ${Math.round(Number(await observer.get("hearthmaze:bytes")) / ROOMS)}`);

const killedAt = performance.now();
await doomed.stop("SIGKILL");
const waits = await Promise.all(
  matches.map(async ({ room, me }) => {
    const back = await new Client(survivor.url).joinById(room.roomId, { seat: me.seat });
    back.onMessage("*", () => {});
    await back.request("whoami");
    return Math.round(performance.now() - killedAt);
  }),
);
console.log(
  `ms from kill -9 until a player is back in the other process: ${Math.min(...waits)} to ${Math.max(...waits)}`,
);
process.exit(0);
