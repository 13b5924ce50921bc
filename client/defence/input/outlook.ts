import { cellAt, type Point } from "../../../shared/core/grid.ts";
import type { BuildCommand } from "../../../shared/defence/commands.ts";
import { FRIENDS, type FriendKind, TOSS } from "../../../shared/defence/content/friends.ts";
import { routeLength } from "../../../shared/defence/route.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { t } from "../../i18n/index.ts";
import { defenceOf } from "../synced.ts";
import type { BoardView, Preview, Ring } from "../view/board-view.ts";
import type { Hand } from "./hand.ts";
import { middleOf, sameCell } from "./line.ts";
import { isNeedless, reasonFor } from "./reasons.ts";
import { brushCommand, isBrush, placeCommand } from "./tools.ts";

export interface Note {
  text: string;
  tone: "good" | "plain" | "bad";
  at: Point;
}

/** What the board and the labels over it show for the point that the player is at. */
export interface Outlook {
  preview?: Preview;
  ring?: Ring;
  note?: Note;
  /** The key of the friend whose card is shown. */
  friend?: string;
}

/** Spectators have no hand, and can only inspect. */
export function outlookAt(point: Point, state: MatchState, view: BoardView, hand?: Hand): Outlook {
  const inspection = () => inspect(view.friendAt(point), state);
  if (!hand) return inspection();
  const gesture = hand.gesture.value;
  const tool = hand.tool.value;
  const cell = hand.targetOf(point);
  if (!hand.isOnBoard(cell) || tool === "ping") return {};
  if (gesture?.type === "stroke") {
    const length = routeLength(hand.edits.now.board);
    return gesture.brush === "pellet" ? {} : { note: routeNote(gesture.routeBefore, length, cell) };
  }
  if (gesture?.type === "carry") {
    if (sameCell(cell, gesture.from)) return inspect(gesture.id, state);
    return tryOut(hand, gesture.kind, { type: "move", id: gesture.id, ...cell }, cell);
  }
  const own = gesture ? undefined : hand.ownFriendAt(point, tool);
  if (own && tool === "eraser") return tryOut(hand, tool, { type: "recall", id: own.id }, cell);
  if (own) return inspect(own.id, state);
  if (isBrush(tool)) return tryOut(hand, tool, brushCommand(tool, [cell]), cell);
  if (tool) return tryOut(hand, tool, placeCommand(tool, cell, hand.heading.value), cell);
  const seen = gesture ? {} : inspection();
  if (seen.friend || state.phase !== "wave") return seen;
  if (hand.mayToss) return { ring: { ...point, radius: TOSS.radius } };
  return gesture ? { note: { text: t("label.wrapping"), tone: "plain", at: middleOf(cell) } } : {};
}

function inspect(id: string | undefined, state: MatchState): Outlook {
  const friend = id === undefined ? undefined : defenceOf(state).friends.get(id);
  return friend ? { friend: id, ring: rangeRing(friend.kind, friend) } : {};
}

function rangeRing(kind: FriendKind, post: Point): Ring | undefined {
  const radius = FRIENDS[kind].range;
  return radius > 0 ? { ...middleOf(post), radius } : undefined;
}

function tryOut(hand: Hand, item: Preview["item"], command: BuildCommand, cell: Point): Outlook {
  const { now } = hand.edits;
  const { after, objections } = hand.edits.attempt(command);
  const [objection] = objections;
  const preview = { item, cells: [cellAt(now.board, cell.x, cell.y)], heading: hand.heading.value };
  if (objection && isNeedless(objection, now, true)) return {};
  if (objection) {
    const note: Note = { text: reasonFor(objection, now), tone: "bad", at: middleOf(cell) };
    return { preview: { ...preview, allowed: false }, note };
  }
  const [before, length] = [routeLength(now.board), routeLength(after.board)];
  return {
    preview: { ...preview, allowed: true, board: after.board },
    ring: isBrush(item) ? undefined : rangeRing(item, cell),
    note: item === "wall" || length !== before ? routeNote(before, length, cell) : aimNote(command, cell),
  };
}

function routeNote(before: number, length: number, cell: Point): Note {
  const gain = length - before;
  const change = gain === 0 ? "" : ` (${gain > 0 ? "+" : "−"}${Math.abs(gain)})`;
  return { text: t("label.route", length) + change, tone: gain > 0 ? "good" : "plain", at: middleOf(cell) };
}

function aimNote(command: BuildCommand, cell: Point): Note | undefined {
  const aimed = command.type === "place" && command.kind === "nurikabe";
  return aimed ? { text: t("label.dragToAim"), tone: "plain", at: middleOf(cell) } : undefined;
}
