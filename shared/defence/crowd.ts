import { circlesHit } from "../core/circles.ts";
import { columnOf, rowOf } from "../core/grid.ts";
import { CELL, createSpot, type Ground, locate, type Spot } from "../core/legs.ts";
import { MONSTERS } from "./content/monsters.ts";
import { middleX, middleY } from "./walker.ts";
import { type Monster, Status, type World } from "./world.ts";

/** No monster reaches further than this from its centre. */
const WIDEST_RADIUS = (Math.max(...Object.values(MONSTERS).map(({ size }) => size)) * CELL) / 2;

export const isTouchable = ({ status, health }: Monster): boolean =>
  health > 0 && (status === Status.walking || status === Status.frightened || status === Status.digging);

export type Visitor = (monster: Monster, spot: Spot) => void;

/** A block is 2 to this power cells on a side. */
const BLOCK_BITS = 2;

/** Monsters by the block of the cell that they are leaving. The order in a block means nothing: break ties by id. */
export class Crowd {
  private readonly blocks: Monster[][];
  private readonly blocksAcross: number;
  private readonly spot = createSpot();

  constructor(private readonly world: World) {
    this.blocksAcross = ((world.width - 1) >> BLOCK_BITS) + 1;
    this.blocks = Array.from({ length: this.blockOf(world.grid.length - 1) + 1 }, () => []);
    for (const monster of world.monsters) this.add(monster);
  }

  add(monster: Monster): void {
    this.blocks[this.blockOf(monster.cell)].push(monster);
  }

  remove(monster: Monster): void {
    const block = this.blocks[this.blockOf(monster.cell)];
    let index = 0;
    while (block[index] !== monster) index++;
    block[index] = block[block.length - 1];
    block.pop();
  }

  /** Call just before the monster's `cell` becomes this one. */
  move(monster: Monster, cell: number): void {
    if (this.blockOf(cell) === this.blockOf(monster.cell)) return;
    this.remove(monster);
    this.blocks[this.blockOf(cell)].push(monster);
  }

  /** How many of the monsters that are leaving a cell pass the test. */
  countAt(cell: number, test: (monster: Monster) => boolean = isTouchable): number {
    let count = 0;
    for (const monster of this.blocks[this.blockOf(cell)]) if (monster.cell === cell && test(monster)) count++;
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

  /** Visits each monster, touchable or not, that is leaving a cell whose middle is within `reach` of a point. */
  near(x: number, y: number, reach: number, visit: (monster: Monster) => void): void {
    const { world, blocks, blocksAcross } = this;
    const { width, height } = world;
    const left = Math.max(0, Math.ceil((x - reach) / CELL - 0.5)) >> BLOCK_BITS;
    const right = Math.min(width - 1, Math.floor((x + reach) / CELL - 0.5)) >> BLOCK_BITS;
    const top = Math.max(0, Math.ceil((y - reach) / CELL - 0.5)) >> BLOCK_BITS;
    const bottom = Math.min(height - 1, Math.floor((y + reach) / CELL - 0.5)) >> BLOCK_BITS;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const block = blocks[row * blocksAcross + column];
        for (let index = 0; index < block.length; index++) {
          const monster = block[index];
          const dx = middleX(world, monster.cell) - x;
          const dy = middleY(world, monster.cell) - y;
          if (circlesHit(dx, dy, reach, 1)) visit(monster);
        }
      }
    }
  }

  private blockOf(cell: number): number {
    return (rowOf(this.world, cell) >> BLOCK_BITS) * this.blocksAcross + (columnOf(this.world, cell) >> BLOCK_BITS);
  }

  private search(ground: Ground, x: number, y: number, radius: number, bodies: boolean, visit: Visitor): void {
    const { spot, world } = this;
    // A monster is up to one cell from the middle of the cell that it is leaving.
    this.near(x, y, radius + (bodies ? WIDEST_RADIUS : 0) + CELL, (monster) => {
      if (!isTouchable(monster)) return;
      locate(ground, monster, world.tick, spot);
      const body = bodies ? (MONSTERS[monster.kind].size * CELL) / 2 : 1;
      if (circlesHit(spot.x - x, spot.y - y, radius, body)) visit(monster, spot);
    });
  }
}
