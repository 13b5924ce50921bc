import { BONUS_TICKS } from "../../shared/match/bonus.ts";
import { buildDeadline } from "../../shared/match/build-clock.ts";
import { type Game, resultOf } from "../../shared/match/games.ts";
import type { Match } from "../../shared/match/match.ts";
import { runningGame } from "../../shared/match/phases.ts";
import type { GameEvent, MatchSettings } from "../../shared/match/protocol.ts";
import { anyoneResumes, stepsPerBeat } from "../../shared/match/speed.ts";
import type { MatchState } from "../../shared/state/match.ts";
import { syncDefence } from "./defence.ts";
import type { ModeSync } from "./mode-sync.ts";
import { syncPaint } from "./paint.ts";
import { PlayerSync } from "./players.ts";
import { syncSleigh } from "./sleigh.ts";

export interface MatchSync {
  players: PlayerSync;
  /** Called before each patch with the events since the last one. Returns those that viewers are sent. */
  update(events: readonly GameEvent[], isAttended: boolean): readonly GameEvent[];
}

/** Projects a match onto the state. Setting a field to the value that it has sends nothing. */
export function syncMatch(match: Match, state: MatchState): MatchSync {
  const main = gameSlot(state);
  const bonus = gameSlot(state);
  const players = new PlayerSync(match, state.players);
  let shownSettings: MatchSettings | undefined;

  function update(events: readonly GameEvent[], isAttended: boolean): readonly GameEvent[] {
    state.phase = match.phase;
    state.host = match.host ?? "";
    state.tick = runningGame(match).world.tick;
    state.speed = isAttended ? stepsPerBeat(match) : 0;
    state.round = match.round;
    state.deadline = match.bonus ? BONUS_TICKS : buildDeadline(match);
    state.anyoneResumes = anyoneResumes(match);
    state.bonusTarget = match.bonus?.target ?? 0;
    const result = match.phase === "over" ? resultOf(match.game) : undefined;
    state.won = result?.won ?? false;
    state.score = result?.score ?? 0;
    if (shownSettings !== match.settings) {
      shownSettings = match.settings;
      const { mapText, ...settings } = match.settings;
      state.settings.assign({ ...settings, map: mapText ? "" : settings.map });
    }
    players.update();
    return bonus(match.bonus?.game, main(match.game, events));
  }

  return { players, update };
}

/** Keeps one game in the state under its mode's name, and swaps it when the game changes. */
function gameSlot(state: MatchState) {
  let shown: Game | undefined;
  let sync: ModeSync<unknown> | undefined;
  return (game: Game | undefined, events: readonly GameEvent[]): readonly GameEvent[] => {
    if (game !== shown) {
      if (shown && shown.mode !== game?.mode) state[shown.mode] = undefined;
      shown = game;
      sync = game && syncGame(game);
      if (game) Object.assign(state, { [game.mode]: sync?.state });
    }
    return sync ? sync.update(events) : events;
  };
}

function syncGame({ mode, world }: Game): ModeSync<unknown> {
  return mode === "defence" ? syncDefence(world) : mode === "sleigh" ? syncSleigh(world) : syncPaint(world);
}
