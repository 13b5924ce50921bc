import type { Heading, Point } from "../../../shared/core/grid.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import type { Board } from "../../../shared/defence/board.ts";
import type { FriendKind } from "../../../shared/defence/content/friends.ts";
import type { Insets } from "../../stage/camera.ts";

/** A friend as it would stand once the player's own commands are answered. */
export interface PendingFriend {
  /** Its key in `state.defence.friends`, as a number. A new one has any id that is not there. */
  id: number;
  kind: FriendKind;
  owner: PlayerId;
  /** The cell where it is put. */
  post: number;
  heading: Heading;
}

/** Drawn in place of the state's tiles and friends. */
export interface Pending {
  grid: readonly number[];
  friends: readonly PendingFriend[];
}

/** What a click, or the end of a drag, would do. */
export interface Preview {
  item: FriendKind | "wall" | "pellet" | "eraser";
  cells: readonly number[];
  /** Refused ones are red. */
  allowed: boolean;
  /** Of a Nurikabe. */
  heading?: Heading;
  /** The board afterwards. Where its route differs from today's, the new way is dotted. */
  board?: Board;
}

/** In cells. */
export interface Ring extends Point {
  radius: number;
}

/**
 * Everything that Defence draws. Board points are in cells, where the middle of the first cell is 0.5.
 * Client points are those of pointer events. Every setter shows on the next frame, and `undefined` clears it.
 */
export interface BoardView {
  /** CSS pixels. */
  readonly cellSize: number;
  /** The board is shown turned 90° clockwise, so its east is down the screen. */
  readonly turned: boolean;
  toBoard(client: Point): Point;
  toClient(board: Point): Point;
  /** Drags the board by CSS pixels. */
  panBy(dx: number, dy: number): void;
  zoomAt(client: Point, factor: number): void;
  setInsets(insets: Insets): void;
  /** Pans as little as brings a board point into view. */
  reveal(board: Point): void;
  /** Keeps a player's cursor in view. */
  follow(player: PlayerId | undefined): void;
  /** The key of the friend drawn at a board point, wherever it has roamed to. */
  friendAt(board: Point): string | undefined;
  /** The board point where a friend is drawn. */
  placeOf(friend: string): Point | undefined;

  setPending(pending: Pending | undefined): void;
  setPreview(preview: Preview | undefined): void;
  setRange(ring: Ring | undefined): void;
  /** A friend's key. */
  setSelection(friend: string | undefined): void;
  /** A cell. */
  setKeyCursor(cell: number | undefined): void;
  /** Indexes into the board's nests. */
  highlightNests(nests: readonly number[] | undefined): void;

  /** The whole maze with its friends, unturned, as a data URL of about `width` pixels across. */
  snapshot(width: number): string;
  destroy(): void;
}
