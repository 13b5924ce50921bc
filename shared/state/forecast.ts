// Runs the server's own rules of building on a copy of the synced state.
import { cellAt, NO_CELL } from "../core/grid.ts";
import { createSpot, locate } from "../core/legs.ts";
import type { Outcome } from "../core/mode.ts";
import type { PlayerId } from "../core/players.ts";
import { type Board, createBoard, reflow } from "../defence/board.ts";
import { build } from "../defence/building.ts";
import type { BuildCommand } from "../defence/commands.ts";
import { createKit, ITEMS } from "../defence/kit.ts";
import type { Plot } from "../defence/plot.ts";
import { createFriend } from "../defence/posts.ts";
import { type Quota, quotaOn, teamWalls, wallShare } from "../defence/quotas.ts";
import { readTerrain, type Terrain } from "../defence/terrain.ts";
import { NEVER } from "../defence/walker.ts";
import { type Friend, type Item, Status } from "../defence/world.ts";
import type { DefenceState } from "./defence.ts";
import type { MatchState } from "./match.ts";

/** Friends that only a forecast has placed have ids from here up. */
export const FIRST_UNCONFIRMED_ID = 2 ** 29;

export interface Forecast {
  /** With its flow field up to date. */
  board: Board;
  grid: number[];
  friends: Pick<Friend, "id" | "kind" | "owner" | "post" | "facing">[];
  /** The sender's. */
  quotas: Record<Item, Quota>;
  teamWalls: number;
  /** One for each command. */
  outcomes: Outcome[];
}

// A cache only: no edit changes the terrain, and another map comes in another state.
const terrains = new WeakMap<DefenceState, Terrain>();

/** What the board would be if `by` sent these commands now. The match must be one of Defence. */
export function forecast(state: MatchState, by: PlayerId, commands: readonly BuildCommand[]): Forecast {
  const defence = state.defence as DefenceState;
  const map = { width: defence.width, height: defence.height, grid: defence.grid.toArray() };
  const terrain = terrains.get(defence) ?? readTerrain(map);
  terrains.set(defence, terrain);
  const board = createBoard(map, terrain);
  const plot: Plot = {
    ...map,
    tick: state.tick,
    stage: state.phase === "wave" ? "wave" : "build",
    wave: defence.wave,
    sandbox: state.settings.sandbox,
    ownWallsOnly: state.settings.ownWallsOnly,
    kits: {},
    friends: [],
    monsters: [],
    nextId: FIRST_UNCONFIRMED_ID,
    revision: 0,
    gridRevision: 0,
    teamRevision: 0,
  };
  copyKits(defence, plot);
  if (commands.length > 0) copyMonsters(defence, plot, board);
  copyFriends(defence, plot, board);
  const outcomes = commands.map((command) => build(plot, board, by, command, []));
  reflow(board);
  const quotas = Object.fromEntries(ITEMS.map((item) => [item, quotaOn(plot, board, by, item)]));
  const { grid, friends } = plot;
  return { board, grid, friends, quotas: quotas as Forecast["quotas"], teamWalls: teamWalls(board), outcomes };
}

function copyKits(defence: DefenceState, plot: Plot): void {
  defence.quotas.forEach(({ items }, player) => {
    const kit = createKit();
    items.forEach(({ used, limit, level }, key) => {
      const item = key as Item;
      kit.owned[item] = limit;
      if (item === "pellet") kit.pelletsLaid = used;
      else if (item !== "wall") kit.levels[item] = level;
    });
    plot.kits[player as PlayerId] = kit;
  });
  for (const kit of Object.values(plot.kits)) kit.owned.wall -= wallShare(plot);
}

function copyMonsters(defence: DefenceState, plot: Plot, board: Board): void {
  const spot = createSpot();
  const exits = new Map<string, number>();
  defence.omens.forEach(({ kind, monster, cell }) => {
    if (kind === "dig") exits.set(String(monster), cell);
  });
  defence.enemies.forEach((enemy, id) => {
    const { status, nest = 0 } = enemy;
    const tunnelEnd = status === Status.tunnelling ? locate(board, enemy, NEVER, spot).cell : NO_CELL;
    const { cell, to } = locate(board, enemy, plot.tick, spot);
    plot.monsters.push({ cell, to, status, nest, exit: exits.get(id) ?? tunnelEnd });
  });
}

function copyFriends(defence: DefenceState, plot: Plot, board: Board): void {
  const spot = createSpot();
  defence.friends.forEach((seen, id) => {
    const friend = createFriend(plot, seen.kind, seen.owner, cellAt(plot, seen.x, seen.y));
    const { cell, to } = locate(board, seen, plot.tick, spot);
    const { heading: facing, bagged, wakeAt, stunnedUntil } = seen;
    const marks = seen.trail?.toArray() ?? [];
    plot.friends.push(Object.assign(friend, { id: Number(id), cell, to, facing, bagged, wakeAt, stunnedUntil, marks }));
  });
}
