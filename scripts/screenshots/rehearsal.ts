import { createCrew } from "../../shared/bots/crew.ts";
import { seconds } from "../../shared/core/time.ts";
import { MONSTERS } from "../../shared/defence/content/monsters.ts";
import { Status } from "../../shared/defence/world.ts";
import { defenceWorld } from "../../shared/match/games.ts";
import { advanceMatch, applyToMatch, createMatch, type Match } from "../../shared/match/match.ts";

const SEED = 11;
/** Seconds of play between a moment that is kept and the one that was judged, for the page to come to life. */
export const LEAD_IN = 2;

/** Bots play a match with no server. Gives the match as it stood at each second, up to the end of `lastWave`. */
export function rehearse(map: string, players: number, lastWave: number): Match[] {
  const match = createMatch({ map, listed: true, bonusRound: false }, SEED);
  applyToMatch(match, "star", { type: "sit", name: "Toffee" }, []);
  for (let seated = 1; seated < players; seated++) applyToMatch(match, "star", { type: "add-bot" }, []);
  applyToMatch(match, "star", { type: "start" }, []);
  Object.assign(match.seats.star ?? {}, { bot: true });
  match.buildTicks = seconds(60);

  const crew = createCrew(SEED);
  const moments: Match[] = [];
  while (match.phase !== "over" && defenceWorld(match.game).wave <= lastWave) {
    const phase = match.phase;
    crew.act(match, (by, message) => (message.type === "cursor" ? {} : applyToMatch(match, by, message, [])));
    advanceMatch(match, []);
    if (match.beat % seconds(1) === 0 || match.phase !== phase) moments.push(structuredClone(match));
  }
  return moments;
}

/** Many monsters of many kinds, well spread out, and a boss if there is one. */
function liveliness(match: Match): number {
  const { monsters } = defenceWorld(match.game);
  const out = monsters.filter(({ status }) => status !== Status.waiting);
  const kinds = new Set(out.map(({ kind }) => kind));
  const cells = new Set(out.map(({ cell }) => cell));
  return cells.size + kinds.size * 4 + (out.some(({ kind }) => MONSTERS[kind].boss) ? 12 : 0);
}

export function beforeLiveliest(moments: Match[]): Match {
  const scores = moments.map(liveliness);
  return moments[scores.indexOf(Math.max(...scores)) - LEAD_IN];
}

/** The last time that the host had a present to open. */
export function withPresent(moments: Match[]): Match {
  const moment = moments.findLast((match) => defenceWorld(match.game).kits.star?.presents);
  if (!moment) throw new Error("The bots won no present.");
  return moment;
}
