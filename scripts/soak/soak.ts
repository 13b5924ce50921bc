import { deepStrictEqual, ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Guest, gatherTeam, hostMatch, joinMatch, until } from "../../server/rooms/testing/guests.ts";
import { type BuiltServer, startBuiltServer } from "../../server/testing/built-server.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import { between, createRandom, type Random } from "../../shared/core/random.ts";
import type { DefenceState } from "../../shared/state/defence.ts";
import { chooseMove, type Ledger, readLedger, SOAK_MAP } from "./ledger.ts";

interface SoakReport {
  rounds: number;
  acknowledged: number;
  /** Kills that caught the running match in mid-wave. */
  midWave: number;
  matches: number;
}

interface Player {
  guest: Guest;
  id: PlayerId;
  /** The host of the paused match. */
  summons: boolean;
  ledger: Ledger;
  /** The ledger if the command that was cut off by the kill got through. */
  inDoubt?: Ledger;
}

const boardOf = ({ guest }: Player) => guest.state.defence as DefenceState;

async function startTable(server: BuiltServer, speed: number): Promise<Player[]> {
  const team = await gatherTeam(server, 2, { mapText: SOAK_MAP, sandbox: true, bonusRound: false });
  await team[0].ask("start");
  await team[0].ask("speed", { speed });
  const ledger = { santas: [], walls: [], monsters: 0 };
  return team.map((guest, seat) => ({ guest, id: guest.me.player as PlayerId, summons: speed + seat === 0, ledger }));
}

/** Sends one command after another until the connection dies. */
async function play(player: Player, random: Random, report: SoakReport): Promise<void> {
  const { guest, id, summons } = player;
  try {
    for (;;) {
      if (guest.state.phase === "over") await guest.ask("endless");
      if (guest.state.phase === "build" && between(random, 0, 9) === 0) await guest.ask("ready", { ready: true });
      const { request, after } = chooseMove(boardOf(player), id, player.ledger, summons, random);
      player.inDoubt = after;
      const { code, refused } = await guest.ask(request.type, request);
      player.inDoubt = undefined;
      if (code || refused?.length) continue;
      player.ledger = after;
      report.acknowledged++;
    }
  } catch (error) {
    if (guest.room.connection.isOpen) throw error;
  }
}

/** Both come back at once, and must meet in one copy of the match that holds just what they were told it did. */
async function returnTo(server: BuiltServer, table: Player[]): Promise<void> {
  const comeBack = async (player: Player) => {
    player.guest = await joinMatch(server, player.guest.roomId, { seat: player.guest.me.seat });
    deepStrictEqual(player.guest.me.player, player.id);
    const found = readLedger(boardOf(player), player.id, player.summons);
    if (!isDeepStrictEqual(found, player.inDoubt)) deepStrictEqual(found, player.ledger);
    player.ledger = found;
    player.inDoubt = undefined;
  };
  await Promise.all(table.map(comeBack));
  await until(() => table.every(({ guest }) => table.every(({ id }) => guest.state.players.get(id)?.connected)));
}

/** Kills the built server at random moments while people play. Throws at the first thing that is lost or doubled. */
export async function soak(rounds: number, seed: number, onRound = (_report: SoakReport) => {}): Promise<SoakReport> {
  const random = createRandom(seed);
  const report = { rounds: 0, acknowledged: 0, midWave: 0, matches: 2 };
  let server = await startBuiltServer();
  try {
    const tables = [await startTable(server, 3), await startTable(server, 0)];
    const latecomers: Guest[] = [];
    while (report.rounds < rounds) {
      const playing = tables.flat().map((player) => play(player, random, report));
      const life = between(random, 20, 700);
      // A match made just before the kill must be there afterwards too, if its making was acknowledged.
      const hosting = sleep(between(random, 0, life)).then(() => hostMatch(server));
      const ended = Promise.all([...playing, hosting.then((host) => latecomers.push(host)).catch(() => {})]);
      await sleep(life);
      await server.stop("SIGKILL");
      await ended;
      if (tables[0][0].guest.state.phase === "wave") report.midWave++;
      server = await server.restart();
      await Promise.all(tables.map((table) => returnTo(server, table)));
      report.rounds++;
      onRound(report);
    }
    for (const { roomId, me } of latecomers) {
      const host = await joinMatch(server, roomId, { seat: me.seat });
      deepStrictEqual(host.me, me);
      await host.room.leave();
      report.matches++;
    }
    ok(report.acknowledged > 0, "No command was acknowledged");
    return report;
  } finally {
    await server.stop();
  }
}
