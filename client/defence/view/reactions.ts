import type { Point } from "../../../shared/core/grid.ts";
import { CELL } from "../../../shared/core/legs.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import { seconds } from "../../../shared/core/time.ts";
import { FRIGHT, SPLASH_RADIUS, TOP_LEVEL, TOSS } from "../../../shared/defence/content/friends.ts";
import { FROST, MONSTERS } from "../../../shared/defence/content/monsters.ts";
import { flightTicks } from "../../../shared/defence/shots.ts";
import { isSolid, Tile, tileOf } from "../../../shared/defence/tiles.ts";
import { type Omen, Status } from "../../../shared/defence/world.ts";
import { PLAYER_COLOURS } from "../../art/index.ts";
import { play } from "../../audio/index.ts";
import { emblemPicture } from "../../stage/name-tag.ts";
import { Sparks } from "../../stage/sparks.ts";
import type { TileChange } from "./ground/ground.ts";
import { Flights } from "./layers/flights.ts";
import type { Landmarks } from "./layers/landmarks.ts";
import { FEET } from "./layers/monsters.ts";
import { Puffs } from "./layers/puffs.ts";
import { EFFECTS } from "./pictures/effects.ts";
import { monsterLooks } from "./pictures/figures.ts";
import { GOLD, hoop, ICE, light } from "./pictures/marks.ts";
import type { Actor, FriendActor, MonsterActor } from "./replay/actors.ts";
import type { Happening } from "./replay/replay.ts";
import type { Scene } from "./scene.ts";

const DUST = { ms: 380, from: 0.45, to: 0.8 };
const TWINKLE = { ms: 450, from: 0.5, to: 0.2 };

/** Gives everything that happens on the board a movement and a sound. */
export class Reactions {
  readonly sparks = new Sparks({ size: 0.36, slowest: 2.2, fastest: 6.4, seconds: 0.62, settles: true });
  readonly puffs: Puffs;
  readonly flights: Flights;

  constructor(
    private readonly scene: Scene,
    private readonly landmarks: Landmarks,
  ) {
    this.puffs = new Puffs(scene);
    this.flights = new Flights(scene);
  }

  to(happening: Happening): void {
    const { scene } = this;
    switch (happening.type) {
      case "hit":
        if (!scene.calm) happening.monster.hitAt = Math.floor(scene.now);
        break;
      case "defeat":
        this.defeat(happening.monster);
        break;
      case "leak":
        this.landmarks.struckAt = scene.now;
        this.puffs.scatter(EFFECTS.puff, this.at(happening.monster), 5, 0.8, DUST);
        play("lost-life");
        break;
      case "status":
        this.changeStatus(happening.monster, happening.before);
        break;
      case "attack":
        this.attack(happening.friend);
        break;
      case "charge":
        this.puffs.scatter(EFFECTS.puff, this.at(happening.friend), 3, 0.5, DUST);
        play(happening.friend.kind === "reindeer" ? "charge" : "turn");
        break;
      case "stun":
        play("stun");
        break;
      case "wake":
        this.puffs.scatter(EFFECTS.star, this.at(happening.friend), 4, 0.6, TWINKLE);
        play("wake");
        break;
      case "level":
        this.puffs.scatter(EFFECTS.star, this.at(happening.friend), 8, 1, TWINKLE);
        break;
      case "omen":
        play("warning");
        break;
      case "trick":
        this.trick(happening.omen);
        break;
      case "toss":
        this.toss(happening.by, scene.pointAt(happening.x, happening.y), happening.tick);
        break;
      case "bounce": {
        const { fromX, fromY, x, y, tick, lands } = happening;
        this.lobPresent(scene.pointAt(fromX, fromY), scene.pointAt(x, y), tick, lands);
        break;
      }
      case "ping":
        this.ping(happening.by, scene.pointAt(happening.x, happening.y));
        break;
      case "fright":
        this.ripple(scene.pointAt(happening.x, happening.y), "#9db8ff", FRIGHT.radius, 2);
        play("fright");
        break;
      case "swallow":
        play("swallow");
    }
  }

  toTile({ cell, before, after }: TileChange): void {
    const at = this.scene.middleOf(cell);
    if (tileOf(before) === tileOf(after)) return;
    if (tileOf(after) === Tile.wall)
      this.puffs.add(EFFECTS.wall, { x: at.x, y: at.y - 0.3 }, { ms: 220, from: 1.4, to: 1, dy: 0.25 });
    if (isSolid(before) || isSolid(after)) this.puffs.scatter(EFFECTS.puff, at, 4, 0.75, DUST);
    else this.puffs.scatter(EFFECTS.star, at, 5, 0.6, TWINKLE);
    play(tileOf(after) === Tile.floor ? "erase" : "build");
  }

  toRoster(came: readonly FriendActor[], went: readonly FriendActor[]): void {
    for (const friend of went) this.puffs.scatter(EFFECTS.puff, friend, 4, 0.45, DUST);
    for (const friend of came) {
      friend.arrivedAt = this.scene.now;
      this.puffs.scatter(EFFECTS.star, this.at(friend), 6, 0.8, TWINKLE);
    }
    if (came.length + went.length > 0) play(came.length > 0 ? "place" : "recall");
  }

