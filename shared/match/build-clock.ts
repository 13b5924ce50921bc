import type { PlayerId } from "../core/players.ts";
import { seconds } from "../core/time.ts";
import { buildSeconds, startWave } from "../defence/waves.ts";
import { defenceWorld } from "./games.ts";
import type { Match } from "./match.ts";
import { isPersonPresent } from "./seats.ts";

const FIRST_BUILD = seconds(90);

function countPeople(match: Match, onlyReady: boolean): number {
  let count = 0;
  for (const id in match.seats) {
    const seat = match.seats[id as PlayerId];
    if (isPersonPresent(seat) && (!onlyReady || seat?.ready)) count++;
  }
  return count;
}

/** The first build phase has no clock until someone is ready. */
export function setBuildClock(match: Match): void {
  const world = defenceWorld(match.game);
  match.buildTicks = world.wave === 0 ? null : seconds(buildSeconds(world));
}

/** The tick at which the build phase ends, or 0 while there is no clock. */
export function buildDeadline(match: Match): number {
  if (match.phase !== "build" || match.buildTicks === null || countPeople(match, false) < 2) return 0;
  return match.game.world.tick + match.buildTicks;
}

/** One tick of a build phase. The clock stands while one person is alone, so that a drop cannot wind it back. */
export function runBuildClock(match: Match): void {
  const people = countPeople(match, false);
  const ready = countPeople(match, true);
  if (ready > 0) match.buildTicks ??= FIRST_BUILD;
  if (people !== 1 && match.buildTicks !== null) match.buildTicks--;
  if ((ready > 0 && ready === people) || match.buildTicks === 0) startWave(defenceWorld(match.game));
}
