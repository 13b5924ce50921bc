import { Packr } from "msgpackr";
import { CURSOR_HEAD } from "../server/rooms/sockets.ts";
import { LIMITS } from "../shared/core/limits.ts";
import type { Seat } from "./clients.ts";
import { cursorAt, type Load } from "./loads.ts";

/** The time between two moves of a cursor is cut into so many moments, about a millisecond each. */
const MOMENTS = 64;
const MOMENT_MS = 1000 / LIMITS.cursorsPerSecond / MOMENTS;

const HEAD = Buffer.from(CURSOR_HEAD);
const packr = new Packr();

/**
 * Moves cursors as often as the page would, each at its own moment, with the bytes that the SDK's `send` makes.
 * A timer and an encoding for each seat would fill the generator's core before the server's.
 */
export class Cursors {
  private sent = 0;
  private missed = 0;
  private readonly moments: { seat: Seat; player: number }[][] = Array.from({ length: MOMENTS }, () => []);
  private next = Math.ceil(performance.now() / MOMENT_MS);
  private timer = setTimeout(() => this.move());

  constructor(private readonly load: Load) {}

  /** The share of moves sent since `recount`. A generator that falls a whole move behind drops it, and lightens the load. */
  get offered(): number {
    return this.sent / (this.sent + this.missed);
  }

  recount(): void {
    this.sent = this.missed = 0;
  }

  add(team: Seat[]): void {
    for (const [player, seat] of team.entries()) {
      this.moments[Math.floor(Math.random() * MOMENTS)].push({ seat, player });
    }
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private move(): void {
    const now = performance.now() / MOMENT_MS;
    for (; this.next <= now; this.next++) {
      const due = this.moments[this.next % MOMENTS];
      if (now - this.next >= MOMENTS) {
        this.missed += due.length;
        continue;
      }
      const frames: Buffer[] = [];
      for (const { seat, player } of due) {
        frames[player] ??= Buffer.concat([HEAD, packr.pack(cursorAt(this.load, player, performance.now() / 1000))]);
        seat.connection.send(frames[player]);
      }
      this.sent += due.length;
    }
    let idle = 0;
    while (idle < MOMENTS && this.moments[(this.next + idle) % MOMENTS].length === 0) idle++;
    this.timer = setTimeout(() => this.move(), Math.max(1, (this.next + idle) * MOMENT_MS - performance.now()));
  }
}
