import { circlesHit } from "../core/circles.ts";
import { CELL, createSpot, type Ground, locate, type Spot } from "../core/legs.ts";
import { MONSTERS } from "./content/monsters.ts";
import { type Monster, Status, type World } from "./world.ts";

/** No monster reaches further than this from its centre. */
const WIDEST_RADIUS = (Math.max(...Object.values(MONSTERS).map(({ size }) => size)) * CELL) / 2;

export const isTouchable = ({ status, health }: Monster): boolean =>
  health > 0 && (status === Status.walking || status === Status.frightened || status === Status.digging);

export type Visitor = (monster: Monster, spot: Spot) => void;

/** Monsters by the cell that they are leaving. The order within a cell means nothing: break ties by id. */
export class Crowd {
  private readonly cells: (Monster[] | undefined)[];
  private readonly counts: Uint16Array;
  private readonly spot = createSpot();

  constructor(private readonly world: World) {
    this.cells = new Array(world.grid.length).fill(undefined);
    this.counts = new Uint16Array(world.grid.length);
    for (const monster of world.monsters) this.add(monster);
  }

  add(monster: Monster): void {
    this.cells[monster.cell] ??= [];
    (this.cells[monster.cell] as Monster[])[this.counts[monster.cell]++] = monster;
  }

  /** `cell` is where it was added. */
  remove(monster: Monster, cell: number): void {
    const here = this.cells[cell] as Monster[];
    const last = --this.counts[cell];
    let index = last;
    while (here[index] !== monster) index--;
    here[index] = here[last];
  }

  /** How many of the monsters that are leaving a cell pass the test. */
  countAt(cell: number, test: (monster: Monster) => boolean = isTouchable): number {
    let count = 0;
    for (let index = this.counts[cell] - 1; index >= 0; index--)
      if (test((this.cells[cell] as Monster[])[index])) count++;
    return count;
  }

  /** Visits each touchable monster whose centre is within `range` of a point. */
  within(ground: Ground, x: number, y: number, range: number, visit: Visitor): void {
    this.search(ground, x, y, range, false, visit);
  }

  /** Visits each touchable monster whose circle overlaps this one. */
  hitBy(ground: Ground, x: number, y: number, radius: number, visit: Visitor): void {
    this.search(ground, x, y, radius, true, visit);
  }

  private search(ground: Ground, x: number, y: number, radius: number, bodies: boolean, visit: Visitor): void {
    const { width, height, tick } = this.world;
    const { cells, counts, spot } = this;
    // A monster is up to one cell from the middle of the cell that it is leaving.
    const reach = radius + (bodies ? WIDEST_RADIUS : 0) + CELL / 2;
    const left = Math.max(0, Math.floor((x - reach) / CELL));
    const right = Math.min(width - 1, Math.floor((x + reach) / CELL));
    const bottom = Math.min(height - 1, Math.floor((y + reach) / CELL));
    for (let row = Math.max(0, Math.floor((y - reach) / CELL)); row <= bottom; row++) {
      for (let cell = row * width + left, end = row * width + right; cell <= end; cell++) {
        for (let index = counts[cell] - 1; index >= 0; index--) {
          const monster = (cells[cell] as Monster[])[index];
          if (!isTouchable(monster)) continue;
          locate(ground, monster, tick, spot);
          const body = bodies ? (MONSTERS[monster.kind].size * CELL) / 2 : 1;
          if (circlesHit(spot.x - x, spot.y - y, radius, body)) visit(monster, spot);
        }
      }
    }
  }
}
