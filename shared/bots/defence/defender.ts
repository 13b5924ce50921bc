import { PLAYER_IDS, type PlayerId } from "../../core/players.ts";
import { between, createRandom } from "../../core/random.ts";
import { seconds } from "../../core/time.ts";
import type { DefenceCommand } from "../../defence/commands.ts";
import type { Kit, World } from "../../defence/world.ts";
import type { Bot } from "../bot.ts";
import { spareWalls } from "./blueprint.ts";
import { createCursor } from "./cursor.ts";
import type { Errand, Seat } from "./errand.ts";
import { dropPellets, tossPresents } from "./fighting.ts";
import { choosePresent } from "./picks.ts";
import { placeFriends, shiftFriends } from "./posting.ts";
import type { Team } from "./team.ts";
import { buildWalls, steerNurikabes } from "./walling.ts";

/** With nothing to do, it looks again after about this long. */
const GLANCE = { wave: seconds(0.3), build: seconds(0.6) };
/** With this many walls that it has found no use for, it wants no more. */
const WALLS_TO_SPARE = 6;

export interface Defender extends Bot<World, DefenceCommand> {
  /** The tick at which it last had something to do. */
  busyAt: number;
}

function openPresent({ me, kit, world, team }: Seat): Errand {
  return () => {
    if (kit.cards.length === 0) return undefined;
    const canBuild = team.style.buildsMaze && (world.wave === 0 || spareWalls(world, me) < WALLS_TO_SPARE);
    const card = choosePresent(kit, team.style, canBuild);
    // The cards open over the middle of the board.
    const at = { x: world.width * (0.3 + 0.2 * card), y: world.height / 2 };
    return [{ at, click: (hands) => hands.send({ type: "pick", card }) }];
  };
}

/** A teammate for Defence. It never erases anything, and nothing waits for it. */
export function createDefender(me: PlayerId, kit: Kit, team: Team, seed: number): Defender {
  const { world, style, blueprint } = team;
  const random = createRandom(seed, PLAYER_IDS.indexOf(me) + 1);
  const seat: Seat = { me, kit, world, team, random };
  const cursor = createCursor({ x: between(random, 1, world.width - 1), y: world.height - 0.5 });
  const [present, place, shift] = [openPresent(seat), placeFriends(seat), shiftFriends(seat)];
  const walling = style.buildsMaze ? [steerNurikabes(seat), buildWalls(seat)] : [];
  // Friends are posted along the route, so it must have stopped changing.
  const waitForMaze: Errand = () => (blueprint.isSettled && team.building.size === 0 ? undefined : []);
  // In order of urgency: the first that answers is done.
  const betweenWaves = [present, ...walling, waitForMaze, place, shift];
  const inWave = style.playsWaves ? [place, dropPellets(seat), tossPresents(seat), shift, ...walling, present] : [];
  let looksAt = 0;

  const defender: Defender = {
    busyAt: world.tick,
    act({ tick, stage, monsters }, hands) {
      if (cursor.isBusy()) {
        defender.busyAt = tick;
        cursor.advance(tick, hands);
        return;
      }
      if (tick < looksAt) return;
      const fighting = stage === "wave" || monsters.length > 0;
      for (const errand of fighting ? inWave : betweenWaves) {
        const gestures = errand();
        if (!gestures) continue;
        defender.busyAt = tick;
        cursor.perform(gestures, tick);
        return;
      }
      looksAt = tick + (fighting ? GLANCE.wave : GLANCE.build) + between(random, -2, 2);
    },
  };
  return defender;
}
