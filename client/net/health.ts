import type { Room } from "@colyseus/sdk";
import type { MatchState } from "../../shared/state/match.ts";

const PING_GAP_MS = 1500;
/** A network can vanish without closing the socket. It is given up after this many pings with nothing heard. */
const MOST_MISSED_PINGS = 4;
/** The most that one slow answer, such as a stall's, is believed to add to the round trip. */
const MOST_RISE_MS = 60;
/** WebSocket's code for a connection that ended with no goodbye. */
const DROPPED = 1006;

/** Measures the round trip, and ends a connection that has gone quiet. */
export function watchHealth(room: Room<unknown, MatchState>) {
  let roundTrip: number | undefined;
  let missed = 0;
  let end = (_code: number) => {};
  const closed = new Promise<number>((resolve) => {
    end = resolve;
  });
  const close = () => {
    end(DROPPED);
    room.connection.close();
  };
  const ping = () => {
    if (missed++ >= MOST_MISSED_PINGS) return close();
    room.ping((sample) => {
      missed = 0;
      roundTrip = roundTrip === undefined ? sample : (roundTrip + Math.min(sample, roundTrip + MOST_RISE_MS)) / 2;
    });
  };
  // A phone that wakes has most likely lost its socket, so it is given half as long.
  const suspect = () => {
    missed = Math.max(missed, MOST_MISSED_PINGS / 2);
  };

  // Not at once: the first state is still to be decoded, which would count as delay.
  setTimeout(ping);
  const timer = setInterval(ping, PING_GAP_MS);
  document.addEventListener("visibilitychange", suspect);
  room.onStateChange(() => {
    missed = 0;
  });
  room.onLeave(end);
  void closed.then(() => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", suspect);
  });
  return { closed, close, roundTrip: () => roundTrip ?? 0 };
}
