// The rules of placing, moving and recalling friends.

import { cellAt, EAST, HEADING_NAMES, NO_CELL } from "../core/grid.ts";
import { NO_STEPS } from "../core/legs.ts";
import { LIMITS } from "../core/limits.ts";
import type { Outcome } from "../core/mode.ts";
import type { PlayerId } from "../core/players.ts";
import { isRefusal, type Refusal, type RefusalCode, refuse } from "../core/refusals.ts";
import { seconds } from "../core/time.ts";
import type { Board } from "./board.ts";
import { issueLeg } from "./changes.ts";
import type { BuildCommand } from "./commands.ts";
import { FRIENDS, type FriendKind, TOP_LEVEL, WAKE_SECONDS } from "./content/friends.ts";
import { isElfBeside, levelOf } from "./friends/behaviour.ts";
import { WIND_UP } from "./friends/nurikabe.ts";
import { resumeRest, sendHome } from "./homing.ts";
import type { Plot } from "./plot.ts";
import { hasSpare } from "./quotas.ts";
import { canRoam, ownedBy, ownerOf, Tile, tileOf } from "./tiles.ts";
import { NEVER, standAt } from "./walker.ts";
import { changeTile, whyNoWall } from "./walls.ts";
import type { Friend } from "./world.ts";

type Command<Type> = Extract<BuildCommand, { type: Type }>;

export function createFriend(plot: Plot, kind: FriendKind, owner: PlayerId, post: number): Friend {
  return {
    id: plot.nextId++,
    tick: plot.tick,
    cell: post,
    offset: 0,
    speed: 0,
    steps: NO_STEPS,
    slow: 0,
    to: post,
    heading: EAST,
    due: NEVER,
    kind,
    owner,
    post,
    facing: EAST,
    wakeAt: 0,
    stunnedUntil: 0,
    readyAt: 0,
    frozen: false,
    bagged: 0,
    shotTick: 0,
    shotX: 0,
    shotY: 0,
    marks: [],
    rushing: false,
    chilling: false,
    revision: 0,
    legRevision: 0,
  };
}

function whyNoPost(plot: Plot, board: Board, by: PlayerId, kind: FriendKind, cell: number, moving?: Friend) {
  if (cell === NO_CELL) return "bad-cell";
  if (plot.friends.some((friend) => friend.post === cell && friend !== moving)) return "occupied";
  const value = plot.grid[cell];
  if (FRIENDS[kind].stands === "sentry") return whyNoSentry(plot, board, by, cell);
  const fits = kind === "nurikabe" ? value === Tile.floor || moving?.marks.includes(cell) : canRoam(value);
  return fits ? undefined : "bad-cell";
}

function whyNoSentry(plot: Plot, board: Board, by: PlayerId, cell: number): RefusalCode | undefined {
  const tile = tileOf(plot.grid[cell]);
  if (tile === Tile.wall || tile === Tile.rock) return undefined;
  if (tile !== Tile.trail) return whyNoWall(plot, board, by, cell);
  return isFirmTrail(plot, cell) ? undefined : "bad-cell";
}

/** The trail of a Nurikabe at the top level holds a sentry. */
export function isFirmTrail({ grid, kits }: Plot, cell: number): boolean {
  const owner = tileOf(grid[cell]) === Tile.trail ? ownerOf(grid[cell]) : undefined;
  return owner !== undefined && kits[owner]?.levels.nurikabe === TOP_LEVEL;
}

function takePost(plot: Plot, board: Board, friend: Friend, cell: number): void {
  if (FRIENDS[friend.kind].stands === "sentry" && plot.grid[cell] === Tile.floor) {
    changeTile(plot, board, cell, ownedBy(Tile.wall, friend.owner));
  }
  standAt(friend, cell, plot.tick);
  friend.post = cell;
  friend.marks = [];
  friend.chilling = false;
  friend.rushing = friend.kind === "nurikabe";
  if (friend.rushing) friend.readyAt = plot.tick + WIND_UP;
  const roused = plot.friends.some((elf) => isElfBeside(plot, elf, friend) && levelOf(plot, elf) === TOP_LEVEL);
  friend.wakeAt = plot.stage === "wave" && !roused ? plot.tick + seconds(WAKE_SECONDS) : 0;
  issueLeg(plot, friend);
}

export function placeFriend(plot: Plot, board: Board, by: PlayerId, command: Command<"place">): Outcome {
  const { kind, x, y, heading = "east" } = command;
  const kit = plot.kits[by];
  const cell = cellAt(plot, x, y);
  if (cell === NO_CELL) return refuse("bad-cell");
  if (!kit || !hasSpare(plot, board, by, kind)) return refuse("over-quota");
  if (plot.friends.length >= LIMITS.friendsPerRoom) return refuse("too-many");
  const code = whyNoPost(plot, board, by, kind, cell);
  if (code) return refuse(code);
  const friend = createFriend(plot, kind, by, cell);
  friend.facing = HEADING_NAMES.indexOf(heading);
  resumeRest(kit, friend);
  takePost(plot, board, friend, cell);
  plot.friends.push(friend);
  kit.hasPlaced = true;
  plot.teamRevision++;
  return { id: String(friend.id) };
}

export function ownFriend(plot: Plot, by: PlayerId, id: string): Friend | Refusal {
  const friend = plot.friends.find((candidate) => String(candidate.id) === id);
  if (!friend) return refuse("not-found");
  return friend.owner === by ? friend : refuse("not-yours");
}

/** A friend that its owner may lift off the board now: not one in Krampus's bag, nor a Nurikabe in a wave. */
function liftable(plot: Plot, by: PlayerId, id: string): Friend | Refusal {
  const friend = ownFriend(plot, by, id);
  if (isRefusal(friend)) return friend;
  const held = friend.bagged !== 0 || (friend.kind === "nurikabe" && plot.stage === "wave");
  return held ? refuse("wave-running") : friend;
}

export function moveFriend(plot: Plot, board: Board, by: PlayerId, { id, x, y }: Command<"move">): Outcome {
  const friend = liftable(plot, by, id);
  if (isRefusal(friend)) return friend;
  const cell = cellAt(plot, x, y);
  if (cell === friend.post) return {};
  const code = whyNoPost(plot, board, by, friend.kind, cell, friend);
  if (code) return refuse(code);
  if (friend.kind === "nurikabe") melt(plot, board, friend.marks);
  takePost(plot, board, friend, cell);
  return {};
}

export function recallFriend(plot: Plot, board: Board, by: PlayerId, { id }: Command<"recall">): Outcome {
  const friend = liftable(plot, by, id);
  if (isRefusal(friend)) return friend;
  sendHome(plot, friend);
  if (friend.kind === "nurikabe") melt(plot, board, friend.marks);
  return {};
}

/** Turns a trail back to floor. Sentries on it go home. */
export function melt(plot: Plot, board: Board, trail: readonly number[]): void {
  for (const cell of trail) changeTile(plot, board, cell, Tile.floor);
  for (const sentry of plot.friends.filter(({ post }) => trail.includes(post))) sendHome(plot, sentry);
}
