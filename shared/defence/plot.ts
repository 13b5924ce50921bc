import type { Monster, World } from "./world.ts";

/** As much of a monster as can stand in a builder's way. */
export type Obstacle = Pick<Monster, "cell" | "to" | "exit" | "status" | "nest">;

/** As much of a world as the rules of building need. The page fills one in from the synced state. */
export interface Plot
  extends Pick<
    World,
    | "width"
    | "height"
    | "grid"
    | "tick"
    | "stage"
    | "wave"
    | "sandbox"
    | "ownWallsOnly"
    | "kits"
    | "friends"
    | "nextId"
    | "revision"
    | "gridRevision"
    | "teamRevision"
  > {
  monsters: Obstacle[];
}
