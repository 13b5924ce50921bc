import type { Outcome } from "../core/mode.ts";
import type { PlayerId } from "../core/players.ts";
import { refuse } from "../core/refusals.ts";
import { seconds } from "../core/time.ts";
import type { Match } from "./match.ts";
import { runningGame } from "./phases.ts";

const HOSTS_PAUSE = seconds(60);

/** The side games are played by reflex, so they only ever run at 1×. */
export function stepsPerBeat(match: Match): number {
  if (match.pausedAt !== null) return 0;
  return runningGame(match).mode === "defence" ? match.speed : 1;
}

export const anyoneResumes = (match: Match): boolean =>
  match.pausedAt !== null && match.beat - match.pausedAt >= HOSTS_PAUSE;

export function setSpeed(match: Match, by: PlayerId, speed: number): Outcome {
  const isHost = by === match.host;
  if (!isHost && (speed === 0 || !anyoneResumes(match))) return refuse("not-host");
  if (speed === 0) {
    match.pausedAt ??= match.beat;
    return {};
  }
  match.pausedAt = null;
  match.speed = isHost ? speed : Math.min(speed, match.speed);
  return {};
}
