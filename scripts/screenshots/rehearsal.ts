import { createCrew } from "../../shared/bots/crew.ts";
import { columnOf, type Point, pointOf, rowOf } from "../../shared/core/grid.ts";
import type { Outcome } from "../../shared/core/mode.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import { seconds } from "../../shared/core/time.ts";
import { FRIENDS } from "../../shared/defence/content/friends.ts";
import { MONSTERS } from "../../shared/defence/content/monsters.ts";
import { Tile, tileOf } from "../../shared/defence/tiles.ts";
import { Status } from "../../shared/defence/world.ts";
import { defenceWorld, type GameCommand } from "../../shared/match/games.ts";
import { advanceMatch, applyToMatch, createMatch, type Match } from "../../shared/match/match.ts";

/** From this wave on the host's bot posts nobody new, so that the toolbar in the pictures has friends in hand. */
const HOST_HOLDS_BACK = 3;
/** Bots build outwards from the hearth. These columns, each a player, a column and a top row, fill the far side. */
const OPENING_WALLS = [
  ["star", 5, 0],
  ["moon", 9, 4],
] as const;
/** Seconds within which a picture is taken, even on a slow machine. */
export const EXPOSURE = 2;
/** Seconds of play between a moment that is kept and the one that was judged, for the page to come to life. */
export const LEAD_IN = 2;

/** Bots play a match with no server. Gives the match as it stood at each second, up to the end of `lastWave`. */
export function rehearse(map: string, players: number, lastWave: number, seed = 1): Match[] {
  const match = createMatch({ map, difficulty: "easy", listed: true, bonusRound: false }, seed);
  applyToMatch(match, "star", { type: "sit", name: "Toffee" }, []);
  for (let seated = 1; seated < players; seated++) applyToMatch(match, "star", { type: "add-bot" }, []);
  applyToMatch(match, "star", { type: "start" }, []);
  Object.assign(match.seats.star ?? {}, { bot: true });
  match.buildTicks = seconds(60);

  for (const [by, x, top] of OPENING_WALLS) {
    const cells = Array.from({ length: 10 }, (_, step) => ({ x, y: top + step }));
    applyToMatch(match, by, { type: "edit", tile: "wall", cells }, []);
  }

  const crew = createCrew(seed);
  const moments: Match[] = [];
  while (match.phase !== "over" && defenceWorld(match.game).wave <= lastWave) {
    const phase = match.phase;
    crew.act(match, (by, message) => (message.type === "cursor" ? {} : direct(match, by, message)));
    advanceMatch(match, []);
    if (match.beat % seconds(1) === 0 || match.phase !== phase) moments.push(structuredClone(match));
  }
  return moments;
}

/** Left alone, bots heap their friends at the front, where none can be made out. This keeps them apart,
 * and leaves out pellets and trails, which recolour the monsters and the walls. */
function direct(match: Match, by: PlayerId, command: GameCommand): Outcome {
  const world = defenceWorld(match.game);
  if (command.type === "move" || (command.type === "edit" && command.tile !== "wall")) return {};
  if (command.type !== "place") return applyToMatch(match, by, command, []);
  if (command.kind === "nurikabe" || (by === "star" && world.wave >= HOST_HOLDS_BACK)) return {};
  const wantsWall = FRIENDS[command.kind].stands === "sentry";
  const places = world.grid
    .flatMap((value, cell) => ((tileOf(value) === Tile.wall) === wantsWall ? [pointOf(world, cell)] : []))
    .filter((place) => place.y > 0 && world.friends.every(({ post }) => apart(pointOf(world, post), place) >= 2))
    .sort((a, b) => apart(a, command) - apart(b, command));
  return applyToMatch(match, by, { ...command, ...places[0] }, []);
}

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Monsters of many kinds in their own colours, spread along the maze, with a boss in the open and lives to spare. */
function liveliness(match: Match): number {
  const world = defenceWorld(match.game);
  const out = world.monsters.filter(({ status }) => status === Status.walking);
  const districts = (walkers: { cell: number }[]) =>
    new Set(walkers.map(({ cell }) => `${columnOf(world, cell) >> 2} ${rowOf(world, cell) >> 2}`)).size;
  const walls = world.grid.flatMap((value, cell) => (tileOf(value) === Tile.wall ? [{ cell }] : []));
  const kinds = new Set(out.map(({ kind }) => kind)).size;
  const isInTheOpen = (cell: number) => rowOf(world, cell) > 2 && columnOf(world, cell) > 5;
  const hasBoss = out.some(({ kind, cell }) => MONSTERS[kind].boss && isInTheOpen(cell));
  return (
    districts(out) * 3 +
    districts(world.friends) * 2 +
    districts(walls) * 2 +
    kinds * 3 +
    (hasBoss ? 14 : 0) +
    Math.min(world.lives, 16) * 2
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
