import { LIMITS } from "../../shared/core/limits.ts";
import { PLAYER_IDS } from "../../shared/core/players.ts";
import { tileDigits } from "../../shared/defence/tiles.ts";
import type { ListedMatch } from "../../shared/match/protocol.ts";
import { recall, store } from "../ui/kit/remembered.ts";
import type { MatchLink } from "./link.ts";

/** A seat that this browser has held, with how its match stood then. */
interface KeptSeat extends ListedMatch {
  seat: string;
  invite: string;
  /** Milliseconds since 1970. */
  usedAt: number;
  /** A tab is in it, or was when it crashed. */
  inUse: boolean;
}

const MOST_KEPT = 20;
const DAY_MS = 86_400_000;
/** How long another tab has to say that it is using a seat, and how long if one is expected to, since it may be busy. */
const ANSWER_MS = 250;
const EXPECTED_ANSWER_MS = 2000;

/** The newest first. Read afresh each time, because other tabs write it too. */
export function keptSeats(): KeptSeat[] {
  const seats = Object.values(recall<KeptSeat[]>("seats", []));
  return seats.filter((kept) => Date.now() - kept?.usedAt < LIMITS.saveDays * DAY_MS);
}

export function keepSeat({ roomId, state, me }: MatchLink, { inUse = true } = {}): void {
  const { seat, invite = "" } = me.peek();
  if (!seat) return;
  const { defence } = state;
  const kept: KeptSeat = {
    roomId,
    seat,
    invite,
    usedAt: Date.now(),
    inUse,
    hostName: state.players.get(state.host)?.name ?? "",
    mode: state.settings.mode,
    phase: state.phase,
    players: PLAYER_IDS.filter((id) => state.players.has(id)),
    spectators: state.spectators.size,
    wave: defence?.wave ?? 0,
    lives: defence?.lives ?? 0,
    score: state.score,
    map: defence && {
      width: defence.width,
      height: defence.height,
      tiles: tileDigits(defence.grid),
    },
  };
  store("seats", [kept, ...keptSeats().filter((other) => other.seat !== seat)].slice(0, MOST_KEPT));
}

export function forgetSeat(seat: string | undefined): void {
  store(
    "seats",
    keptSeats().filter((kept) => kept.seat !== seat),
  );
}

/** The seat that this tab is in. The browser keeps it through a reload, and through Back and Forward. */
export const seatOfTab = (): string | undefined => history.state?.seat;

const tabs = new BroadcastChannel("hearthmaze.seats");
tabs.addEventListener("message", ({ data }) => {
  if (data === "asking" && seatOfTab()) tabs.postMessage(seatOfTab());
});

/** The seat to come back to. One that another tab is in is left alone, so that a second tab is a second player. */
export async function seatFor(roomId: string): Promise<string | undefined> {
  if (seatOfTab()) return seatOfTab();
  let unclaimed = keptSeats().filter((kept) => kept.roomId === roomId);
  if (unclaimed.length === 0) return undefined;
  const exclude = ({ data }: MessageEvent) => {
    unclaimed = unclaimed.filter((kept) => kept.seat !== data);
  };
  tabs.addEventListener("message", exclude);
  tabs.postMessage("asking");
  const giveUpAt = performance.now() + EXPECTED_ANSWER_MS;
  do await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  while (unclaimed[0]?.inUse && performance.now() < giveUpAt);
  tabs.removeEventListener("message", exclude);
  return unclaimed[0]?.seat;
}
