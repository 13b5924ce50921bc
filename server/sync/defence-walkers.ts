import { ArraySchema } from "@colyseus/schema";
import { columnOf, rowOf } from "../../shared/core/grid.ts";
import { copyLeg } from "../../shared/core/legs.ts";
import { arenaOf } from "../../shared/defence/arena.ts";
import type { MonsterChanges } from "../../shared/defence/changes.ts";
import { healthInEighths } from "../../shared/defence/damage.ts";
import { levelOf } from "../../shared/defence/friends/behaviour.ts";
import { type Friend, type Monster, Status, type World } from "../../shared/defence/world.ts";
import { type DefenceState, EnemyState, FriendState } from "../../shared/state/defence.ts";

/** Keeps the enemies and friends of the state in step with those that the world reports as changed. */
export class WalkerSync {
  private readonly enemies = new Map<number, EnemyState>();
  private readonly friends = new Map<number, FriendState>();
  private readonly changes: MonsterChanges;
  private seen = -1;

  constructor(
    private readonly world: World,
    private readonly state: DefenceState,
  ) {
    this.changes = arenaOf(world).changes = { looks: [], legs: [...world.monsters] };
  }

  update(): void {
    const { world, seen, changes } = this;
    for (const monster of changes.legs) if (monster.health > 0) copyLeg(monster, this.showEnemy(monster));
    for (const monster of changes.looks) if (monster.health > 0) this.showEnemy(monster);
    changes.legs.length = changes.looks.length = 0;
    if (world.revision === seen) return;
    for (const friend of world.friends) if (friend.revision > seen) this.showFriend(friend);
    this.seen = world.revision;
  }

  dropEnemy(id: number): void {
    if (this.enemies.delete(id)) this.state.enemies.delete(String(id));
  }

  dropAbsentFriends(): void {
    const present = new Set(this.world.friends.map(({ id }) => id));
    for (const id of this.friends.keys()) {
      if (present.has(id)) continue;
      this.friends.delete(id);
      this.state.friends.delete(String(id));
    }
  }

  private showEnemy(monster: Monster): EnemyState {
    let shown = this.enemies.get(monster.id);
    if (!shown) {
      shown = new EnemyState();
      shown.kind = monster.kind;
      if (monster.kind === "ghost") shown.variant = monster.variant;
      this.enemies.set(monster.id, shown);
      this.state.enemies.set(String(monster.id), shown);
    }
    shown.status = monster.status;
    shown.health = healthInEighths(monster);
    if (monster.frights > 0) shown.until = monster.until;
    if (monster.status === Status.eyes) shown.nest = monster.nest;
    return shown;
  }

  private showFriend(friend: Friend): void {
    const { world } = this;
    let shown = this.friends.get(friend.id);
    if (!shown) {
      shown = new FriendState();
      shown.kind = friend.kind;
      shown.owner = friend.owner;
      if (friend.kind === "nurikabe") shown.trail = new ArraySchema();
      copyLeg(friend, shown);
      this.friends.set(friend.id, shown);
      this.state.friends.set(String(friend.id), shown);
    } else if (friend.legRevision > this.seen) copyLeg(friend, shown);
    shown.x = columnOf(world, friend.post);
    shown.y = rowOf(world, friend.post);
    shown.level = levelOf(world, friend);
    shown.heading = friend.facing;
    shown.rushing = friend.rushing;
    shown.wakeAt = friend.wakeAt;
    shown.stunnedUntil = friend.stunnedUntil;
    shown.frozen = friend.frozen;
    shown.bagged = friend.bagged;
    shown.shotTick = friend.shotTick;
    shown.shotX = friend.shotX;
    shown.shotY = friend.shotY;
    const { trail } = shown;
    if (trail && (trail.length !== friend.marks.length || trail.at(-1) !== friend.marks.at(-1))) {
      trail.clear();
      trail.push(...friend.marks);
    }
  }
}
