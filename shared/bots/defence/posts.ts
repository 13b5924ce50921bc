// What each cell is worth as a post for each kind of friend.
import { columnOf, NO_CELL, rowOf, type TileMap } from "../../core/grid.ts";
import type { PlayerId } from "../../core/players.ts";
import { boardOf } from "../../defence/arena.ts";
import { FRIENDS, type FriendKind } from "../../defence/content/friends.ts";
import { levelOf } from "../../defence/friends/behaviour.ts";
import { roamStep } from "../../defence/friends/roaming.ts";
import { isFirmTrail } from "../../defence/posts.ts";
import { canRoam, Tile, tileOf } from "../../defence/tiles.ts";
import { squareApart } from "../../defence/walker.ts";
import type { Friend, World } from "../../defence/world.ts";
import type { Outlook } from "./outlook.ts";

/** Cells within which a friend does its work. A Muncher patrols further, but bites most near its post. */
const reachOf = (kind: FriendKind): number => (kind === "muncher" ? 2 : FRIENDS[kind].range);

/** It is worth only as much as the friends near it. */
export const isHelper = (kind: FriendKind): boolean => kind === "elf" || kind === "snowman";

const isShooter = ({ kind }: Friend): boolean => !isHelper(kind) && kind !== "nurikabe";

/** A sentry on floor costs a wall, so the floor must be this many times better than any wall or rock. */
const FLOOR_HANDICAP = 2.5;
/** What is left of a cell's worth to a Snowman or Elf when another of its kind already serves it. */
const OVERLAP = 0.15;
/** A Snowman's or Elf's worth depends on the friends round it, which are weighed for this many of the busiest cells. */
const SHORTLIST = 12;
/** An Elf that stays is at work for about half as long again as one that must wake. */
const ELF_HEAD_START = 1.5;

export interface Post {
  cell: number;
  worth: number;
}

/** Values posts against one outlook. All the bots in a room share it, so the sums are done once. */
export class Posts {
  private readonly rankings = new Map<FriendKind, Post[]>();
  private readonly covers = new Map<number, Float32Array>();
  private readonly taken: Set<number>;

  constructor(
    private readonly world: World,
    private readonly outlook: Outlook,
  ) {
    this.taken = new Set(world.friends.map(({ post }) => post));
  }

  /** Keeps other bots off a cell that one is on its way to. */
  claim(cell: number): void {
    this.taken.add(cell);
  }

  /** What a friend would achieve by staying: unlike one that moves, it is at work at once. */
  worthOfStaying(friend: Friend): number {
    const { kind, post, owner } = friend;
    const later = this.worthAt(kind, post, owner, friend);
    if (kind === "elf") return later * ELF_HEAD_START;
    // A Reindeer's range lies along its lanes, so what it can reach at once is taken to be a Santa's circle.
    const reach = reachOf(kind === "reindeer" ? "santa" : kind);
    let soon = 0;
    for (const [cell, amount] of this.outlook.soon) {
      if (squareApart(this.world, cell, post) <= reach ** 2) soon += amount;
    }
    return later + soon * (kind === "snowman" ? this.supportAt(post) : 1);
  }

  /** The best free post that `allowed` passes. `moving` is the friend itself, where it is on the board already. */
  best(kind: FriendKind, owner: PlayerId, allowed: (cell: number) => boolean, moving?: Friend): Post | undefined {
    const helps = isHelper(kind);
    let best: Post | undefined;
    let weighed = 0;
    for (const { cell, worth: plain } of this.ranking(kind)) {
      if (this.taken.has(cell) || !allowed(cell)) continue;
      if (!helps) return { cell, worth: plain };
      const worth = this.worthAt(kind, cell, owner, moving) / this.handicap(kind, cell);
      if (!best || worth > best.worth) best = { cell, worth };
      if (++weighed === SHORTLIST) break;
    }
    return best;
  }

  private handicap(kind: FriendKind, cell: number): number {
    return FRIENDS[kind].stands === "sentry" && this.world.grid[cell] === Tile.floor ? FLOOR_HANDICAP : 1;
  }

