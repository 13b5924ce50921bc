import { PLAYER_IDS, type PlayerId } from "../../core/players.ts";
import type { Random } from "../../core/random.ts";
import type { RefusalCode } from "../../core/refusals.ts";
import { seconds } from "../../core/time.ts";
import { boardOf } from "../../defence/arena.ts";
import { type Board, createBoard } from "../../defence/board.ts";
import { strengthNow } from "../../defence/friends/behaviour.ts";
import { teamWalls, wallBudget, wallShare } from "../../defence/quotas.ts";
import { isSolid, Tile, tileOf } from "../../defence/tiles.ts";
import type { Friend, World } from "../../defence/world.ts";
import { tryRuns } from "./draft.ts";
import { designMaze } from "./maze.ts";
import { type Allowance, draftsABeat, pursue, type Search } from "./search.ts";
import { glide } from "./trail.ts";

/** Walls planned at once. Planning ahead of the quota is what makes two walls a wave add up to long runs. */
const LEAST_PLANNED = 16;
const MOST_PLANNED = 160;
const DRAFTS_A_WALL = 40;
const LONGEST_THOUGHT = seconds(3);
/** Waves to wait after finding nothing worth building. */
const WAVES_OF_REST = 4;

/** Walls that a player can still build. A bot keeps to the usual share in a sandbox too. */
export function spareWalls(world: World, player: PlayerId): number {
  const board = boardOf(world);
  const own = wallShare(world) + (world.kits[player]?.owned.wall ?? 0) - board.walls[PLAYER_IDS.indexOf(player) + 1];
  return Math.max(0, Math.min(own, wallBudget(world) - teamWalls(board)));
}

/** The one maze that all the bots in a room build, fitted round whatever people build. */
export class Blueprint {
  /** Walls that nobody has started on, in the order to build them. */
  private strokes: number[][] = [];
  private search: Search<number[][]> | undefined;
  /** The grid as last seen. */
  private readonly seen: number[];
  private seenRevision: number;
  /** Cells that the design counts on becoming solid. */
  private readonly expected = new Set<number>();
  /** Where someone erased a wall. Bots do not build there again. */
  private readonly cleared = new Set<number>();
  private builders: readonly PlayerId[] = [];
  private outdated = true;
  private restsUntilWave = 0;

  constructor(
    private readonly world: World,
    private readonly random: Random,
  ) {
    this.seen = world.grid.slice();
    this.seenRevision = world.gridRevision;
  }

  /** Until this is true, the route is about to change. */
  get isSettled(): boolean {
    return !this.search;
  }

  /** One beat of keeping the design up to date. No new one is begun while a stretch of wall is `underWay`. */
  study(builders: readonly PlayerId[], underWay: boolean, allowance: Allowance): void {
    const { world } = this;
    this.builders = builders;
    if (this.seenRevision !== world.gridRevision) this.noticeEdits();
    const wanted = this.outdated || (this.strokes.length === 0 && world.wave >= this.restsUntilWave);
    if (wanted && !this.search && !underWay && (world.stage === "build" || world.wave === 1)) this.design();
    const result = this.search && pursue(this.search, allowance);
    if (!result) return;
    this.search = undefined;
    this.strokes = result.found;
    for (const cell of result.found.flat()) this.expected.add(cell);
    if (result.found.length === 0) this.restsUntilWave = world.wave + WAVES_OF_REST;
  }

  /** Hands over the next stretch of wall to build, of at most `most` cells. */
  take(most: number): number[] {
    while (this.strokes.length > 0) {
      const stroke = this.strokes[0].filter((cell) => this.world.grid[cell] === Tile.floor && !this.cleared.has(cell));
      this.strokes[0] = stroke.slice(most);
      if (stroke.length <= most) this.strokes.shift();
      if (stroke.length > 0) return stroke.slice(0, most);
    }
    return [];
  }

  /** A refused wall waits for a passer-by to move on. Any other cause means that the design no longer fits. */
  giveBack(cell: number, cause: RefusalCode): void {
    const passing = this.world.monsters.length > 0 || cause === "occupied";
    if (passing && !this.fixedPosts().includes(cell)) this.strokes.unshift([cell]);
    else {
      this.strokes = [];
      this.outdated = true;
    }
  }

  expects(cell: number): boolean {
    return this.expected.has(cell);
  }

  /** A board to try things on: gliding Nurikabes have finished, and what must stay open takes no wall. */
  scratch(): Board {
    const { world } = this;
    const grid = world.grid.slice();
    const board = createBoard({ width: world.width, height: world.height, grid }, boardOf(world));
    for (const friend of world.friends) {
      if (friend.kind !== "nurikabe" || !friend.rushing) continue;
      const trail = glide(board, friend.post, friend.facing, strengthNow(world, friend) - friend.marks.length);
      const { worth, strokes } = tryRuns(board, [trail], trail.length);
      for (const cell of worth > 0 ? strokes.flat() : []) grid[cell] = Tile.trail;
    }
    for (const cell of [...this.cleared, ...this.fixedPosts()]) if (grid[cell] === Tile.floor) grid[cell] = Tile.path;
    return board;
  }

  /** Where friends stand that no bot will move out of a wall's way. */
  private fixedPosts(): number[] {
    const stays = ({ kind, owner }: Friend) => kind === "nurikabe" || !this.builders.includes(owner);
    return this.world.friends.filter(stays).map(({ post }) => post);
  }

  private design(): void {
    const { world } = this;
    const spare = this.builders.reduce((sum, player) => sum + spareWalls(world, player), 0);
    if (spare === 0) return;
    const walls = Math.min(MOST_PLANNED, Math.max(LEAST_PLANNED, spare));
    const drafts = Math.min(walls * DRAFTS_A_WALL, draftsABeat(world) * LONGEST_THOUGHT);
    const board = this.scratch();
    this.expected.clear();
    for (const [cell, value] of board.grid.entries()) if (value === Tile.trail) this.expected.add(cell);
    this.strokes = [];
    this.outdated = false;
    this.search = designMaze(board, walls, drafts, this.random);
  }

  private noticeEdits(): void {
    const { seen, world } = this;
    this.seenRevision = world.gridRevision;
    for (let cell = 0; cell < seen.length; cell++) {
      const before = seen[cell];
      const now = world.grid[cell];
      if (before === now) continue;
      seen[cell] = now;
      if (isSolid(before) === isSolid(now)) continue;
      if (tileOf(before) === Tile.wall) this.cleared.add(cell);
      this.outdated ||= isSolid(before) || !this.expected.has(cell);
    }
  }
}
