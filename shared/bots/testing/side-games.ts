import { PLAYER_IDS } from "../../core/players.ts";
import { seat } from "../../core/testing/table.ts";

/** A side game with a bot in each of its first seats. `play` is one tick of it. */
export function seatBots(mode, createBot, players: number, seed: number) {
  const table = seat(mode, players, seed);
  const bots = PLAYER_IDS.slice(0, players).map((player, index) => ({
    bot: createBot(player, seed * 8 + index),
    hands: { send: (command) => table.send(command, player), point() {} },
  }));
  function play() {
    for (const { bot, hands } of bots) bot.act(table.world, hands);
    table.step();
  }
  return { ...table, play };
}
