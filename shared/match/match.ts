import type { Outcome } from "../core/mode.ts";
import type { ByPlayer, PlayerId } from "../core/players.ts";
import { DEFAULT_SETTINGS } from "../core/settings.ts";
import { runBuildClock } from "./build-clock.ts";
import { createGame, type Game, type GameCommand, stepGame } from "./games.ts";
import { applyHostCommand, type HostCommand, isHostCommand } from "./host.ts";
import { followGame, isPlaying, play, runningGame } from "./phases.ts";
import type { GameEvent, MatchSettings, Phase } from "./protocol.ts";
import { applySeatCommand, countAbsence, isSeatCommand, type Seat, type SeatCommand } from "./seats.ts";
import { setSpeed, stepsPerBeat } from "./speed.ts";

/** Everything that decides how play goes on. Plain data: the same match and commands give the same next match. */
export interface Match {
  settings: MatchSettings;
  /** Of the game in hand. Each further game draws its own from the last. */
  seed: number;
  /** Thirtieths of a second for which the match has been run, paused or not. */
  beat: number;
  phase: Phase;
  /** In the lobby, the game as it would start. */
  game: Game;
  bonus: { game: Game; target: number } | null;
  /** Goes up whenever a different game takes the screen. */
  round: number;
  seats: ByPlayer<Seat>;
  /** Seats taken so far, which tells who has sat longest. */
  seatings: number;
  host: PlayerId | null;
  /** Beats until a host who is cut off loses the host's powers. */
  hostGrace: number;
  /** From 1 to 3. A pause leaves it as it was. */
  speed: number;
  /** The beat at which the pause began. */
  pausedAt: number | null;
  /** Ticks left to build, once the clock has been set. */
  buildTicks: number | null;
}

/** What changes a match. The room vouches for the sender, and for the shape. */
export type Command = SeatCommand | HostCommand | { type: "speed"; speed: number } | GameCommand;

const DEFAULT_MATCH_SETTINGS: MatchSettings = { ...DEFAULT_SETTINGS, listed: false, spectatorChat: false };

/** A lobby with nobody in it. Any map in `chosen` must be one that `readMap` takes. */
export function createMatch(chosen: Partial<MatchSettings>, seed: number): Match {
  const settings = { ...DEFAULT_MATCH_SETTINGS, ...chosen };
  return {
    settings,
    seed,
    beat: 0,
    phase: "lobby",
    game: createGame(settings, seed, {}),
    bonus: null,
    round: 0,
    seats: {},
    seatings: 0,
    host: null,
    hostGrace: 0,
    speed: 1,
    pausedAt: null,
    buildTicks: null,
  };
}

/** Applies at once, even in a pause. A refusal changes nothing. */
export function applyToMatch(match: Match, by: PlayerId, command: Command, out: GameEvent[]): Outcome {
  if (isSeatCommand(command)) return applySeatCommand(match, by, command, out);
  if (isHostCommand(command)) return applyHostCommand(match, by, command, out);
  if (command.type === "speed") return setSpeed(match, by, command.speed);
  return play(match, by, command, out);
}

/** One thirtieth of a second, in which the game takes as many steps as its speed. */
export function advanceMatch(match: Match, out: GameEvent[]): void {
  match.beat++;
  countAbsence(match, out);
  for (let step = 0; step < stepsPerBeat(match) && isPlaying(match); step++) {
    if (match.phase === "build") runBuildClock(match);
    stepGame(runningGame(match), out);
    followGame(match, out);
  }
}