  /** Cells that can hold the kind, the busiest first. */
  private ranking(kind: FriendKind): Post[] {
    let ranking = this.rankings.get(kind);
    if (ranking) return ranking;
    const { world } = this;
    const heat = this.outlook.later;
    ranking = [];
    if (FRIENDS[kind].stands === "roamer") {
      for (const cell of heat.keys()) {
        if (canRoam(world.grid[cell])) ranking.push({ cell, worth: this.trafficAt(kind, cell) });
      }
    } else {
      const cover = this.cover(reachOf(kind === "elf" ? "santa" : kind));
      for (let cell = 0; cell < cover.length; cell++) {
        if (cover[cell] === 0) continue;
        const tile = tileOf(world.grid[cell]);
        const buildable = tile === Tile.floor && world.stage === "build" && !heat.has(cell);
        if (tile === Tile.wall || tile === Tile.rock || buildable || isFirmTrail(world, cell)) {
          ranking.push({ cell, worth: cover[cell] / this.handicap(kind, cell) });
        }
      }
    }
    ranking.sort((a, b) => b.worth - a.worth);
    this.rankings.set(kind, ranking);
    return ranking;
  }

  private worthAt(kind: FriendKind, cell: number, owner: PlayerId, self?: Friend): number {
    if (kind === "elf") return this.hasteAt(cell, owner, self);
    const traffic = this.trafficAt(kind, cell);
    if (kind !== "snowman") return traffic;
    return traffic * this.supportAt(cell) * (this.isServed("snowman", cell, self) ? OVERLAP : 1);
  }

  private trafficAt(kind: FriendKind, cell: number): number {
    if (kind !== "reindeer") return this.cover(reachOf(kind))[cell];
    const board = boardOf(this.world);
    const lanes = [0, 1, 2, 3].map((heading) => {
      let sum = 0;
      let ahead = roamStep(board, cell, heading);
      for (let step = 0; step < FRIENDS.reindeer.range && ahead !== NO_CELL; step++) {
        sum += this.outlook.later.get(ahead) ?? 0;
        ahead = roamStep(board, ahead, heading);
      }
      return sum;
    });
    // It charges down one lane at a time, so the best lane counts twice.
    return (Math.max(...lanes) + lanes[0] + lanes[1] + lanes[2] + lanes[3]) / 2;
  }

  /** A chill is worth more where others are shooting. */
  private supportAt(cell: number): number {
    let shooters = 1;
    for (const friend of this.world.friends) {
      if (isShooter(friend) && squareApart(this.world, friend.post, cell) <= FRIENDS.santa.range ** 2) shooters++;
    }
    return Math.sqrt(shooters);
  }

  private hasteAt(cell: number, owner: PlayerId, self?: Friend): number {
    const { world } = this;
    const cover = this.cover(reachOf("santa"));
    let worth = 0;
    for (const friend of world.friends) {
      if (!isShooter(friend) || squareApart(world, friend.post, cell) > FRIENDS.elf.range ** 2) continue;
      const share = (friend.owner === owner ? 1 : 2) * (this.isServed("elf", friend.post, self) ? OVERLAP : 1);
      worth += cover[friend.post] * (levelOf(world, friend) + 1) * share;
    }
    return worth;
  }

  private isServed(kind: FriendKind, cell: number, self?: Friend): boolean {
    const { world } = this;
    const reach = FRIENDS[kind].range ** 2;
    return world.friends.some(
      (other) => other.kind === kind && other !== self && squareApart(world, other.post, cell) <= reach,
    );
  }

  /** For each cell, the heat within `range` of it. */
  private cover(range: number): Float32Array {
    const known = this.covers.get(range);
    if (known) return known;
    const cover = new Float32Array(this.world.grid.length);
    for (const [hot, amount] of this.outlook.later) {
      forCellsWithin(this.world, hot, range, (cell) => {
        cover[cell] += amount;
      });
    }
    this.covers.set(range, cover);
    return cover;
  }
}

function forCellsWithin(map: TileMap, centre: number, range: number, visit: (cell: number) => void): void {
  const x = columnOf(map, centre);
  const y = rowOf(map, centre);
  const reach = Math.floor(range);
  for (let row = Math.max(0, y - reach); row <= Math.min(map.height - 1, y + reach); row++) {
    const across = Math.floor(Math.sqrt(range * range - (row - y) * (row - y)));
    const last = row * map.width + Math.min(map.width - 1, x + across);
    for (let cell = row * map.width + Math.max(0, x - across); cell <= last; cell++) visit(cell);
  }
}
