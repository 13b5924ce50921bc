import { CELL } from "../core/legs.ts";
import type { Outcome, SeatChange } from "../core/mode.ts";
import type { PlayerId } from "../core/players.ts";
import { isRefusal, refuse } from "../core/refusals.ts";
import { seconds } from "../core/time.ts";
import { type Arena, arenaOf } from "./arena.ts";
import { build } from "./building.ts";
import type { DefenceCommand } from "./commands.ts";
import { TOSS } from "./content/friends.ts";
import type { DefenceEvent } from "./events.ts";
import { settleEdits } from "./friends/index.ts";
import { turnNurikabe } from "./friends/nurikabe.ts";
import { rechill } from "./planning.ts";
import { ownFriend } from "./posts.ts";
import { pickCard, pickForPlayer } from "./presents.ts";
import { freeSeat, seatPlayer } from "./seats.ts";
import { summon } from "./waves.ts";
import type { Kit, World } from "./world.ts";

/** Changes whenever a Snowman's chill would: one is lifted or sent home, or gains a level. */
const chillMark = ({ friends, kits }: World): number =>
  friends.reduce((sum, { chilling, owner }) => sum + (chilling ? (kits[owner]?.levels.snowman ?? 0) : 0), 0);

export function apply(world: World, by: PlayerId, command: DefenceCommand | SeatChange, out: DefenceEvent[]): Outcome {
  const arena = arenaOf(world);
  const kit = world.kits[by];
  const chillBefore = chillMark(world);
  let outcome: Outcome = {};
  if (command.type === "joined") seatPlayer(world, by);
  else if (command.type === "left") freeSeat(arena, by);
  else if (!kit) return refuse("spectator");
  else if (world.stage === "won" || world.stage === "lost") return refuse("wrong-phase");
  else outcome = play(arena, by, kit, command, out);
  settleEdits(arena);
  if (chillMark(world) !== chillBefore) rechill(arena);
  return outcome;
}

function play(arena: Arena, by: PlayerId, kit: Kit, command: DefenceCommand, out: DefenceEvent[]): Outcome {
  const { world, board } = arena;
  switch (command.type) {
    case "pick":
      return pickCard(world, by, kit, command.card);
    case "pick-for-me":
      return pickForPlayer(world, by, kit);
    case "summon":
      return summon(arena, command.kind, command.count);
    case "turn": {
      const friend = ownFriend(world, by, command.id);
      if (isRefusal(friend)) return friend;
      if (friend.kind !== "nurikabe") return refuse("invalid");
      turnNurikabe(world, friend);
      return {};
    }
    case "toss":
    case "ping": {
      const { type, x, y } = command;
      if (x < 0 || y < 0 || x >= world.width || y >= world.height) return refuse("bad-cell");
      if (type === "toss" && world.tick < kit.tossAt) return refuse("too-fast");
      if (type === "toss") toss(world, by, kit, x, y);
      out.push({ type, tick: world.tick, by, x, y });
      return {};
    }
    default:
      return build(world, board, by, command, out);
  }
}

function toss(world: World, owner: PlayerId, kit: Kit, x: number, y: number): void {
  kit.tossAt = world.tick + seconds(TOSS.period);
  world.teamRevision++;
  world.shots.push({
    kind: "toss",
    credit: { owner, source: "toss", helper: null, haste: 0 },
    x: (x * CELL) | 0,
    y: (y * CELL) | 0,
    lands: world.tick + seconds(TOSS.flight),
    damage: TOSS.damage,
    more: 0,
    target: 0,
  });
}
