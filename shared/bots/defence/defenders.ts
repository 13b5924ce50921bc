import type { PlayerId } from "../../core/players.ts";
import type { DefenceCommand } from "../../defence/commands.ts";
import type { Kit, World } from "../../defence/world.ts";
import type { Hands } from "../bot.ts";
import { createDefender, type Defender } from "./defender.ts";
import { BEST, type Style } from "./style.ts";
import { Team } from "./team.ts";

interface Defenders {
  /** One beat for the bots in these seats. */
  act(seats: readonly PlayerId[], handsOf: (seat: PlayerId) => Hands<DefenceCommand>): void;
  /** Ticks since any of them had something to do. */
  idleTicks(): number;
}

/** All the bots of one world. Seats may come and go between beats. */
export function createDefenders(world: World, seed: number, style: Style = BEST): Defenders {
  const team = new Team(world, style, seed);
  const bots = new Map<PlayerId, { bot: Defender; kit: Kit }>();
  return {
    act(seats, handsOf) {
      for (const [seat, { kit }] of bots) {
        if (seats.includes(seat) && world.kits[seat] === kit) continue;
        bots.delete(seat);
        team.building.delete(seat);
      }
      team.confer(seats);
      for (const seat of seats) {
        const kit = world.kits[seat];
        if (kit && !bots.has(seat)) bots.set(seat, { bot: createDefender(seat, kit, team, seed), kit });
        bots.get(seat)?.bot.act(world, handsOf(seat));
      }
    },
    idleTicks: () => world.tick - Math.max(0, ...[...bots.values()].map(({ bot }) => bot.busyAt)),
  };
}
