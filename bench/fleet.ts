import { TICKS_PER_SECOND } from "../shared/core/time.ts";
import { Status } from "../shared/defence/world.ts";
import { ask, dismiss, type Seat, seatTeam, stopDecoding, stopListening } from "./clients.ts";
import { Cursors } from "./cursors.ts";
import { type Layout, type Load, layOut, PLAYERS, UPKEEP_TICKS, upkeep } from "./loads.ts";

const SET_UP_AT_ONCE = 16;
const ROOMS_AT_ONCE = 8;
const UPKEEP_MS = (UPKEEP_TICKS * 1000) / TICKS_PER_SECOND;

/**
 * Rooms of one load on one server, each with four players. Only the first room's host decodes its state.
 * The others have the same map and seed and are sent the same summons, so they hold about as many monsters.
 */
export class Fleet {
  readonly teams: Seat[][] = [];
  readonly cursors: Cursors;
  private readonly layout: Layout;
  private readonly timer = setInterval(() => this.keepUp(), UPKEEP_MS);
  private turn = 0;

  /** With `hasGame` off, the players only join and move their cursors. */
  constructor(
    private readonly url: string,
    private readonly load: Load,
    private readonly seed: number,
    private readonly hasGame = true,
  ) {
    this.layout = layOut(load, seed);
    this.cursors = new Cursors(load);
  }

  get leader(): Seat {
    return this.teams[0][0];
  }

  /** Monsters out of the nest in the first room. */
  get walking(): number {
    return [...(this.leader.state.defence?.enemies.values() ?? [])].filter(({ status }) => status !== Status.waiting)
      .length;
  }

  async growTo(rooms: number): Promise<void> {
    while (this.teams.length < rooms) {
      const count = Math.min(ROOMS_AT_ONCE, rooms - this.teams.length);
      await Promise.all(Array.from({ length: count }, () => this.addRoom()));
    }
  }

  /** Stops sending. The server's own end closes the sockets. */
  stop(): void {
    clearInterval(this.timer);
    this.cursors.stop();
  }

  async leave(): Promise<void> {
    this.stop();
    await dismiss(this.teams.flat());
  }

  private async addRoom(): Promise<void> {
    const { load, layout, seed } = this;
    const team = await seatTeam(this.url, PLAYERS, { mapText: layout.mapText, sandbox: true, seed });
    team.slice(1).forEach(stopDecoding);
    if (this.hasGame) {
      await ask(team[0], { type: "start" });
      for (const type of ["edit", "place"]) {
        const steps = layout.setUp.filter(({ command }) => command.type === type);
        for (let first = 0; first < steps.length; first += SET_UP_AT_ONCE) {
          await Promise.all(
            steps.slice(first, first + SET_UP_AT_ONCE).map(({ by, command }) => ask(team[by], command)),
          );
        }
      }
      await Promise.all(upkeep(load, layout, [], 0).map((command) => ask(team[0], command)));
    }
    if (this.teams.length > 0) {
      stopDecoding(team[0]);
      team.slice(this.hasGame ? 1 : 0).forEach(stopListening);
    }
    this.teams.push(team);
    this.cursors.add(team);
  }

  private keepUp(): void {
    const enemies = this.teams[0]?.[0].state.defence?.enemies;
    if (!this.hasGame || !enemies?.size) return;
    const commands = upkeep(this.load, this.layout, enemies, this.turn++);
    const gap = UPKEEP_MS / this.teams.length;
    for (const [index, [host]] of this.teams.entries()) {
      // A pellet's cell may be taken, and the server may be on its way out.
      setTimeout(() => commands.map((command) => ask(host, command).catch(() => {})), index * gap);
    }
  }
}
