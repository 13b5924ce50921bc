import type { Outcome } from "../core/mode.ts";
import { PLAYER_IDS, type PlayerId } from "../core/players.ts";
import type { Game, GameCommand } from "../match/games.ts";
import type { Match } from "../match/match.ts";
import { isPlaying, runningGame } from "../match/phases.ts";
import type { Signal } from "../match/protocol.ts";
import type { Bot, BotMaker, Hands } from "./bot.ts";
import { createDefenders } from "./defence/defenders.ts";
import { createPaintBot } from "./paint.ts";
import { createSleighBot } from "./sleigh.ts";

/** Takes a bot's command or cursor down the same path as a person's. */
type Send = (by: PlayerId, message: GameCommand | Extract<Signal, { type: "cursor" }>) => Outcome;

interface Crew {
  /** One beat for every bot that has a seat. */
  act(match: Match, send: Send): void;
}

/** The bots of one game. */
interface Side<Command> {
  act(seats: readonly PlayerId[], handsOf: (seat: PlayerId) => Hands<Command>): void;
}

/** Plays a match's bot seats. It stands outside the saved match, and picks up any game where it finds it. */
export function createCrew(seed: number): Crew {
  const sides = new WeakMap<Game["world"], Side<GameCommand>>();
  return {
    act(match, send) {
      const seats = PLAYER_IDS.filter((id) => match.seats[id]?.bot);
      if (seats.length === 0 || !isPlaying(match)) return;
      const game = runningGame(match);
      const side = sides.get(game.world) ?? createSide(game, seed + match.round);
      sides.set(game.world, side);
      side.act(seats, (seat) => ({
        send: (command) => send(seat, command),
        point: (at) => send(seat, { type: "cursor", ...at }),
      }));
    },
  };
}

function createSide(game: Game, seed: number): Side<GameCommand> {
  switch (game.mode) {
    case "defence":
      return createDefenders(game.world, seed);
    case "sleigh":
      return eachAlone(game.world, createSleighBot, seed);
    case "paint":
      return eachAlone(game.world, createPaintBot, seed);
  }
}

/** For the games in which bots share no plan. */
function eachAlone<World, Command>(world: World, createBot: BotMaker<World, Command>, seed: number): Side<Command> {
  const bots = new Map<PlayerId, Bot<World, Command>>();
  return {
    act(seats, handsOf) {
      for (const seat of seats) {
        const bot = bots.get(seat) ?? createBot(seat, seed + PLAYER_IDS.indexOf(seat));
        bots.set(seat, bot);
        bot.act(world, handsOf(seat));
      }
    },
  };
}
