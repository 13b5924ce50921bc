import type { Board } from "../../defence/board.ts";
import { WAKE_SECONDS } from "../../defence/content/friends.ts";
import { BOB_SECONDS, MONSTERS } from "../../defence/content/monsters.ts";
import { UNREACHABLE } from "../../defence/terrain.ts";
import { type Monster, type Squad, Status } from "../../defence/world.ts";
import { likelyHeading, pathsFrom } from "./paths.ts";

/** How much each cell matters. Cells that do not are left out. */
type Heat = Map<number, number>;

/** Where monsters are going to be. */
export interface Outlook {
  /** Before a friend moved now would wake. */
  soon: Heat;
  later: Heat;
}

/** Seconds that a move costs: the hand, and then the waking. */
const MOVE_SECONDS = WAKE_SECONDS + 0.8;
const HORIZON_SECONDS = 9;
/** A monster this many seconds behind the leader matters about a third as much. */
const FRONT_SECONDS = 8;
const MOST_FOLLOWED = 24;
/** A cell at the hearth's end of the route counts this much less than one at the nest's, where a fight can start early. */
const EARLY_BIAS = 0.65;

function addHeat(heat: Heat, cell: number, amount: number): void {
  heat.set(cell, (heat.get(cell) ?? 0) + amount);
}

/** Between waves: the routes from the nests that the next wave uses. */
export function outlookOfRoutes(board: Board, squads: Squad[]): Outlook {
  const later: Heat = new Map();
  for (const path of pathsFrom(board, new Set(squads.map((squad) => squad.nest)))) {
    for (const [step, { cell }] of path.entries()) addHeat(later, cell, 1 - (EARLY_BIAS * step) / path.length);
  }
  return { soon: new Map(), later };
}

const secondsInNest = (monster: Monster): number =>
  monster.status === Status.waiting ? monster.bobs * BOB_SECONDS : 0;

/** In a wave: follows the monsters that will reach the hearth first down their routes. */
export function outlookOfMonsters(board: Board, monsters: Monster[]): Outlook {
  const front = monsters
    .filter((monster) => monster.status !== Status.eyes && board.toHearth[monster.to] !== UNREACHABLE)
    .map((monster) => {
      const eta = secondsInNest(monster) + board.toHearth[monster.to] / MONSTERS[monster.kind].speed;
      return { monster, eta };
    })
    .sort((a, b) => a.eta - b.eta);
  const outlook: Outlook = { soon: new Map(), later: new Map() };
  const stride = Math.ceil(front.length / MOST_FOLLOWED);
  for (let index = 0; index < front.length; index += stride) {
    const { monster, eta } = front[index];
    const { speed, cost } = MONSTERS[monster.kind];
    const weight = cost * Math.exp((front[0].eta - eta) / FRONT_SECONDS);
    const stepSeconds = 1 / speed;
    let { to: cell, heading } = monster;
    for (let time = secondsInNest(monster); time < HORIZON_SECONDS && board.toHearth[cell] > 0; time += stepSeconds) {
      addHeat(time < MOVE_SECONDS ? outlook.soon : outlook.later, cell, weight * stepSeconds);
      heading = likelyHeading(board, cell, heading);
      cell = board.links[cell * 4 + heading];
    }
  }
  return outlook;
}
