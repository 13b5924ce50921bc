import type { Outcome } from "../core/mode.ts";
import { PLAYER_IDS, type PlayerId } from "../core/players.ts";
import { createRandom } from "../core/random.ts";
import { refuse } from "../core/refusals.ts";
import { playOn } from "../defence/waves.ts";
import { endBonus } from "./bonus.ts";
import { createGame, resultOf } from "./games.ts";
import type { Command, Match } from "./match.ts";
import { enterPhase, isPlaying } from "./phases.ts";
import type { GameEvent, MatchCommand, MatchSettings } from "./protocol.ts";
import { clearReadiness, emptySeat, fillSeat, freeSeat } from "./seats.ts";

const HOST_COMMANDS = ["start", "configure", "add-bot", "remove", "skip-bonus", "endless", "lobby"] as const;
export type HostCommand = Extract<MatchCommand, { type: (typeof HOST_COMMANDS)[number] }>;
export const isHostCommand = (command: Command): command is HostCommand =>
  (HOST_COMMANDS as readonly string[]).includes(command.type);

/** By seat. */
const BOT_NAMES = ["Toffee", "Cocoa", "Mochi", "Ginger", "Nutmeg", "Yuzu", "Maple", "Clove"];

/** A change to one of these makes a different game. */
const LOBBY_SETTINGS = ["mode", "map", "mapText", "difficulty", "sandbox"] as const;

export function applyHostCommand(match: Match, by: PlayerId, command: HostCommand, out: GameEvent[]): Outcome {
  if (by !== match.host) return refuse("not-host");
  switch (command.type) {
    case "configure":
      return configure(match, command.settings);
    case "add-bot":
      return addBot(match, out);
    case "remove":
      return remove(match, command.key, out);
    case "start":
      if (isPlaying(match)) return refuse("wrong-phase");
      dealGame(match);
      enterPhase(match);
      return {};
    case "lobby":
      if (match.phase !== "over") return refuse("wrong-phase");
      dealGame(match);
      match.phase = "lobby";
      return {};
    case "endless":
      if (match.game.mode !== "defence" || !resultOf(match.game)?.won) return refuse("wrong-phase");
      playOn(match.game.world);
      enterPhase(match);
      return {};
    case "skip-bonus":
      if (!match.bonus) return refuse("wrong-phase");
      endBonus(match, out);
      enterPhase(match);
      return {};
  }
}

/** A fresh game for everyone seated. One that follows a result has a new seed. */
function dealGame(match: Match): void {
  if (match.phase === "over") match.seed = createRandom(match.seed).state >>> 0;
  match.game = createGame(match.settings, match.seed, match.seats);
  match.round++;
  match.pausedAt = null;
  clearReadiness(match);
}

function configure(match: Match, changes: Partial<MatchSettings>): Outcome {
  // Choosing a built-in map puts the host's own away.
  const settings = { ...match.settings, ...("map" in changes && { mapText: "" }), ...changes };
  const isNewGame = LOBBY_SETTINGS.some((name) => settings[name] !== match.settings[name]);
  if (isNewGame && match.phase !== "lobby") return refuse("wrong-phase");
  match.settings = settings;
  if (isNewGame) dealGame(match);
  if (match.game.mode === "defence") match.game.world.ownWallsOnly = settings.ownWallsOnly;
  return {};
}

function addBot(match: Match, out: GameEvent[]): Outcome {
  const id = emptySeat(match);
  if (!id) return refuse("too-many");
  fillSeat(match, id, { name: BOT_NAMES[PLAYER_IDS.indexOf(id)], bot: true }, out);
  return { id };
}

function remove(match: Match, key: string, out: GameEvent[]): Outcome {
  const id = PLAYER_IDS.find((seat) => seat === key && match.seats[seat]);
  if (!id) return refuse("not-found");
  if (id === match.host) return refuse("invalid");
  freeSeat(match, id, out);
  return {};
}
