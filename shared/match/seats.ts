import type { Outcome, SeatChange } from "../core/mode.ts";
import { bySeat, PLAYER_IDS, type PlayerId } from "../core/players.ts";
import { refuse } from "../core/refusals.ts";
import { seconds } from "../core/time.ts";
import { applyToGame } from "./games.ts";
import type { Command, Match } from "./match.ts";
import type { GameEvent } from "./protocol.ts";

export interface Seat {
  name: string;
  bot: boolean;
  connected: boolean;
  ready: boolean;
  /** Lower for those who have sat longer. */
  order: number;
  /** Since the connection was lost: waves begun, and beats of others' play outside Defence. */
  missedWaves: number;
  missedBeats: number;
}

export type SeatCommand =
  /** A person takes the seat that `seatToOffer` gave. */
  | { type: "sit"; name: string }
  | { type: "connect" }
  /** Someone who goes `onPurpose` keeps the seat, but not the host's powers. */
  | { type: "disconnect"; onPurpose: boolean }
  | { type: "leave" }
  | { type: "rename"; name: string }
  | { type: "ready"; ready: boolean };

const HOST_GRACE = seconds(15);
const KEPT_WAVES = 2;
const KEPT_BEATS = seconds(120);

const SEAT_COMMANDS: readonly string[] = ["sit", "connect", "disconnect", "leave", "rename", "ready"];
export const isSeatCommand = (command: Command): command is SeatCommand => SEAT_COMMANDS.includes(command.type);

export const isPersonPresent = (seat: Seat | undefined): boolean => seat?.connected === true && !seat.bot;

export const emptySeat = (match: Match): PlayerId | undefined => PLAYER_IDS.find((id) => !match.seats[id]);

/** Where an invited person can sit: an empty seat, or else a bot's. */
export function seatToOffer(match: Match): PlayerId | undefined {
  return emptySeat(match) ?? PLAYER_IDS.findLast((id) => match.seats[id]?.bot);
}

export function applySeatCommand(match: Match, by: PlayerId, command: SeatCommand, out: GameEvent[]): Outcome {
  const seat = match.seats[by];
  if (command.type === "sit") {
    if (seat && !seat.bot) return refuse("occupied");
    fillSeat(match, by, { name: command.name, bot: false }, out);
    return {};
  }
  if (!seat) return refuse("spectator");
  switch (command.type) {
    case "connect":
      Object.assign(seat, { connected: true, missedWaves: 0, missedBeats: 0 });
      break;
    case "disconnect":
      seat.connected = false;
      if (by === match.host) match.hostGrace = command.onPurpose ? 0 : HOST_GRACE;
      break;
    case "leave":
      freeSeat(match, by, out);
      break;
    case "rename":
      seat.name = command.name;
      break;
    case "ready":
      if (match.phase !== "lobby" && match.phase !== "build") return refuse("wrong-phase");
      seat.ready = command.ready;
      break;
  }
  settleHost(match);
  return {};
}

/** Whoever takes over from a bot keeps its friends and walls, so that the defence does not fall in mid-wave. */
export function fillSeat(match: Match, id: PlayerId, who: Pick<Seat, "name" | "bot">, out: GameEvent[]): void {
  if (!match.seats[id]) tellGames(match, id, { type: "joined" }, out);
  match.seats[id] = {
    name: who.name,
    bot: who.bot,
    connected: true,
    ready: who.bot,
    order: match.seatings++,
    missedWaves: 0,
    missedBeats: 0,
  };
  settleHost(match);
}

export function freeSeat(match: Match, id: PlayerId, out: GameEvent[]): void {
  delete match.seats[id];
  tellGames(match, id, { type: "left" }, out);
  if (match.host === id) match.host = null;
  settleHost(match);
}

function tellGames(match: Match, id: PlayerId, change: SeatChange, out: GameEvent[]): void {
  applyToGame(match.game, id, change, out);
  if (match.bonus) applyToGame(match.bonus.game, id, change, out);
}

/** A host who has gone, or has been cut off too long, is followed by the longest-seated person who is here. */
function settleHost(match: Match): void {
  if (match.host && (match.seats[match.host]?.connected || match.hostGrace > 0)) return;
  const present = bySeat(match.seats).filter(([, seat]) => isPersonPresent(seat));
  const [longestSeated] = present.sort(([, a], [, b]) => a.order - b.order);
  if (longestSeated) match.host = longestSeated[0];
}

/** One beat of waiting for those who are cut off. */
export function countAbsence(match: Match, out: GameEvent[]): void {
  if (match.hostGrace > 0 && --match.hostGrace === 0) settleHost(match);
  const { phase } = match;
  if (phase !== "lobby" && phase !== "over" && (phase !== "playing" || match.pausedAt !== null)) return;
  for (const id of PLAYER_IDS) {
    const seat = match.seats[id];
    if (seat && !seat.connected && ++seat.missedBeats >= KEPT_BEATS) freeSeat(match, id, out);
  }
}

export function clearReadiness(match: Match): void {
  for (const [, seat] of bySeat(match.seats)) seat.ready = seat.bot;
}

export function noteWaveBegun(match: Match): void {
  for (const [, seat] of bySeat(match.seats)) if (!seat.connected) seat.missedWaves++;
}

/** The wave in which someone dropped is not held against them. */
export function noteWaveEnded(match: Match, out: GameEvent[]): void {
  for (const [id, seat] of bySeat(match.seats)) if (seat.missedWaves >= KEPT_WAVES) freeSeat(match, id, out);
}
