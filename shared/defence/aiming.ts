import { CELL, createSpot, locate, type Spot } from "../core/legs.ts";
import type { Arena } from "./arena.ts";
import type { Board } from "./board.ts";
import type { FriendKind } from "./content/friends.ts";
import { flightTicks } from "./shots.ts";
import { middleX, middleY } from "./walker.ts";
import type { Monster } from "./world.ts";

/** How far a spot is from the hearth by route, in units of `CELL`. */
function routeLeft(board: Board, spot: Spot): number {
  const along = Math.abs(spot.x - middleX(board, spot.cell)) + Math.abs(spot.y - middleY(board, spot.cell));
  return Math.min(board.toHearth[spot.cell] * CELL + along, board.toHearth[spot.to] * CELL + CELL - along);
}

/** Of the monsters within `range` cells of a point, the one nearest the hearth by route. */
export function foremost({ board, crowd }: Arena, x: number, y: number, range: number, except?: Monster) {
  let best: Monster | undefined;
  let least = Number.POSITIVE_INFINITY;
  crowd.within(board, x, y, range * CELL, (monster, spot) => {
    const left = routeLeft(board, spot);
    if (monster === except || left > least || (left === least && monster.id > (best as Monster).id)) return;
    best = monster;
    least = left;
  });
  return best;
}

/** Where to throw from a point so as to meet a monster that keeps to its leg, and when the throw lands. */
export function lead({ board, world }: Arena, kind: FriendKind, fromX: number, fromY: number, monster: Monster) {
  const spot = createSpot();
  let flight = 0;
  for (let guess = 0; guess < 4; guess++) {
    locate(board, monster, world.tick + flight, spot);
    flight = flightTicks(kind, Math.sqrt((spot.x - fromX) ** 2 + (spot.y - fromY) ** 2));
  }
  return { x: spot.x, y: spot.y, lands: world.tick + flight };
}
