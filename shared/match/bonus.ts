import { createRandom, oneOf } from "../core/random.ts";
import { seconds } from "../core/time.ts";
import { givePresent } from "../defence/presents.ts";
import { createGame, defenceWorld, resultOf, scoreOf, targetOf } from "./games.ts";
import type { Match } from "./match.ts";
import type { GameEvent } from "./protocol.ts";

const AFTER_WAVE = 10;
/** With its countdown. */
export const BONUS_TICKS = seconds(40);
/** A stream of the seed that Defence does not draw from. */
const BONUS_STREAM = -1;

/** Call as a wave ends. Defence's world stands still until the round is over. */
export function startBonusIfDue(match: Match): void {
  const { wave, stage } = defenceWorld(match.game);
  if (!match.settings.bonusRound || wave !== AFTER_WAVE || stage !== "build") return;
  const random = createRandom(match.seed, BONUS_STREAM);
  const mode = oneOf(random, ["sleigh", "paint"] as const);
  const game = createGame({ ...match.settings, mode }, random.state, match.seats);
  match.bonus = { game, target: targetOf(game) };
  match.round++;
}

export function followBonus(match: Match, out: GameEvent[]): void {
  const game = match.bonus?.game;
  if (game && (game.world.tick >= BONUS_TICKS || resultOf(game))) endBonus(match, out);
}

/** A target that was reached pays, even if the host skips the rest. */
export function endBonus(match: Match, out: GameEvent[]): void {
  if (!match.bonus) return;
  const score = scoreOf(match.bonus.game);
  const won = score >= match.bonus.target;
  if (won) givePresent(defenceWorld(match.game));
  out.push({ type: "bonus-over", won, score });
  match.bonus = null;
  match.round++;
}
