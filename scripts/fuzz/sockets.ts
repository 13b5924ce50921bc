// Cases that go down a room's socket.
import { equal, ok } from "node:assert/strict";
import { inspect } from "node:util";
import { getMessageBytes, Protocol } from "@colyseus/core";
import { openBareSocket } from "../../server/rooms/testing/bare-socket.ts";
import { type Guest, hostMatch } from "../../server/rooms/testing/guests.ts";
import { SAMPLES } from "../../server/rooms/testing/samples.ts";
import { below, chance, oneOf, type Random } from "../../shared/core/random.ts";
import { REFUSAL_CODES } from "../../shared/core/refusals.ts";
import { MAP_NAMES, MAPS } from "../../shared/defence/maps/built-in.ts";
import type { Batch } from "./fuzz.ts";
import { mutateBytes, mutateText, mutateValue } from "./mutate.ts";

const MESSAGES = Object.entries(SAMPLES).filter(([type]) => type !== "leave");

/** Sends requests as the host of a match that stands still, where any patch after a refusal is a fault. */
async function askAll(host: Guest, count: number, invent: () => [string, unknown]): Promise<void> {
  let patches = 0;
  host.room.onStateChange(() => patches++);
  for (let sent = 0; sent < count; sent++) {
    const [type, payload] = invent();
    const before = patches;
    const { code } = await host.ask(type, payload);
    if (code) {
      await host.catchUp();
      ok(REFUSAL_CODES.includes(code) && patches === before, `${code} after ${type} ${inspect(payload)}`);
    } else if (type === "speed" || type === "cursor") {
      await host.ask("speed", { speed: 0 });
    }
  }
  await host.room.leave();
}

export const fuzzCommands: Batch = async ({ server, random }, count) => {
  const mode = oneOf(random, ["defence", "defence", "defence", "sleigh", "paint"] as const);
  const host = await hostMatch(server, { settings: { mode, sandbox: chance(random, 50), seed: below(random, 1000) } });
  await host.ask("start");
  await host.ask("speed", { speed: 0 });
  await askAll(host, count, () => {
    const [type, payload] = oneOf(random, MESSAGES);
    return [type, mutateValue(random, payload)];
  });
};

export const fuzzMaps: Batch = async ({ server, random }, count) => {
  const mapText = () => mutateText(random, MAPS[oneOf(random, MAP_NAMES)]);
  await askAll(await hostMatch(server), count, () => ["configure", { settings: { mapText: mapText() } }]);
};

function wellFormedFrame(random: Random): Uint8Array {
  const [type, payload] = oneOf(random, MESSAGES);
  const [, ...body] = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
  const request = [Protocol.ROOM_REQUEST, 1];
  return Uint8Array.of(...oneOf(random, [request, request, [Protocol.ROOM_DATA], [below(random, 256)]]), ...body);
}

/** From players and spectators in a lobby, who may change nothing there but their own names, cursors and readiness. */
export const fuzzFrames: Batch = async ({ server, random }, count) => {
  const host = await hostMatch(server);
  const picture = async ({ state } = host) => {
    const me = await host.catchUp();
    return JSON.stringify([me, state.phase, state.host, state.speed, state.settings, state.defence?.grid]);
  };
  const before = await picture();
  for (let sent = 0; sent < count; ) {
    const bare = await openBareSocket(server, host.roomId, chance(random, 70) ? { invite: host.me.invite } : {});
    if (chance(random, 90)) await bare.acknowledgeJoin();
    for (; sent < count && bare.socket.readyState === bare.socket.OPEN; sent++) {
      bare.socket.send(mutateBytes(random, wellFormedFrame(random)));
      await bare.roundTrip();
    }
    bare.socket.send(Uint8Array.of(Protocol.LEAVE_ROOM), () => {});
    await bare.closed;
  }
  equal(await picture(), before);
  await host.room.leave();
};
