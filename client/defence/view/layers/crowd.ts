import { Tile, tileOf } from "../../../../shared/defence/tiles.ts";
import { Status } from "../../../../shared/defence/world.ts";
import { type Actor, type FriendActor, MonsterActor } from "../replay/actors.ts";
import type { Scene } from "../scene.ts";
import { drawAura, drawFriend } from "./friends.ts";
import { drawMonster } from "./monsters.ts";

const BANDS_PER_CELL = 8;
/** Cells from an actor's middle to the farthest that it draws. */
const REACH = 2;
/** More than this on one cell of a nest would only hide each other. */
const MOST_WAITING = 3;

/** Draws the friends and monsters in view from the back row to the front, sorted in linear time. */
export class Crowd {
  /** How many monsters the last frame drew. */
  monstersDrawn = 0;
  private readonly actors: (MonsterActor | FriendActor)[] = [];
  /** Linked lists: each band's first actor, and each actor's next. */
  private readonly firsts: Int32Array;
  private readonly nexts: number[] = [];
  private readonly waiting: Uint16Array;
  private count = 0;

  constructor(
    private readonly scene: Scene,
    private readonly onWarp: (actor: Actor) => void,
  ) {
    const { width, height } = scene.board;
    this.firsts = new Int32Array((Math.max(width, height) + 1) * BANDS_PER_CELL);
    this.waiting = new Uint16Array(width * height);
  }

  draw(monsters: readonly MonsterActor[], friends: readonly FriendActor[]): void {
    const { scene, actors, firsts, nexts, waiting } = this;
    firsts.fill(-1);
    waiting.fill(0);
    this.count = 0;
    for (const friend of friends) {
      this.add(friend);
      drawAura(scene, friend);
    }
    const friendsInView = this.count;
    for (const monster of monsters) {
      if (monster.status !== Status.waiting || waiting[monster.cell]++ < MOST_WAITING) this.add(monster);
    }
    this.monstersDrawn = this.count - friendsInView;
    actors.length = this.count;
    for (let band = 0; band < firsts.length; band++) {
      for (let index = firsts[band]; index >= 0; index = nexts[index]) {
        const actor = actors[index];
        if (actor instanceof MonsterActor) drawMonster(scene, actor);
        else drawFriend(scene, actor);
      }
    }
  }

  /** Within a band, the first added is drawn last: friends over monsters, and older monsters over younger. */
  private add(actor: MonsterActor | FriendActor): void {
    const { scene } = this;
    const before = actor.lastCell;
    scene.place(actor);
    if (!scene.stage.shows(actor.x, actor.y, REACH)) return;
    if (actor.lastCell !== before && tileOf(scene.board.grid[actor.lastCell]) === Tile.warp) this.onWarp(actor);
    const band = Math.max(0, (actor.y * BANDS_PER_CELL) | 0);
    this.nexts[this.count] = this.firsts[band];
    this.firsts[band] = this.count;
    this.actors[this.count++] = actor;
  }
}
