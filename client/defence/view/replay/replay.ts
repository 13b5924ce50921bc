import { cellAt } from "../../../../shared/core/grid.ts";
import { copyLeg } from "../../../../shared/core/legs.ts";
import { seconds } from "../../../../shared/core/time.ts";
import type { DefenceEvent } from "../../../../shared/defence/events.ts";
import type { Omen, Status } from "../../../../shared/defence/world.ts";
import type { GameEvent } from "../../../../shared/match/protocol.ts";
import type { DefenceState, EnemyState, FriendState, OmenState } from "../../../../shared/state/defence.ts";
import { DrawClock } from "../../../net/draw-clock.ts";
import type { MatchLink } from "../../../net/link.ts";
import { Timeline } from "../../../net/timeline.ts";
import { FriendActor, MonsterActor } from "./actors.ts";
import { Changes } from "./changes.ts";

/** Something for the view to mark with a movement and a sound. */
export type Happening =
  | Extract<DefenceEvent, { type: "toss" | "bounce" | "ping" | "fright" | "swallow" }>
  | { type: "hit" | "defeat" | "leak"; monster: MonsterActor }
  | { type: "status"; monster: MonsterActor; before: Status }
  | { type: "attack" | "charge" | "stun" | "wake" | "level"; friend: FriendActor }
  | { type: "omen" | "trick"; omen: Omen };

type ReplayLink = Pick<MatchLink, "state" | "callbacks" | "onPatch">;

/** With no frames drawn, as in a hidden tab, changes this old are applied unseen so that they never pile up. */
const LONGEST_WAIT = seconds(4);

/** Plays the state's changes back a little late, each at its own tick, so that what is drawn is smooth and in order. */
export class Replay {
  readonly clock = new DrawClock();
  readonly monsters: MonsterActor[] = [];
  readonly monstersById = new Map<number, MonsterActor>();
  /** Friends come, go and change posts at once, as tiles do. */
  readonly friends = new Map<number, FriendActor>();
  readonly omens = new Map<number, Omen>();
  /** Counts the changes to which friends stand where. */
  rosterRevision = 0;

  private readonly timeline = new Timeline<() => void>((change) => change());
  private readonly changes: { enemies: Changes<"enemies">; friends: Changes<"friends">; omens: Changes<"omens"> };
  private readonly stopPatches: () => void;
  private lastPatch: number;
  private quiet = true;

  constructor(
    private readonly link: ReplayLink,
    private readonly defence: DefenceState,
    private readonly listener: (happening: Happening) => void,
  ) {
    this.changes = {
      enemies: new Changes(link.callbacks, defence, "enemies"),
      friends: new Changes(link.callbacks, defence, "friends"),
      omens: new Changes(link.callbacks, defence, "omens"),
    };
    this.lastPatch = link.state.tick;
    this.record([]);
    this.timeline.playTo(Number.POSITIVE_INFINITY);
    this.stopPatches = link.onPatch((events) => this.record(events));
  }

  /** False once the state's tick is another world's. */
  get running(): boolean {
    const { phase, defence } = this.link.state;
    return defence === this.defence && phase !== "bonus";
  }

  /** How many changes wait for their tick. */
  get backlog(): number {
    return this.timeline.length;
  }

  /** Moves on by a frame's milliseconds, and returns the tick to draw. */
  advance(elapsed: number): number {
    const { clock, link } = this;
    if (this.running) clock.advance(link.state.tick, link.state.speed, elapsed);
    this.play(clock.tick, clock.snapped);
    return Math.max(0, clock.tick);
  }

  stop(): void {
    this.stopPatches();
    for (const changes of Object.values(this.changes)) changes.stop();
  }

  private play(tick: number, quiet: boolean): void {
    const { monsters } = this;
    this.quiet = quiet;
    this.timeline.playTo(tick);
    if (monsters.length === this.monstersById.size) return;
    let kept = 0;
    for (const monster of monsters) if (!monster.gone) monsters[kept++] = monster;
    monsters.length = kept;
  }

  private report(happening: Happening): void {
    if (!this.quiet) this.listener(happening);
  }

