// A load inside this process, with no sockets: the simulation, sync and saving alone.
import { setTimeout as sleep } from "node:timers/promises";
import { Encoder } from "@colyseus/schema";
import { broadcast } from "../server/rooms/broadcast.ts";
import { createKeys, newSecret } from "../server/rooms/keys.ts";
import { LiveMatch } from "../server/rooms/live-match.ts";
import { strideOf } from "../server/rooms/runner.ts";
import { MatchSerializer } from "../server/rooms/serializer.ts";
import { FIRST_EPOCH, type Store } from "../server/store/store.ts";
import { PLAYER_IDS, type PlayerId } from "../shared/core/players.ts";
import { isRefusal } from "../shared/core/refusals.ts";
import { TICKS_PER_SECOND } from "../shared/core/time.ts";
import type { World } from "../shared/defence/world.ts";
import { defenceWorld } from "../shared/match/games.ts";
import { advanceMatch, applyToMatch, type Command, createMatch, type Match } from "../shared/match/match.ts";
import type { GameEvent } from "../shared/match/protocol.ts";
import { MatchState } from "../shared/state/match.ts";
import { Cursor, StockState, syncStock } from "./baselines/stock.ts";
import { cursorAt, type Layout, type Load, layOut, PLAYERS, UPKEEP_TICKS, upkeep } from "./loads.ts";

const SEATS = PLAYER_IDS.slice(0, PLAYERS);

/** With no rest between wakings, or with the real one. */
export type Pace = "tight" | "paced";

/** One way of running and syncing a match. */
export interface Engine {
  apply(by: PlayerId, command: Command): void;
  /** The most beats that it runs at one waking. */
  stride: number;
  /** So many beats, and a patch if one is due. */
  turn(beats: number): void;
  /** Whatever was left waiting on a promise. */
  settle(): Promise<void>;
}

export class LocalLoad {
  readonly match: Match;
  readonly world: World;
  private readonly layout: Layout;
  private beats = 0;
  private summoned = 0;

  constructor(
    readonly load: Load,
    seed: number,
  ) {
    this.layout = layOut(load, seed);
    this.match = createMatch({ mapText: this.layout.mapText, sandbox: true }, seed);
    const apply = (by: PlayerId, command: Command) => {
      const outcome = applyToMatch(this.match, by, command, []);
      if (isRefusal(outcome) || outcome.refused?.length) throw new Error(`Refused: ${JSON.stringify(outcome)}`);
    };
    for (const seat of SEATS) apply(seat, { type: "sit", name: seat });
    apply(SEATS[0], { type: "start" });
    for (const { by, command } of this.layout.setUp) apply(SEATS[by], command);
    this.world = defenceWorld(this.match.game);
  }

  /** Monsters that have come and gone. Very few reach the hearth. */
  get defeats(): number {
    return this.summoned - this.world.monsters.length;
  }

  /** Plays so many seconds, and gives the milliseconds of work in each. As in a room, a command brings on a turn. */
  async run(engine: Engine, seconds: number, pace: Pace = "tight"): Promise<number> {
    let spent = 0;
    for (const end = this.beats + seconds * TICKS_PER_SECOND; this.beats < end; ) {
      const beats = Math.min(engine.stride, UPKEEP_TICKS - (this.beats % UPKEEP_TICKS));
      this.beats += beats;
      const commands = this.beats % UPKEEP_TICKS === 0 ? this.upkeep() : [];
      if (pace === "paced") await sleep((beats * 1000) / TICKS_PER_SECOND);
      const began = performance.now();
      for (const command of commands) engine.apply(SEATS[0], command);
      if (commands.length > 0) await engine.settle();
      engine.turn(beats);
      spent += performance.now() - began;
    }
    return spent / seconds;
  }

  /** The room's own parts, saving included. */
  ours(store: Store): Engine & { live: LiveMatch } {
    const state = new MatchState();
    const serializer = new MatchSerializer();
    serializer.reset(state);
    const onFailure = (error: unknown) => Promise.reject(error);
    const target = { store, id: newSecret(), epoch: FIRST_EPOCH, onDisplaced() {}, onFailure };
    const live = new LiveMatch({ match: this.match, keys: createKeys() }, target, state);
    for (const seat of SEATS) live.apply(seat, { type: "connect" });
    return {
      live,
      apply: (by, command) => void live.apply(by, command),
      settle: () => live.saver.commit(),
      stride: strideOf(this.match),
      turn: (beats) => {
        live.advance(beats);
        for (const [player, seat] of SEATS.entries()) live.cursors.point(seat, this.cursor(player));
        const events = live.project();
        broadcast([], events, serializer.takePatch());
      },
    };
  }

  stock(): Engine {
    Encoder.BUFFER_SIZE = 512 * 1024;
    const state = new StockState();
    const encoder = new Encoder(state);
    const sync = syncStock(this.world, state);
    const events: GameEvent[] = [];
    const cursors = SEATS.map((seat) => state.cursors.set(seat, new Cursor()).get(seat));
    return {
      apply: (by, command) => void applyToMatch(this.match, by, command, events),
      settle: async () => {},
      stride: 1,
      turn: () => {
        advanceMatch(this.match, events);
        // Twenty patches in thirty ticks.
        if (this.match.beat % 3 === 0) return;
        for (const [player, cursor] of cursors.entries()) cursor?.assign(this.cursor(player));
        sync(events);
        encoder.encode();
        encoder.discardChanges();
      },
    };
  }

  private upkeep(): Command[] {
    const commands = upkeep(this.load, this.layout, this.world.monsters, this.beats / UPKEEP_TICKS);
    for (const command of commands) if (command.type === "summon") this.summoned += command.count;
    return commands;
  }

  private cursor(player: number) {
    return cursorAt(this.load, player, this.world.tick / TICKS_PER_SECOND);
  }
}
