import { HEADING_NAMES, type Heading, type Point } from "../../../shared/core/grid.ts";
import type { BuildCommand } from "../../../shared/defence/commands.ts";
import type { FriendKind } from "../../../shared/defence/content/friends.ts";
import type { Item } from "../../../shared/defence/world.ts";

export type Tool = Item | "eraser" | "ping";

/** The tools that work on every cell that they are dragged over. */
export type Brush = "wall" | "pellet" | "eraser";
export const isBrush = (tool?: Tool): tool is Brush => tool === "wall" || tool === "pellet" || tool === "eraser";

export const brushCommand = (brush: Brush, cells: Point[]): BuildCommand => ({
  type: "edit",
  tile: brush === "eraser" ? "floor" : brush,
  cells,
});

export const placeCommand = (kind: FriendKind, cell: Point, heading: Heading): BuildCommand => ({
  type: "place",
  kind,
  ...cell,
  heading: HEADING_NAMES[heading],
});
