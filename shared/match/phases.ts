import type { Outcome } from "../core/mode.ts";
import type { PlayerId } from "../core/players.ts";
import { refuse } from "../core/refusals.ts";
import { followBonus, startBonusIfDue } from "./bonus.ts";
import { setBuildClock } from "./build-clock.ts";
import { applyToGame, type Game, type GameCommand, modeOf, resultOf } from "./games.ts";
import type { Match } from "./match.ts";
import type { GameEvent, Phase } from "./protocol.ts";
import { clearReadiness, noteWaveBegun, noteWaveEnded } from "./seats.ts";

/** The game on the screen. */
export const runningGame = (match: Match): Game => match.bonus?.game ?? match.game;

export const isPlaying = (match: Match): boolean => match.phase !== "lobby" && match.phase !== "over";

export function play(match: Match, by: PlayerId, command: GameCommand, out: GameEvent[]): Outcome {
  if (!match.seats[by]) return refuse("spectator");
  if (command.type === "summon" && by !== match.host) return refuse("not-host");
  const game = runningGame(match);
  if (!isPlaying(match) || modeOf(command) !== game.mode) return refuse("wrong-phase");
  const outcome = applyToGame(game, by, command, out);
  followGame(match, out);
  return outcome;
}

function phaseOf({ game, bonus }: Match): Phase {
  if (bonus) return "bonus";
  if (resultOf(game)) return "over";
  if (game.mode !== "defence") return "playing";
  return game.world.stage === "wave" ? "wave" : "build";
}

/** Moves the match on to the phase that its game has reached. */
export function followGame(match: Match, out: GameEvent[]): void {
  followBonus(match, out);
  if (phaseOf(match) === match.phase) return;
  if (match.phase === "wave") {
    noteWaveEnded(match, out);
    startBonusIfDue(match);
  }
  enterPhase(match);
}

export function enterPhase(match: Match): void {
  match.phase = phaseOf(match);
  clearReadiness(match);
  if (match.phase === "build") setBuildClock(match);
  if (match.phase === "wave") noteWaveBegun(match);
}