  toWarp({ x, y }: Actor): void {
    this.puffs.add(hoop(ICE), { x, y }, { ms: 350, from: 0.3, to: 0.9 });
    play("warp");
  }

  private at(actor: Actor): Point {
    this.scene.place(actor);
    return { x: actor.x, y: actor.y };
  }

  private ripple(at: Point, colour: string, radius: number, count: number): void {
    for (let index = 0; index < count; index++) {
      this.puffs.add(hoop(colour), at, { ms: 450 + 50 * radius, from: 0.2, to: radius, delay: index * 200 });
    }
  }

  private defeat(monster: MonsterActor): void {
    const { scene, puffs } = this;
    const { boss, size } = MONSTERS[monster.kind];
    const at = this.at(monster);
    play(boss ? "boss-defeat" : "defeat");
    if (!scene.stage.shows(at.x, at.y, 2)) return;
    this.sparks.burst(at.x, at.y - 0.1, (scene.calm ? 0.5 : 1) * size);
    puffs.add(light("#ffe09a"), at, { ms: 400, from: 0.5 * size, to: size });
    puffs.add(
      monsterLooks(monster.kind)(monster.variant).hit,
      { x: at.x, y: at.y + FEET },
      { ms: 140, from: 1.1, to: 0.6 },
    );
    puffs.add(EFFECTS.star, at, { ms: 380, from: 0.4 * size, to: size });
    if (boss) this.ripple(at, GOLD, 3.5, 2);
  }

  private changeStatus(monster: MonsterActor, before: Status): void {
    if (before === Status.tunnelling) {
      this.puffs.scatter(EFFECTS.puff, this.at(monster), 6, 0.8, DUST);
      play("dig");
    }
    if (monster.status === Status.eyes) this.puffs.scatter(EFFECTS.star, this.at(monster), 8, 0.9, TWINKLE);
  }

  private attack(friend: FriendActor): void {
    const { scene, puffs } = this;
    const { kind, shot, level } = friend;
    const { x, y } = this.at(friend);
    const to = scene.pointAt(shot.x / CELL, shot.y / CELL);
    if (kind === "muncher") {
      puffs.add(EFFECTS.blast, to, { ms: 160, from: 0.15, to: 0.3 });
      play("bite");
      return;
    }
    const from = { x: x + Math.sign(to.x - x) * 0.35, y: y - 0.65 };
    const until = shot.tick + flightTicks(kind, Math.hypot(to.x - x, to.y - y) * CELL);
    play(kind === "cracker" ? "shell" : "throw");
    if (kind !== "cracker") {
      this.lobPresent(from, to, shot.tick, until);
      return;
    }
    const land = () => {
      this.explode(to, SPLASH_RADIUS);
      if (level === TOP_LEVEL) this.flights.burn(to);
    };
    puffs.add(EFFECTS.confetti, from, { ms: 300, from: 0.15, to: 0.45, dy: -0.2 });
    this.flights.launch({ picture: EFFECTS.shell, from, to, tick: shot.tick, until, land });
  }

  private lobPresent(from: Point, to: Point, tick: number, until: number): void {
    const land = () => {
      this.puffs.add(EFFECTS.star, to, { ms: 200, from: 0.4, to: 0.85 });
      play("hit");
    };
    this.flights.launch({ picture: EFFECTS.present, from, to, tick, until, land });
  }

  private toss(by: PlayerId, to: Point, tick: number): void {
    const land = () => {
      this.puffs.scatter(EFFECTS.star, to, 8, TOSS.radius, TWINKLE);
      this.puffs.add(EFFECTS.confetti, to, { ms: 400, from: 0.3, to: TOSS.radius });
      play("hit");
    };
    this.puffs.add(hoop(PLAYER_COLOURS[by]), to, { ms: 700, from: TOSS.radius * 1.3, to: TOSS.radius });
    const from = { x: to.x - 1.2, y: to.y - 2.2 };
    this.flights.launch({ picture: EFFECTS.present, from, to, tick, until: tick + seconds(TOSS.flight), land });
    play("throw");
  }

  private explode(at: Point, radius: number): void {
    this.puffs.add(EFFECTS.blast, at, { ms: 240, from: radius * 0.3, to: radius * 0.75 });
    this.puffs.add(EFFECTS.confetti, at, { ms: 480, from: radius * 0.4, to: radius * 1.1 });
    play("boom");
  }

  private ping(by: PlayerId, at: Point): void {
    this.ripple(at, PLAYER_COLOURS[by], 1.1, 6);
    this.puffs.add(emblemPicture(by), at, { ms: 1800, from: 0.6, to: 0.75, dy: -0.6 });
    play("ping");
  }

  private trick({ kind, cell }: Omen): void {
    const at = this.scene.middleOf(cell);
    if (kind === "bomb") this.explode(at, 1.2);
    else if (kind === "frost") {
      this.ripple(at, ICE, FROST.radius, 1);
      this.puffs.scatter(EFFECTS.crystal, at, 10, FROST.radius, { ms: 700, from: 0.3, to: 0.8 });
      play("freeze");
    } else {
      this.puffs.scatter(EFFECTS.puff, at, 6, 0.8, DUST);
      play(kind === "bag" ? "bag" : "dig");
    }
  }
}
