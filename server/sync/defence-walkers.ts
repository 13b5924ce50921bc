import { ArraySchema } from "@colyseus/schema";
import { columnOf, rowOf } from "../../shared/core/grid.ts";
import type { Leg } from "../../shared/core/legs.ts";
import { healthInEighths } from "../../shared/defence/damage.ts";
import { levelOf } from "../../shared/defence/friends/behaviour.ts";
import { type Friend, type Monster, Status, type Walker, type World } from "../../shared/defence/world.ts";
import { type DefenceState, EnemyState, FriendState } from "../../shared/state/defence.ts";

/** Keeps the enemies and friends of the state in step with those that the world has stamped as changed. */
export class WalkerSync {
  private readonly enemies = new Map<number, EnemyState>();
  private readonly friends = new Map<number, FriendState>();
  private seen = -1;

  constructor(
    private readonly world: World,
    private readonly state: DefenceState,
  ) {}

  update(): void {
    const { world, seen } = this;
    if (world.revision === seen) return;
    for (const monster of world.monsters) if (monster.revision > seen) this.showEnemy(monster);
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

  private showEnemy(monster: Monster): void {
    let shown = this.enemies.get(monster.id);
    if (!shown) {
      shown = new EnemyState();
      shown.kind = monster.kind;
      if (monster.kind === "ghost") shown.variant = monster.variant;
      showLeg(monster, shown);
      this.enemies.set(monster.id, shown);
      this.state.enemies.set(String(monster.id), shown);
    } else if (monster.legRevision > this.seen) showLeg(monster, shown);
    shown.status = monster.status;
    shown.health = healthInEighths(monster);
    if (monster.frights > 0) shown.until = monster.until;
    if (monster.status === Status.eyes) shown.nest = monster.nest;
  }

  private showFriend(friend: Friend): void {
    const { world } = this;
    let shown = this.friends.get(friend.id);
    if (!shown) {
      shown = new FriendState();
      shown.kind = friend.kind;
      shown.owner = friend.owner;
      if (friend.kind === "nurikabe") shown.trail = new ArraySchema();
      showLeg(friend, shown);
      this.friends.set(friend.id, shown);
      this.state.friends.set(String(friend.id), shown);
    } else if (friend.legRevision > this.seen) showLeg(friend, shown);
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

function showLeg(walker: Walker, shown: Leg): void {
  shown.tick = walker.tick;
  shown.cell = walker.cell;
  shown.offset = walker.offset;
  shown.speed = walker.speed;
  shown.steps = walker.steps;
  shown.slow = walker.slow;
}
