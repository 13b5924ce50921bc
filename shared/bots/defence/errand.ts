import type { PlayerId } from "../../core/players.ts";
import type { Random } from "../../core/random.ts";
import type { DefenceCommand } from "../../defence/commands.ts";
import type { Kit, World } from "../../defence/world.ts";
import { type Gesture, middleOf } from "./cursor.ts";
import type { Team } from "./team.ts";

/** One bot's view of its place in a match. */
export interface Seat {
  me: PlayerId;
  kit: Kit;
  world: World;
  team: Team;
  random: Random;
}

/** Looks for one sort of thing to do, and gives the gestures that do it. An empty list means wait: it is still thinking. */
export type Errand = () => Gesture[] | undefined;

export const clickOn = (world: World, cell: number, command: DefenceCommand): Gesture => ({
  at: middleOf(world, cell),
  click: (hands) => hands.send(command),
});
