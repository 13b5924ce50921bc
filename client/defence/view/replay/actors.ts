// The view's own copies of what the state holds, as of the tick on screen.
import { CELL, type Leg, NO_STEPS } from "../../../../shared/core/legs.ts";
import type { PlayerId } from "../../../../shared/core/players.ts";
import type { FriendKind } from "../../../../shared/defence/content/friends.ts";
import type { MonsterKind } from "../../../../shared/defence/content/monsters.ts";
import { Status } from "../../../../shared/defence/world.ts";
import type { MonsterLooks } from "../pictures/figures.ts";

const LONG_AGO = -1e9;

/** It is its own leg, and holds whole numbers: a frame reads thousands, and each object apart costs a cache miss. */
export class Actor implements Leg {
  tick = 0;
  cell = 0;
  offset = 0;
  speed = 0;
  steps = NO_STEPS;
  slow = 0;

  /** As of the last frame: its middle in the scene in units of `CELL`, and the cell that it was leaving. */
  fineX = 0;
  fineY = 0;
  lastCell = 0;
  moving = false;
  /** The scene's heading of its latest step. */
  way = 1;
  /** 1 looking right, -1 looking left. */
  side = 1;

  constructor(readonly id: number) {}

  get x(): number {
    return this.fineX / CELL;
  }

  get y(): number {
    return this.fineY / CELL;
  }
}

export class MonsterActor extends Actor {
  status: Status = Status.waiting;
  /** Eighths. */
  health = 8;
  /** The tick at which its fright ends. */
  until = 0;
  /** Whole milliseconds. */
  hitAt = LONG_AGO;
  gone = false;
  /** Looked up when it is first drawn. */
  looks: MonsterLooks | undefined = undefined;

  constructor(
    id: number,
    readonly kind: MonsterKind,
    readonly variant: number,
  ) {
    super(id);
  }
}

export class FriendActor extends Actor {
  level = 1;
  heading = 1;
  rushing = false;
  wakeAt = 0;
  stunnedUntil = 0;
  frozen = false;
  bagged = 0;
  /** Its latest attack is known before its tick is drawn, which leaves time to wind up. In units of `CELL`. */
  shot = { tick: LONG_AGO, x: 0, y: 0 };
  /** Milliseconds. */
  arrivedAt = LONG_AGO;
  hasted = false;

  constructor(
    id: number,
    readonly kind: FriendKind,
    readonly owner: PlayerId,
    public post: number,
  ) {
    super(id);
    this.cell = post;
  }
}
