import { type SchemaType, schema, t } from "@colyseus/schema";
import type { PlayerId } from "../core/players.ts";
import type { Difficulty, ModeName } from "../core/settings.ts";
import type { Phase } from "../match/protocol.ts";
import { DefenceState } from "./defence.ts";
import { PaintState } from "./paint.ts";
import { SleighState } from "./sleigh.ts";

/** Two bytes on the wire, in steps of exactly 1/256 of a cell. */
const coordinate = () => t.quantized({ min: -1, max: -1 + 0xffff / 256 }).default(-1);

/** In cells, where the middle of the first cell is 0.5. Negative until the player points at the board. */
const CursorState = schema({ x: coordinate(), y: coordinate() }, "Cursor");

export const PlayerState = schema(
  {
    name: t.string(),
    connected: t.boolean(),
    ready: t.boolean(),
    bot: t.boolean(),
    cursor: CursorState,
  },
  "Player",
);
export type PlayerState = SchemaType<typeof PlayerState>;

export const SpectatorState = schema(
  {
    name: t.string(),
    /** Invited, and waiting for a free seat. */
    queued: t.boolean(),
  },
  "Spectator",
);
export type SpectatorState = SchemaType<typeof SpectatorState>;

const SettingsState = schema(
  {
    mode: t.string<ModeName>(),
    /** Empty for the host's own map. */
    map: t.string(),
    difficulty: t.string<Difficulty>(),
    sandbox: t.boolean(),
    ownWallsOnly: t.boolean(),
    bonusRound: t.boolean(),
    listed: t.boolean(),
    spectatorChat: t.boolean(),
  },
  "Settings",
);

export const MatchState = schema(
  {
    phase: t.string<Phase>(),
    host: t.string<PlayerId | "">(),
    /** Of the world that is running: the bonus round's, while there is one. */
    tick: t.number(),
    speed: t.uint8(),
    /** Goes up whenever a different world takes the screen, so that `tick` jumps. */
    round: t.number(),
    /** The tick at which the build phase or the bonus round ends, or 0 with no clock. */
    deadline: t.number(),
    /** A pause has lasted long enough for any player to end it. */
    anyoneResumes: t.boolean(),
    /** With `score`, the result, once the phase is "over". */
    won: t.boolean(),
    score: t.number(),
    /** The team's score that wins the bonus round under way. */
    bonusTarget: t.number(),
    /** The store is failing, so a crash would lose play. */
    unsaved: t.boolean(),
    settings: SettingsState,
    players: t.map(PlayerState),
    spectators: t.map(SpectatorState),
    /** Present from the lobby on, where it shows the chosen map, and all through a bonus round. */
    defence: t.ref(DefenceState).optional(),
    /** Present from the lobby on, or for the length of a bonus round. */
    sleigh: t.ref(SleighState).optional(),
    paint: t.ref(PaintState).optional(),
  },
  "Match",
);
export type MatchState = SchemaType<typeof MatchState>;
