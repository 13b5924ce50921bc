// The same simulation, synced as Colyseus's documentation would have it: positions, in twenty patches a second.
import { type SchemaType, schema, t } from "@colyseus/schema";
import { CELL, createSpot, locate } from "../../shared/core/legs.ts";
import { boardOf } from "../../shared/defence/arena.ts";
import type { Walker, World } from "../../shared/defence/world.ts";
import type { GameEvent } from "../../shared/match/protocol.ts";

const point = () => ({ x: t.number(), y: t.number() });
export const Cursor = schema(point(), "StockCursor");
const Enemy = schema({ kind: t.string(), status: t.uint8(), ...point(), health: t.number() }, "StockEnemy");
const Friend = schema({ kind: t.string(), owner: t.string(), ...point() }, "StockFriend");
const Defence = schema({ grid: t.array("uint8"), enemies: t.map(Enemy), friends: t.map(Friend) }, "StockDefence");
export const StockState = schema({ cursors: t.map(Cursor), defence: Defence }, "Stock");
export type StockState = SchemaType<typeof StockState>;

/** Returns what to call before each patch. It sends no shots, tricks or quotas, which all favours it. */
export function syncStock(world: World, { defence }: StockState): (events: GameEvent[]) => void {
  const enemies = new Map<number, SchemaType<typeof Enemy>>();
  const friends = new Map<number, SchemaType<typeof Friend>>();
  const spot = createSpot();
  const grid = [...world.grid];
  for (const value of grid) defence.grid.push(value);
  let { gridRevision } = world;

  return (events) => {
    const board = boardOf(world);
    const place = (walker: Walker, shown: { x: number; y: number }) => {
      locate(board, walker, world.tick, spot);
      shown.x = spot.x / CELL;
      shown.y = spot.y / CELL;
    };
    for (const event of events.splice(0)) {
      const isGone = event.type === "defeat" || event.type === "leak";
      if (isGone && enemies.delete(event.id)) defence.enemies.delete(String(event.id));
    }
    for (const monster of world.monsters) {
      let enemy = enemies.get(monster.id);
      if (!enemy) {
        enemy = new Enemy().assign({ kind: monster.kind });
        enemies.set(monster.id, enemy);
        defence.enemies.set(String(monster.id), enemy);
      }
      place(monster, enemy);
      enemy.health = monster.health;
      enemy.status = monster.status;
    }
    for (const friend of world.friends) {
      let shown = friends.get(friend.id);
      if (!shown) {
        shown = new Friend().assign({ kind: friend.kind, owner: friend.owner });
        friends.set(friend.id, shown);
        defence.friends.set(String(friend.id), shown);
      }
      place(friend, shown);
    }
    if (gridRevision === world.gridRevision) return;
    ({ gridRevision } = world);
    for (const [cell, value] of world.grid.entries()) if (grid[cell] !== value) defence.grid[cell] = grid[cell] = value;
  };
}
