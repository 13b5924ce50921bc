import { bySeat } from "../../shared/core/players.ts";
import { tileDigits } from "../../shared/defence/tiles.ts";
import { scoreOf } from "../../shared/match/games.ts";
import type { Match } from "../../shared/match/match.ts";
import type { ListedMatch } from "../../shared/match/protocol.ts";

/** Kept with the room's entry in Colyseus's driver, where every process can read it. */
export interface RoomMetadata {
  listing?: ListedMatch;
}

/** What the home page shows of a match. */
export function describeMatch(roomId: string, match: Match, spectators: number): ListedMatch {
  const { game, host, seats } = match;
  const listing: ListedMatch = {
    roomId,
    hostName: (host && seats[host]?.name) ?? "",
    mode: game.mode,
    phase: match.phase,
    players: bySeat(seats).map(([id]) => id),
    spectators,
    wave: 0,
    lives: 0,
    score: scoreOf(game),
  };
  if (game.mode !== "defence") return listing;
  const { wave, lives, width, height, grid } = game.world;
  return { ...listing, wave, lives: Math.ceil(lives), map: { width, height, tiles: tileDigits(grid) } };
}