  private record(events: readonly GameEvent[]): void {
    if (!this.running) return;
    const { changes, timeline } = this;
    const { tick } = this.link.state;
    for (const event of events) this.recordEvent(event);
    changes.enemies.take((id, enemy) =>
      enemy ? this.recordEnemy(id, enemy) : timeline.add(tick, () => this.removeMonster(id, "defeat")),
    );
    changes.friends.take((id, friend) => this.recordFriend(id, friend));
    changes.omens.take((id, omen) => this.recordOmen(id, omen));
    this.lastPatch = tick;
    this.play(tick - LONGEST_WAIT, true);
  }

  /** When a change with this leg takes effect: as the leg starts, if it is new. */
  private tickOf(leg: { tick: number }): number {
    const { tick } = this.link.state;
    return leg.tick < this.lastPatch ? tick : Math.min(leg.tick, tick);
  }

  private recordEvent(event: GameEvent): void {
    switch (event.type) {
      case "leak":
        this.timeline.add(Math.min(event.tick, this.link.state.tick), () => this.removeMonster(event.id, "leak"));
        break;
      case "toss":
      case "bounce":
      case "ping":
      case "fright":
      case "swallow":
        this.timeline.add(event.tick, () => this.report(event));
    }
  }

  private recordEnemy(id: number, enemy: EnemyState): void {
    const leg = copyLeg(enemy);
    const { kind, variant = 0, status, health, until = 0 } = enemy;
    this.timeline.add(this.tickOf(leg), () => {
      const known = this.monstersById.get(id);
      const monster = known ?? new MonsterActor(id, kind, variant);
      const hit = health < monster.health;
      const before = monster.status;
      copyLeg(leg, monster);
      monster.status = status;
      monster.health = health;
      monster.until = until;
      if (!known) {
        this.monsters.push(monster);
        this.monstersById.set(id, monster);
      } else if (status !== before) this.report({ type: "status", monster, before });
      else if (hit) this.report({ type: "hit", monster });
    });
  }

  private removeMonster(id: number, type: "defeat" | "leak"): void {
    const monster = this.monstersById.get(id);
    if (!monster) return;
    this.monstersById.delete(id);
    monster.gone = true;
    this.report({ type, monster });
  }

  private recordFriend(id: number, seen: FriendState | undefined): void {
    if (!seen) {
      this.friends.delete(id);
      this.rosterRevision++;
      return;
    }
    const { level, rushing, wakeAt, stunnedUntil, frozen, bagged } = seen;
    const post = cellAt(this.defence, seen.x, seen.y);
    const leg = copyLeg(seen);
    const known = this.friends.get(id);
    const moved = known?.post !== post;
    // A moved friend starts afresh, so that what is still to be played for its old post cannot pull it back.
    const friend =
      known && (!moved || seen.kind === "nurikabe") ? known : new FriendActor(id, seen.kind, seen.owner, post);
    if (moved) this.rosterRevision++;
    if (wakeAt > this.link.state.tick && wakeAt !== friend.wakeAt) {
      this.timeline.add(wakeAt, () => this.friends.get(id) === friend && this.report({ type: "wake", friend }));
    }
    this.friends.set(id, Object.assign(friend, { post, heading: seen.heading, wakeAt }));
    const catchUp = () => {
      copyLeg(leg, friend);
      Object.assign(friend, { level, rushing, stunnedUntil, frozen, bagged });
    };
    if (seen.shotTick !== friend.shot.tick) {
      friend.shot = { tick: seen.shotTick, x: seen.shotX, y: seen.shotY };
      if (friend === known) this.timeline.add(seen.shotTick, () => this.report({ type: "attack", friend }));
    }
    if (friend !== known) {
      catchUp();
      return;
    }
    this.timeline.add(this.tickOf(leg), () => {
      if (stunnedUntil > friend.stunnedUntil && !frozen) this.report({ type: "stun", friend });
      if (rushing && !friend.rushing) this.report({ type: "charge", friend });
      if (level > friend.level) this.report({ type: "level", friend });
      catchUp();
    });
  }

  private recordOmen(id: number, seen: OmenState | undefined): void {
    const { tick } = this.link.state;
    if (seen) {
      const omen = { ...(seen.toJSON() as Omit<Omen, "id">), id };
      this.timeline.add(Math.min(omen.tick, tick), () => {
        this.omens.set(id, omen);
        this.report({ type: "omen", omen });
      });
      return;
    }
    this.timeline.add(tick, () => {
      const omen = this.omens.get(id);
      this.omens.delete(id);
      if (omen && omen.until <= tick) this.report({ type: "trick", omen });
    });
  }
}
