import { signal } from "@preact/signals";
import { cellAt, EAST, type Heading, NO_CELL, type Point, turnRight } from "../../../shared/core/grid.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import { isRefusal } from "../../../shared/core/refusals.ts";
import type { BuildCommand } from "../../../shared/defence/commands.ts";
import type { FriendKind } from "../../../shared/defence/content/friends.ts";
import { routeLength } from "../../../shared/defence/route.ts";
import { FIRST_UNCONFIRMED_ID } from "../../../shared/state/forecast.ts";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { defenceOf, ownKit } from "../synced.ts";
import type { BoardView } from "../view/board-view.ts";
import { complain, request } from "./complaints.ts";
import { Edits, type Objection } from "./edits.ts";
import { cellsBetween, cellUnder, headingOf, middleOf, sameCell } from "./line.ts";
import { isNeedless, isSpent, reasonFor, shortageOf } from "./reasons.ts";
import { type Brush, brushCommand, isBrush, placeCommand, type Tool } from "./tools.ts";

/** Cells that a Nurikabe is pulled from its post before the pull sets its heading. */
const PULL = 0.6;

/** What a press has begun, until its release. */
export type Gesture =
  | { type: "stroke"; brush: Brush; last: Point; routeBefore: number; refusals: Set<string> }
  | { type: "post"; kind: FriendKind; from: Point }
  | { type: "carry"; kind: FriendKind; id: string; from: Point }
  | { type: "toss" };

type Deed = "wall" | "post" | "move" | "toss";

/** What a player's presses do to the board, whether they come from a mouse, a finger or keys. Points are in cells. */
export class Hand {
  readonly tool = signal<Tool | undefined>(undefined);
  /** Of the next Nurikabe. */
  readonly heading = signal<Heading>(EAST);
  readonly gesture = signal<Gesture | undefined>(undefined);
  /** The last thing done that a hint teaches. */
  readonly deed = signal<Deed | undefined>(undefined);
  readonly edits: Edits;

  private point: Point = { x: 0, y: 0 };
  /** The Nurikabe that the Turn button turns, where the player has several. */
  private steered?: string;
  private tossing = false;

  constructor(
    private readonly link: MatchLink,
    private readonly view: BoardView,
    readonly player: PlayerId,
  ) {
    this.edits = new Edits(link, player, (objections) => this.object(objections));
  }

  /** Choosing the tool in hand puts it down. */
  choose(tool: Tool | undefined): void {
    this.cancel();
    const next = tool === this.tool.value ? undefined : tool;
    if (next && next !== "eraser" && next !== "ping" && isSpent(next, this.edits.now)) {
      complain(shortageOf(next, this.edits.now));
      return;
    }
    if (next !== this.tool.value) play("select");
    this.tool.value = next;
  }

  press(point: Point, tool = this.tool.value): void {
    this.cancel();
    this.point = point;
    const cell = cellUnder(point);
    if (!this.isOnBoard(cell)) return;
    const friend = this.ownFriendAt(point, tool);
    if (tool === "ping") this.ping(point);
    else if (friend && tool === "eraser") this.withId(friend.id, cell, (id) => this.commit({ type: "recall", id }));
    else if (friend) this.gesture.value = { type: "carry", ...friend, from: cell };
    else if (isBrush(tool)) {
      const routeBefore = routeLength(this.edits.now.board);
      this.gesture.value = { type: "stroke", brush: tool, last: cell, routeBefore, refusals: new Set() };
      this.paint([cell], true);
    } else if (tool) this.gesture.value = { type: "post", kind: tool, from: cell };
    else {
      this.gesture.value = { type: "toss" };
      void this.keepTossing();
    }
  }

  drag(point: Point): void {
    this.point = point;
    const gesture = this.gesture.value;
    if (gesture?.type === "stroke") {
      const cells = cellsBetween(gesture.last, cellUnder(point));
      gesture.last = cellUnder(point);
      this.paint(cells.filter((cell) => this.isOnBoard(cell)));
    } else if (gesture?.type === "post" && gesture.kind === "nurikabe") {
      const { x, y } = middleOf(gesture.from);
      if (Math.hypot(point.x - x, point.y - y) > PULL) this.heading.value = headingOf(point.x - x, point.y - y);
    }
  }

  release(): void {
    const gesture = this.gesture.value;
    const cell = this.targetOf(this.point);
    this.cancel();
    if (!this.isOnBoard(cell)) return;
    if (gesture?.type === "post") {
      if (this.commit(placeCommand(gesture.kind, cell, this.heading.value))) this.deed.value = "post";
    } else if (gesture?.type === "carry") {
      this.withId(gesture.id, gesture.from, (id) => {
        if (!sameCell(cell, gesture.from)) {
          if (this.commit({ type: "move", id, ...cell })) this.deed.value = "move";
        } else if (gesture.kind === "nurikabe") {
          this.steered = id;
          void request(this.link, { type: "turn", id });
        }
      });
    }
  }

