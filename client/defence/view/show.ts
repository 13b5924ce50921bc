import { CELL, createSpot, locate } from "../../../shared/core/legs.ts";
import { FRIEND_KINDS } from "../../../shared/defence/content/friends.ts";
import { MONSTER_KINDS } from "../../../shared/defence/content/monsters.ts";
import type { DefenceState } from "../../../shared/state/defence.ts";
import type { MatchLink } from "../../net/link.ts";
import { drawSnowfall } from "../../stage/snowfall.ts";
import type { Stage } from "../../stage/stage.ts";
import { reducedMotion } from "../../ui/kit/preferences.ts";
import type { Pending } from "./board-view.ts";
import { Ground } from "./ground/ground.ts";
import { Crowd } from "./layers/crowd.ts";
import { Cursors } from "./layers/cursors.ts";
import { Guides } from "./layers/guides.ts";
import { Landmarks } from "./layers/landmarks.ts";
import { drawCaptive, drawOmenAbove, drawOmenBelow } from "./layers/omens.ts";
import { EFFECTS } from "./pictures/effects.ts";
import { EYES, friendPicture, monsterLooks } from "./pictures/figures.ts";
import type { ShownBoard } from "./probe.ts";
import { Reactions } from "./reactions.ts";
import { Replay } from "./replay/replay.ts";
import { Roster } from "./roster.ts";
import { Scene } from "./scene.ts";

/** After a gap of this many milliseconds between frames, what changed meanwhile is shown without ceremony. */
const AWAY_MS = 1000;

/** The layers of the board, and the order in which a frame draws them. */
export class Show {
  readonly ground: Ground;
  readonly scene: Scene;
  readonly roster: Roster;
  readonly landmarks: Landmarks;
  readonly guides: Guides;
  readonly cursors: Cursors;
  selection?: string;
  frames = 0;

  private readonly replay: Replay;
  private readonly reactions: Reactions;
  private readonly crowd: Crowd;
  private readonly stopTiles: () => void;
  private pendingGrid?: readonly number[];
  private tilesChanged = false;
  /** Pictures to load ahead of need, one a frame. */
  private readonly unloaded = [
    ...MONSTER_KINDS.map((kind) => monsterLooks(kind)(0).plain).reverse(),
    EYES,
    ...Object.values(EFFECTS),
    ...FRIEND_KINDS.map(friendPicture),
  ];

  constructor(
    private readonly stage: Stage,
    link: MatchLink,
    private readonly defence: DefenceState,
  ) {
    this.ground = new Ground(stage, { width: defence.width, height: defence.height, grid: defence.grid.toArray() });
    const scene = new Scene(stage, this.ground.board);
    this.scene = scene;
    this.landmarks = new Landmarks(scene);
    this.reactions = new Reactions(scene, this.landmarks);
    this.replay = new Replay(link, defence, (happening) => this.reactions.to(happening));
    this.roster = new Roster(scene, this.replay);
    this.roster.update();
    this.crowd = new Crowd(scene, (actor) => this.reactions.toWarp(actor));
    this.guides = new Guides(scene);
    this.cursors = new Cursors(scene, link);
    this.stopTiles = link.callbacks.onChange(defence, "grid", () => {
      this.tilesChanged = true;
    });
  }

  setPending(pending: Pending | undefined): void {
    this.pendingGrid = pending?.grid;
    this.tilesChanged = true;
    this.roster.setPending(pending?.friends);
  }

  draw(now: number, elapsed: number): void {
    const { stage, scene, replay, reactions, guides, roster } = this;
    this.catchUp(now, elapsed);
    this.ground.refresh();
    if (!this.ground.shown) return;
    this.frames++;

    this.landmarks.draw(this.ground.plan, this.defence.lives);
    reactions.flights.drawFires();
    for (const omen of replay.omens.values()) drawOmenBelow(scene, omen);
    guides.drawBelow();
    this.crowd.draw(replay.monsters, roster.friends);
    for (const friend of roster.friends) {
      const captor = friend.bagged !== 0 && replay.monstersById.get(friend.bagged);
      if (captor) drawCaptive(scene, friend, captor);
    }
    reactions.flights.draw();
    reactions.puffs.draw();
    reactions.sparks.draw(stage, elapsed);
    for (const omen of replay.omens.values()) drawOmenAbove(scene, omen, replay.monstersById.get(omen.monster));
    guides.drawAbove(roster.byKey(this.selection));
    if (!scene.calm) drawSnowfall(stage, now);
    this.cursors.draw(elapsed);
    this.unloaded.pop()?.isReady();
  }

  describe(): ShownBoard {
    const { stage, ground } = this;
    const { width, height, grid } = ground.board;
    return {
      width,
      height,
      grid: [...grid],
      friends: this.roster.friends.map(({ kind, owner, post }) => ({ kind, owner, post })),
      monsters: this.replay.monsters.map((monster) => {
        const { id, kind, status } = monster;
        const { x, y } = locate(ground.board, monster, this.scene.tick, createSpot());
        return { id, kind, status, x: x / CELL, y: y / CELL };
      }),
      tick: this.scene.tick,
      turned: stage.camera.turned,
      cellSize: stage.camera.cellSize,
      monstersDrawn: this.crowd.monstersDrawn,
      sparks: this.reactions.sparks.count,
      frames: this.frames,
      cellsPainted: ground.cellsPainted,
    };
  }

  destroy(): void {
    this.stopTiles();
    this.replay.stop();
    this.ground.destroy();
  }

  private catchUp(now: number, elapsed: number): void {
    const { scene, replay, reactions } = this;
    scene.now = now;
    scene.calm = reducedMotion.peek();
    scene.tick = replay.advance(elapsed);
    const quiet = replay.clock.snapped || elapsed > AWAY_MS;
    if (quiet) reactions.flights.clear();
    if (this.tilesChanged) {
      this.tilesChanged = false;
      const changes = this.ground.show(this.pendingGrid ?? this.defence.grid.toArray());
      if (!quiet) for (const change of changes) reactions.toTile(change);
    }
    const moves = this.roster.update();
    if (moves && !quiet) reactions.toRoster(moves.came, moves.went);
    this.roster.markHasted();
  }
}
