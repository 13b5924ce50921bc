import { Callbacks, Client, type Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import { LIMITS } from "../../shared/core/limits.ts";
import { refuse } from "../../shared/core/refusals.ts";
import {
  type CreateOptions,
  type GameEvent,
  type Identity,
  type JoinOptions,
  ROOM_NAME,
} from "../../shared/match/protocol.ts";
import type { MatchState } from "../../shared/state/match.ts";
import { HOME } from "./addresses.ts";
import { watchHealth } from "./health.ts";
import type { MatchLink } from "./link.ts";
import { thinned } from "./thinned.ts";

const CURSOR_GAP_MS = 1000 / LIMITS.cursorsPerSecond;
/** Events wait this long for their patch. A chat line in a lobby changes no state, so none follows it. */
const PATCH_WAIT_MS = 100;
const JOIN_TIMEOUT_MS = 15_000;

export interface Connection {
  link: MatchLink;
  /** Resolves with the close code. */
  closed: Promise<number>;
  /** Hangs up. The seat is kept. */
  close(): void;
}

const client = new Client(HOME);

export const createMatch = (options: CreateOptions) => connect(client.create<MatchState>(ROOM_NAME, options));
export const joinMatch = (roomId: string, options: JoinOptions) =>
  connect(client.joinById<MatchState>(roomId, options));

async function connect(joining: Promise<Room<unknown, MatchState>>): Promise<Connection> {
  const room = await inTime(joining);
  // The SDK's own retries cannot outlast a restart, and replay stale commands. The page comes back by its seat.
  room.reconnection.enabled = false;
  const { closed, close, roundTrip } = watchHealth(room);

  const me = signal<Identity>({ role: "spectator" });
  room.onMessage("whoami", (identity: Identity) => {
    me.value = identity;
  });
  const listeners = new Set<(events: readonly GameEvent[]) => void>();
  let events: GameEvent[] = [];
  let patchOverdue: ReturnType<typeof setTimeout> | undefined;
  room.onMessage("events", (more: GameEvent[]) => {
    events = events.concat(more);
    clearTimeout(patchOverdue);
    patchOverdue = setTimeout(deliver, PATCH_WAIT_MS);
  });
  function deliver() {
    clearTimeout(patchOverdue);
    const arrived = events;
    events = [];
    for (const listener of listeners) {
      try {
        listener(arrived);
      } catch (error) {
        // One panel's fault must not freeze the others.
        reportError(error);
      }
    }
  }
  room.onStateChange(deliver);

  // The whole state goes out before any reply does.
  me.value = await room.request("whoami").catch((error) => {
    close();
    throw error;
  });

  const post = (type: string, payload: object) => room.connection.isOpen && room.send(type, payload);
  const postCursor = thinned((cursor: object) => post("cursor", cursor), CURSOR_GAP_MS);
  const link: MatchLink = {
    roomId: room.roomId,
    state: room.state,
    me,
    callbacks: Callbacks.get(room),
    get roundTrip() {
      return roundTrip();
    },
    request: ({ type, ...payload }) =>
      room.request(type, payload).then(
        (reply) => reply ?? {},
        (error) => refuse(error.reason?.code ?? "wrong-phase"),
      ),
    send({ type, ...payload }) {
      if (me.peek().role !== "player") return;
      if (type === "cursor") postCursor(payload);
      else post(type, payload);
    },
    onPatch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return { link, closed, close };
}

/** The SDK waits for ever on a network that drops everything. A join that lands after the wait is hung up. */
function inTime(joining: Promise<Room<unknown, MatchState>>): typeof joining {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error("The server did not answer"));
      joining.then((room) => room.leave(), reject);
    }, JOIN_TIMEOUT_MS);
    joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
