import { createCrew } from "../../shared/bots/crew.ts";
import { columnOf, rowOf } from "../../shared/core/grid.ts";
import { seconds } from "../../shared/core/time.ts";
import { MONSTERS } from "../../shared/defence/content/monsters.ts";
import { Status } from "../../shared/defence/world.ts";
import { defenceWorld } from "../../shared/match/games.ts";
import { advanceMatch, applyToMatch, createMatch, type Match } from "../../shared/match/match.ts";

/** From this wave on the host's bot posts nobody new, so that the toolbar in the pictures has friends in hand. */
const HOST_HOLDS_BACK = 4;
/** Seconds within which a picture is taken, even on a slow machine. */
const EXPOSURE = 3;
/** Seconds of play between a moment that is kept and the one that was judged, for the page to come to life. */
export const LEAD_IN = 2;

/** Bots play a match with no server. Gives the match as it stood at each second, up to the end of `lastWave`. */
export function rehearse(map: string, players: number, lastWave: number, seed = 1): Match[] {
  const match = createMatch({ map, difficulty: "hard", listed: true, bonusRound: false }, seed);
  applyToMatch(match, "star", { type: "sit", name: "Toffee" }, []);
  for (let seated = 1; seated < players; seated++) applyToMatch(match, "star", { type: "add-bot" }, []);
  applyToMatch(match, "star", { type: "start" }, []);
  Object.assign(match.seats.star ?? {}, { bot: true });
  match.buildTicks = seconds(60);

  const crew = createCrew(seed);
  const moments: Match[] = [];
  while (match.phase !== "over" && defenceWorld(match.game).wave <= lastWave) {
    const phase = match.phase;
    const holdsBack = defenceWorld(match.game).wave >= HOST_HOLDS_BACK;
    crew.act(match, (by, message) => {
      // Bots that may move their friends heap them all at the front, where none can be made out.
      const isDropped = message.type === "move" || (message.type === "place" && by === "star" && holdsBack);
      return isDropped || message.type === "cursor" ? {} : applyToMatch(match, by, message, []);
    });
    advanceMatch(match, []);
    if (match.beat % seconds(1) === 0 || match.phase !== phase) moments.push(structuredClone(match));
  }
  return moments;
}

/** Monsters of many kinds in their own colours, spread with the friends over the whole board, and a boss. */
function liveliness(match: Match): number {
  const world = defenceWorld(match.game);
  const out = world.monsters.filter(({ status }) => status === Status.walking);
  const districts = (walkers: { cell: number }[]) =>
    new Set(walkers.map(({ cell }) => `${columnOf(world, cell) >> 2} ${rowOf(world, cell) >> 2}`)).size;
  const kinds = new Set(out.map(({ kind }) => kind)).size;
  const hasBoss = out.some(({ kind }) => MONSTERS[kind].boss);
  return (
    (districts(out) + districts(world.friends)) * 2 +
    kinds * 3 +
    Math.min(out.length, 40) / 4 -
    world.friends.length / 2 +
    (hasBoss ? 8 : 0)
  );
}

export function beforeLiveliest(moments: Match[]): Match {
  const each = moments.map(liveliness);
  const scores = each.map((_, index) => Math.min(...each.slice(index, index + EXPOSURE + 1)));
  return moments[scores.indexOf(Math.max(...scores)) - LEAD_IN];
}

/** The last time that the host had a present to open. */
export function withPresent(moments: Match[]): Match {
  const moment = moments.findLast((match) => defenceWorld(match.game).kits.star?.presents);
  if (!moment) throw new Error("The bots won no present.");
  return moment;
}
