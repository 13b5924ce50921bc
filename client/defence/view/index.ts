import { type Point, pointOf } from "../../../shared/core/grid.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import type { DefenceState } from "../../../shared/state/defence.ts";
import type { MatchLink } from "../../net/link.ts";
import type { Insets } from "../../stage/camera.ts";
import { Stage } from "../../stage/stage.ts";
import type { BoardView, Pending, Preview, Ring } from "./board-view.ts";
import { feetOf } from "./layers/friends.ts";
import type { BoardProbe } from "./probe.ts";
import { Show } from "./show.ts";
import { snapshot } from "./snapshot.ts";

/** A board of more cells than this starts zoomed in on a nest, with cells of `CLOSE_CELL` CSS pixels. */
const MOST_CELLS_SHOWN_WHOLE = 48 * 27;
const CLOSE_CELL = 26;
/** Cells from a friend's middle that count as pointing at it. */
const GRAB_RADIUS = 0.6;
const FOLLOW_MS = 400;

/** Draws the match of Defence that `link` is in, filling `element`, which must be positioned. */
export const createBoardView = (element: HTMLElement, link: MatchLink): BoardView => new View(element, link);

class View implements BoardView {
  private readonly stage: Stage;
  private readonly show: Show;
  private followed?: PlayerId;

  constructor(
    private readonly element: HTMLElement,
    link: MatchLink,
  ) {
    const defence = link.state.defence as DefenceState;
    const framing = { width: defence.width, height: defence.height, margin: 0.25, turns: true };
    this.stage = new Stage(element, framing, (now, elapsed) => this.drawFrame(now, elapsed));
    this.show = new Show(this.stage, link, defence);
    const { board } = this.show.ground;
    if (board.grid.length > MOST_CELLS_SHOWN_WHOLE) {
      this.stage.camera.frame(framing, CLOSE_CELL);
      this.stage.camera.lookAt(pointOf(board, board.nests[0].middle));
    }
    const probe: BoardProbe = { toClient: (point) => this.toClient(point), shown: () => this.show.describe() };
    Object.assign(element, { board: probe });
  }

  get cellSize(): number {
    return this.stage.camera.cellSize;
  }

  get turned(): boolean {
    return this.stage.camera.turned;
  }

  toBoard(client: Point): Point {
    return this.stage.camera.screenToBoard(this.toScreen(client));
  }

  toClient(board: Point): Point {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y } = this.stage.camera.boardToScreen(board);
    return { x: x + left, y: y + top };
  }

  panBy(dx: number, dy: number): void {
    this.stage.camera.panBy(dx, dy);
  }

  zoomAt(client: Point, factor: number): void {
    this.stage.camera.zoomAt(this.toScreen(client), factor);
  }

  setInsets(insets: Insets): void {
    this.stage.camera.setInsets(insets);
  }

  reveal(board: Point): void {
    this.stage.camera.reveal(board);
  }

  follow(player: PlayerId | undefined): void {
    this.followed = player;
  }

  friendAt(board: Point): string | undefined {
    const { scene, roster } = this.show;
    const { x, y } = scene.pointAt(board.x, board.y);
    let nearest: string | undefined;
    let least = GRAB_RADIUS;
    for (const friend of roster.friends) {
      // Anywhere in its cell, or on its body where that stands up into the cell behind.
      const inCell = Math.max(Math.abs(x - friend.x), Math.abs(y - friend.y));
      const onBody = 0.2 + Math.hypot(x - friend.x, y - (friend.y + feetOf(friend.kind) - 0.5));
      const distance = inCell <= 0.5 ? inCell / 3 : onBody;
      if (distance >= least) continue;
      least = distance;
      nearest = String(friend.id);
    }
    return nearest;
  }

  placeOf(key: string): Point | undefined {
    const friend = this.show.roster.byKey(key);
    return friend && this.stage.camera.sceneToBoard(friend.x, friend.y);
  }

  setPending(pending: Pending | undefined): void {
    this.show.setPending(pending);
  }

  setPreview(preview: Preview | undefined): void {
    this.show.guides.setPreview(preview, this.show.ground.route);
  }

  setRange(ring: Ring | undefined): void {
    this.show.guides.range = ring;
  }

  setSelection(friend: string | undefined): void {
    this.show.selection = friend;
  }

  setKeyCursor(cell: number | undefined): void {
    this.show.guides.keyCursor = cell;
  }

  highlightNests(nests: readonly number[] | undefined): void {
    this.show.landmarks.highlighted = nests ?? [];
  }

  snapshot(width: number): string {
    return snapshot(this.show.ground, this.show.roster.friends, width);
  }

  destroy(): void {
    this.show.destroy();
    this.stage.destroy();
    this.element.removeAttribute("data-board");
    Object.assign(this.element, { board: undefined });
  }

  private toScreen({ x, y }: Point): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  private drawFrame(now: number, elapsed: number): void {
    const cursor = this.followed && this.show.cursors.of(this.followed);
    if (cursor) this.stage.camera.lookAt(cursor, 1 - Math.exp(-elapsed / FOLLOW_MS));
    this.show.draw(now, elapsed);
    if (this.show.frames === 1) this.element.setAttribute("data-board", "");
  }
}
