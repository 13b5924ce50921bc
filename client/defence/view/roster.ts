import { FRIENDS } from "../../../shared/defence/content/friends.ts";
import { isElfBeside } from "../../../shared/defence/friends/behaviour.ts";
import type { PendingFriend } from "./board-view.ts";
import { FriendActor } from "./replay/actors.ts";
import type { Replay } from "./replay/replay.ts";
import type { Scene } from "./scene.ts";

const HASTE_CHECK_MS = 250;

/** A Nurikabe's post moves with it, so it is known by its owner alone. */
const placeKey = ({ kind, owner, post }: FriendActor) => `${kind} ${owner} ${kind === "nurikabe" ? "" : post}`;

/** The friends on show: the state's, with the player's unanswered commands laid over them. */
export class Roster {
  friends: FriendActor[] = [];
  private pending?: readonly PendingFriend[];
  private revision = -1;
  private hasteMarkedAt = 0;

  constructor(
    private readonly scene: Scene,
    private readonly replay: Replay,
  ) {}

  setPending(pending: readonly PendingFriend[] | undefined): void {
    this.pending = pending;
    this.revision = -1;
  }

  byKey(key: string | undefined): FriendActor | undefined {
    return key === undefined ? undefined : this.friends.find(({ id }) => id === Number(key));
  }

  /** Brings the list up to date. Returns who came and who went, if it was out of date. */
  update(): { came: FriendActor[]; went: FriendActor[] } | undefined {
    const { replay } = this;
    if (this.revision === replay.rosterRevision) return undefined;
    this.revision = replay.rosterRevision;
    const went = this.friends;
    const before = went.map(placeKey);
    const came: FriendActor[] = [];
    this.friends = this.pending?.map((friend) => this.actorFor(friend)) ?? [...replay.friends.values()];
    for (const friend of this.friends) {
      // The server's answer to a pending friend takes its place without arriving a second time.
      const index = before.indexOf(placeKey(friend));
      if (index < 0) came.push(friend);
      else {
        friend.arrivedAt = went[index].arrivedAt;
        before.splice(index, 1);
        went.splice(index, 1);
      }
    }
    return { came, went };
  }

  /** Call once a frame. Elves wake and are stunned with time, so this looks again a few times a second. */
  markHasted(): void {
    const { now, tick, board } = this.scene;
    if (now - this.hasteMarkedAt < HASTE_CHECK_MS) return;
    this.hasteMarkedAt = now;
    const world = { tick, width: board.width, height: board.height };
    const elves = this.friends.filter(({ kind }) => kind === "elf");
    for (const friend of this.friends) {
      friend.hasted = FRIENDS[friend.kind].period > 0 && elves.some((elf) => isElfBeside(world, elf, friend));
    }
  }

  private actorFor({ id, kind, owner, post, heading }: PendingFriend): FriendActor {
    const real = this.replay.friends.get(id);
    if (real && (real.post === post || (kind === "nurikabe" && real.rushing))) return real;
    const sibling = [...this.replay.friends.values()].find((other) => other.kind === kind && other.owner === owner);
    return Object.assign(new FriendActor(id, kind, owner, post), { heading, level: sibling?.level ?? 1 });
  }
}
