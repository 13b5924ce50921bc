import type { Point } from "../../../../shared/core/grid.ts";
import type { PlayerId } from "../../../../shared/core/players.ts";
import type { PlayerState } from "../../../../shared/state/match.ts";
import { OUTLINE, PLAYER_COLOURS } from "../../../art/index.ts";
import type { MatchLink } from "../../../net/link.ts";
import { nameTag } from "../../../stage/name-tag.ts";
import { line } from "../../../stage/pen.ts";
import { family, type Picture, paintedPicture } from "../../../stage/picture.ts";
import type { Scene } from "../scene.ts";

/** A cursor covers about two thirds of the way to its latest place in this many milliseconds. */
const EASING_MS = 70;
/** CSS pixels from a cursor's tip to its tag. */
const TAG_OFFSET = { x: 17, y: 33 };
const TAG_ROOM = 110;
/** Over cells of fewer CSS pixels than this, a cursor shrinks so as not to hide them. */
const SMALL_CELL = 30;
const ARROW = "M4 4l20 12.5l-9.5 2.5l-6 8.5z";

const arrow = family((player: PlayerId) =>
  paintedPicture({ width: 28, height: 32, anchorX: 4 / 28, anchorY: 4 / 32, unzoomed: true }, (pen) => {
    line(pen, ARROW, "#fff6e4", 6.5);
    pen.fillStyle = PLAYER_COLOURS[player];
    pen.fill(new Path2D(ARROW));
    line(pen, ARROW, OUTLINE, 2.4);
  }),
);

interface Cursor extends Point {
  /** A first easing, which the cursor follows by a second: two in a row round off the steps between updates. */
  lead: Point;
  name: string;
  /** To its right, and to its left for the right edge of the screen. */
  tags: [Picture, Picture];
}

/** Everyone else's cursor, with their name. */
export class Cursors {
  private readonly cursors = new Map<PlayerId, Cursor>();

  constructor(
    private readonly scene: Scene,
    private readonly link: MatchLink,
  ) {}

  /** The board point where a player's cursor is drawn. */
  of(player: PlayerId): Point | undefined {
    return this.cursors.get(player);
  }

  draw(elapsed: number): void {
    const { players } = this.link.state;
    const me = this.link.me.peek().player;
    const share = 1 - Math.exp(-elapsed / EASING_MS);
    players.forEach((player, key) => {
      const id = key as PlayerId;
      if (id !== me && player.connected && player.cursor?.x >= 0) this.drawCursor(id, player, share);
      else this.cursors.delete(id);
    });
  }

  private drawCursor(id: PlayerId, { name, cursor: aim }: PlayerState, share: number): void {
    let cursor = this.cursors.get(id);
    if (cursor?.name !== name) {
      cursor = {
        x: aim.x,
        y: aim.y,
        lead: { x: aim.x, y: aim.y },
        name,
        tags: [nameTag(id, name), nameTag(id, name, 1)],
      };
      this.cursors.set(id, cursor);
    }
    ease(cursor.lead, aim, share);
    ease(cursor, cursor.lead, share);
    const { stage } = this.scene;
    const { camera } = stage;
    const x = camera.sceneX(cursor.x, cursor.y);
    const y = camera.sceneY(cursor.x, cursor.y);
    const scale = camera.cellSize < SMALL_CELL ? 0.78 : 1;
    const pixel = scale / camera.cellSize;
    const flipped = x + TAG_ROOM * pixel > camera.view.right;
    stage.draw(cursor.tags[Number(flipped)], x + (flipped ? 0 : TAG_OFFSET.x * pixel), y + TAG_OFFSET.y * pixel, scale);
    stage.draw(arrow(id), x, y, scale);
  }
}

function ease(point: Point, aim: Point, share: number): void {
  point.x += (aim.x - point.x) * share;
  point.y += (aim.y - point.y) * share;
}
