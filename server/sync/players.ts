import type { Point } from "../../shared/core/grid.ts";
import { PLAYER_IDS, type PlayerId } from "../../shared/core/players.ts";
import type { Match } from "../../shared/match/match.ts";
import type { Seat } from "../../shared/match/seats.ts";
import { type MatchState, PlayerState } from "../../shared/state/match.ts";

const OFF_THE_BOARD: Point = { x: -1, y: -1 };

/** A plain copy of what the state says of a seat. Reading the state itself costs several cache misses a field. */
interface Shown extends Pick<Seat, "name" | "connected" | "ready" | "bot"> {
  player: PlayerState;
  cursor: Point;
}

/** Keeps the state's players in step with the seats, and with where they point. */
export class PlayerSync {
  private readonly shown: (Shown | undefined)[] = PLAYER_IDS.map(() => undefined);
  /** Each seat's newest x and y since the last patch, or NaN. Points kept this long would burden the collector. */
  private readonly pointed = PLAYER_IDS.flatMap(() => [Number.NaN, Number.NaN]);

  constructor(
    private readonly match: Match,
    private readonly players: MatchState["players"],
  ) {}

  point(by: PlayerId, at: Point): void {
    const place = 2 * PLAYER_IDS.indexOf(by);
    this.pointed[place] = at.x;
    this.pointed[place + 1] = at.y;
  }

  update(): void {
    const { seats } = this.match;
    for (const id in seats) this.showSeat(PLAYER_IDS.indexOf(id as PlayerId), seats[id as PlayerId] as Seat);
    for (let index = 0; index < PLAYER_IDS.length; index++) {
      this.pointed[2 * index] = Number.NaN;
      if (!this.shown[index] || seats[PLAYER_IDS[index]]) continue;
      this.shown[index] = undefined;
      this.players.delete(PLAYER_IDS[index]);
    }
  }

  private showSeat(index: number, { name, connected, ready, bot }: Seat): void {
    let shown = this.shown[index];
    if (shown?.name !== name || shown.connected !== connected || shown.ready !== ready || shown.bot !== bot) {
      const player = (shown?.player ?? new PlayerState()).assign({ name, connected, ready, bot });
      if (!shown) this.players.set(PLAYER_IDS[index], player);
      if (!connected) this.point(PLAYER_IDS[index], OFF_THE_BOARD);
      shown = this.shown[index] = { name, connected, ready, bot, player, cursor: player.cursor };
    }
    if (Number.isNaN(this.pointed[2 * index])) return;
    shown.cursor.x = this.pointed[2 * index];
    shown.cursor.y = this.pointed[2 * index + 1];
  }
}
