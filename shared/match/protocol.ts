// What the page and the server agree on beside the state. Only types and constants, so the page can import it freely.
import type { Point } from "../core/grid.ts";
import type { PlayerId } from "../core/players.ts";
import type { ModeName, Settings } from "../core/settings.ts";
import type { DefenceCommand } from "../defence/commands.ts";
import type { DefenceEvent } from "../defence/events.ts";
import type { PaintCommand, PaintEvent } from "../paint/world.ts";
import type { SleighCommand, SleighEvent } from "../sleigh/world.ts";

export const ROOM_NAME = "match";

export type Phase = "lobby" | "build" | "wave" | "bonus" | "playing" | "over";

export interface MatchSettings extends Settings {
  /** On the home page, for anyone to watch. */
  listed: boolean;
  spectatorChat: boolean;
}

export interface CreateOptions {
  name?: string;
  settings?: Partial<MatchSettings> & { seed?: number };
}

export interface JoinOptions {
  name?: string;
  invite?: string;
  seat?: string;
}

/** The reply to `whoami`. It is also sent as the message `whoami` whenever it changes. */
export interface Identity {
  role: "player" | "spectator";
  player?: PlayerId;
  invite?: string;
  seat?: string;
  /** The key in `state.spectators`. */
  spectator?: string;
  /** Why someone who came with an invite or a seat is watching. */
  reason?: "full" | "old-invite" | "seat-gone";
}

export const PHRASES = ["hello", "ready", "wait", "help", "nice", "thanks", "oops", "look"] as const;
export type Phrase = (typeof PHRASES)[number];

/** Requests that the match or the room answers, as `{ type: messageName, ...payload }`. */
export type MatchCommand =
  | { type: "ready"; ready: boolean }
  | { type: "rename"; name: string }
  | { type: "chat"; text?: string; phrase?: Phrase }
  /** Frees the sender's seat at once. */
  | { type: "leave" }
  // The rest are the host's.
  | { type: "start" }
  | { type: "speed"; speed: number }
  /** `listed`, `spectatorChat`, `ownWallsOnly` and `bonusRound` at any time; the others in the lobby. */
  | { type: "configure"; settings: Partial<MatchSettings> }
  | { type: "add-bot" }
  /** A player, a bot or a spectator, by key. */
  | { type: "remove"; key: string }
  | { type: "new-invite" }
  | { type: "skip-bonus" }
  /** From the result: play on after a win, or go back to the lobby. */
  | { type: "endless" }
  | { type: "lobby" };

export type Request = MatchCommand | DefenceCommand;

/** Messages that go by `send` and have no reply. */
export type Signal = ({ type: "cursor" } & Point) | SleighCommand | PaintCommand;

export type MatchEvent =
  | { type: "chat"; name: string; player?: PlayerId; text?: string; phrase?: Phrase }
  | { type: "bonus-over"; won: boolean; score: number };

/** The message `events` carries a list of these, just before the patch of the same ticks. */
export type GameEvent = MatchEvent | DefenceEvent | SleighEvent | PaintEvent;

/** Why the server closed a socket. The page does not come back by itself after these. */
export const CloseCode = { removed: 4100, replaced: 4101, flooding: 4102, broken: 4103, left: 4104 } as const;

/** A refused `create` or join, or an API error, has the message `CODE: explanation`. */
export type JoinFailure =
  | "not-found"
  | "invalid"
  | "bad-map"
  | "removed"
  | "server-full"
  | "store-full"
  | "too-many-rooms"
  | "too-many-connections"
  | "too-many-spectators"
  | "too-fast"
  | "too-large"
  | "other-site"
  | "damaged-save"
  | "newer-save"
  | "unavailable";

/** `GET /api/info` */
export interface ServerInfo {
  /** Changes with every build of the page. */
  build: string;
  /** Base addresses, with a closing slash, that other people can open: the best first. */
  addresses: string[];
}

/** `GET /api/matches` answers a list of these. */
export interface ListedMatch {
  roomId: string;
  hostName: string;
  mode: ModeName;
  phase: Phase;
  players: PlayerId[];
  spectators: number;
  wave: number;
  lives: number;
  score: number;
  /** Defence's board, as one hexadecimal digit a cell: its `Tile`. */
  map?: { width: number; height: number; tiles: string };
}