  /** Ends a gesture where it is: a stroke keeps its cells, and a friend in hand stays where it was. */
  cancel(): void {
    this.gesture.value = undefined;
    this.edits.finishChange();
  }

  /** Turns the Nurikabe about to be placed, or else the one on the board. Says whether there was one. */
  turn(): boolean {
    if (this.tool.value === "nurikabe") {
      this.heading.value = turnRight(this.heading.value);
      play("turn");
      return true;
    }
    const own = this.ownNurikabes();
    const id = own.find((candidate) => candidate === this.steered) ?? own.at(-1);
    if (id) void request(this.link, { type: "turn", id });
    return id !== undefined;
  }

  undo(): void {
    this.cancel();
    if (this.edits.canUndo.value) this.edits.undo();
    else complain(t("why.nothingToUndo"));
  }

  ping(point: Point): void {
    if (this.tool.value === "ping") this.tool.value = undefined;
    void request(this.link, { type: "ping", ...point }, point);
  }

  get mayToss(): boolean {
    return this.link.state.tick >= (ownKit(this.link)?.tossAt ?? 0);
  }

  /** Call it after every patch. */
  follow(): void {
    const gesture = this.gesture.value;
    if (gesture?.type === "toss") void this.keepTossing();
    if (gesture?.type === "carry") gesture.id = this.latestId(gesture.id, gesture.from);
  }

  /** A held press throws again as soon as it may. */
  private async keepTossing(): Promise<void> {
    if (this.tossing || !this.mayToss || !this.isOnBoard(this.point)) return;
    this.tossing = true;
    const outcome = await this.link.request({ type: "toss", ...this.point });
    this.tossing = false;
    if (!isRefusal(outcome) && this.link.state.phase === "wave") this.deed.value = "toss";
  }

  /** The cell that a release at a point would use. A drag gives a new Nurikabe its heading, and leaves it put. */
  targetOf(point: Point): Point {
    const gesture = this.gesture.value;
    return gesture?.type === "post" && gesture.kind === "nurikabe" ? gesture.from : cellUnder(point);
  }

  /** With a building tool in hand only a friend's post counts, so that one who wanders by takes no click. */
  ownFriendAt(point: Point, tool: Tool | undefined): { id: string; kind: FriendKind } | undefined {
    const { board, friends } = this.edits.now;
    const { x, y } = cellUnder(point);
    const drawn = tool === undefined || tool === "eraser" ? this.view.friendAt(point) : undefined;
    const friend =
      friends.find(({ post }) => post === cellAt(board, x, y)) ?? friends.find(({ id }) => String(id) === drawn);
    return friend?.owner === this.player ? { id: String(friend.id), kind: friend.kind } : undefined;
  }

  ownNurikabes(): string[] {
    return [...defenceOf(this.link.state).friends]
      .filter(([, { kind, owner }]) => kind === "nurikabe" && owner === this.player)
      .map(([id]) => id);
  }

  isOnBoard(point: Point): boolean {
    const { x, y } = cellUnder(point);
    return cellAt(defenceOf(this.link.state), x, y) !== NO_CELL;
  }

  /** A friend that was placed a moment ago has a stand-in id, and is found again by its post. */
  private latestId(id: string, post: Point): string {
    return Number(id) < FIRST_UNCONFIRMED_ID ? id : (this.ownFriendAt(middleOf(post), undefined)?.id ?? id);
  }

  private withId(id: string, post: Point, action: (id: string) => void): void {
    if (Number(id) < FIRST_UNCONFIRMED_ID) action(id);
    else this.edits.whenFriendsAreNamed(() => action(this.latestId(id, post)));
  }

  private paint(cells: Point[], first = false): void {
    const stroke = this.gesture.value;
    if (stroke?.type !== "stroke" || cells.length === 0) return;
    const objections = this.edits.submit(brushCommand(stroke.brush, cells));
    if (stroke.brush === "wall" && objections.length < cells.length) this.deed.value = "wall";
    // A drag passes over rocks and walls without a fuss, and makes each other complaint once.
    const news = objections.filter((objection) => !isNeedless(objection, this.edits.now, first));
    this.object(news.filter(({ code }) => !stroke.refusals.has(code)));
    for (const { code } of news) stroke.refusals.add(code);
    if (stroke.brush === "pellet") this.dropSpentTool();
  }

  private commit(command: BuildCommand): boolean {
    const objections = this.edits.submit(command);
    this.edits.finishChange();
    this.object(objections);
    if (objections.length === 0 && command.type === "place") this.dropSpentTool();
    return objections.length === 0;
  }

  /** The next click then tosses a present, rather than being refused. */
  private dropSpentTool(): void {
    const tool = this.tool.value;
    if (!tool || tool === "eraser" || tool === "ping" || !isSpent(tool, this.edits.now)) return;
    this.tool.value = undefined;
    this.cancel();
  }

  private object([objection]: Objection[]): void {
    if (objection) complain(reasonFor(objection, this.edits.now), objection.cell && middleOf(objection.cell));
  }
}
