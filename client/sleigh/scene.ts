import { type Signal, signal } from "@preact/signals";
import type { Point } from "../../shared/core/grid.ts";
import { COUNTDOWN_TICKS } from "../../shared/core/inputs.ts";
import { PLAYER_IDS, type PlayerId } from "../../shared/core/players.ts";
import type { GameEvent } from "../../shared/match/protocol.ts";
import { exactScrollAt, GROUND, type Holes, VIEW_COLUMNS, VIEW_WIDTH } from "../../shared/sleigh/ground.ts";
import { hasLanded, type Launch, monsterAt, presentAt, presentHits } from "../../shared/sleigh/paths.ts";
import { type Key, type KeysInput, keyBits } from "../../shared/sleigh/santa.ts";
import type { SleighState } from "../../shared/state/sleigh.ts";
import { play } from "../audio/index.ts";
import type { MatchLink } from "../net/link.ts";
import { Predictor } from "../prediction/predictor.ts";
import { countdownAt, type Scene } from "../side-games/field.tsx";
import { drawSnowfall } from "../stage/snowfall.ts";
import type { Stage } from "../stage/stage.ts";
import { reducedMotion } from "../ui/kit/index.ts";
import { Bursts } from "./bursts.ts";
import { drawBomb, drawMonster, drawPresent } from "./figures.ts";
import { foresee, foreseeOther, SLEIGH_LEAD } from "./foresight.ts";
import { drawDistance, drawGround } from "./landscape.ts";
import { ShownSanta } from "./santas.ts";

/** A foreseen hit that the server has not confirmed this many ticks after its time was a miss. */
const DOUBT_TICKS = 4;

type Thrown = Launch & { owner: PlayerId };

/** Everything is drawn at the predicted tick, so what the player sees their Santa meet is what the server will. */
export class SleighScene implements Scene {
  readonly size = { width: VIEW_COLUMNS, height: GROUND.height };
  readonly countdown: Signal<number>;
  private readonly predictor: Predictor<KeysInput>;
  private readonly santas = new Map<PlayerId, ShownSanta>();
  private readonly bursts = new Bursts();
  /** Hits shown ahead of the server's word, so that no present flies through its monster. */
  private hits: { monster: string; present: Thrown; tick: number }[] = [];

  constructor(private readonly link: MatchLink) {
    this.predictor = new Predictor(link, SLEIGH_LEAD);
    this.countdown = signal(countdownAt(link.state.tick, COUNTDOWN_TICKS));
  }

  hold(held: Key[]): void {
    this.link.send({ type: "keys", tick: this.predictor.stamp({ held: keyBits(held) }), held });
  }

  notePatch(now: number): void {
    this.predictor.notePatch(now);
    this.hits = this.hits.filter(({ tick }) => this.link.state.tick <= tick + DOUBT_TICKS);
  }

  react(event: GameEvent): void {
    if (event.type === "monster-burst") {
      if (!this.isHit(`${event.id}`)) this.burstMonster(event, event.by !== undefined);
    } else if (event.type === "santa-burst") {
      this.burst(event, 1);
      play(event.cause === "hole" ? "fall" : "hit");
      if (event.player === this.link.me.peek().player) play("lost-life");
    } else if (event.type === "bomb-burst") {
      this.burst(event, 0.4);
      play("boom");
    }
  }

  headOf = (player: PlayerId): Point | undefined => this.santas.get(player)?.head;

  draw(stage: Stage, now: number, elapsed: number): void {
    const state = this.link.state.sleigh;
    if (!state) return;
    this.predictor.advance(now);
    const { tick } = this.predictor;
    const holes = [...state.holes];
    this.countdown.value = countdownAt(tick, COUNTDOWN_TICKS);

    drawDistance(stage, reducedMotion.peek() ? 0 : exactScrollAt(tick));
    drawGround(stage, holes, exactScrollAt(tick));
    const presents = [...state.presents.values(), ...this.drawSantas(stage, state, holes, elapsed)];
    for (const present of presents) {
      if (this.isFlying(present, state, holes)) drawPresent(stage, present, tick);
    }
    for (const bomb of state.bombs.values()) drawBomb(stage, bomb, tick);
    for (const [id, monster] of state.monsters) {
      if (!this.isHit(id)) drawMonster(stage, monster, monsterAt(monster, holes, tick), tick);
    }
    this.bursts.draw(stage, elapsed);
    if (!reducedMotion.peek()) drawSnowfall(stage, now);
  }

  /** The player's own goes in front. Returns the presents that they throw after the server's tick. */
  private drawSantas(stage: Stage, state: SleighState, holes: Holes, elapsed: number): Thrown[] {
    const { tick } = this.predictor;
    const me = this.link.me.peek().player;
    const thrown: Thrown[] = [];
    for (const player of PLAYER_IDS.toSorted((one, other) => Number(one === me) - Number(other === me))) {
      const sent = state.santas.get(player);
      if (!sent) {
        this.santas.delete(player);
        continue;
      }
      const shown = this.santas.get(player) ?? new ShownSanta(player, player === me);
      this.santas.set(player, shown);
      const foresight =
        player === me ? foresee(sent, this.predictor.queueAfter(sent.heard), holes, tick) : foreseeOther(sent, tick);
      shown.draw(stage, foresight, holes, tick, elapsed);
      for (const launch of foresight.throws) {
        if (launch.tick > this.link.state.tick) thrown.push({ ...launch, owner: player });
      }
    }
    return thrown;
  }

  /** Bursts the monster that a present meets in this tick, if there is one. */
  private isFlying(present: Thrown, state: SleighState, holes: Holes): boolean {
    const tick = Math.floor(this.predictor.tick);
    const at = presentAt(present, tick);
    if (hasLanded(at) || at.x >= VIEW_WIDTH) return false;
    if (this.hits.some((hit) => hit.present.owner === present.owner && hit.present.tick === present.tick)) return false;
    for (const [id, monster] of state.monsters) {
      const target = monsterAt(monster, holes, tick);
      if (this.isHit(id) || !presentHits(at, target)) continue;
      this.hits.push({ monster: id, present, tick });
      this.burstMonster(target, true);
      return false;
    }
    return true;
  }

  private isHit(monster: string): boolean {
    return this.hits.some((hit) => hit.monster === monster);
  }

  private burstMonster(at: Point, scored: boolean): void {
    this.burst(at, 1, scored);
    play("defeat");
  }

  private burst(at: Point, force: number, scored = false): void {
    this.bursts.add(at, reducedMotion.peek() ? force / 4 : force, scored);
  }
}
